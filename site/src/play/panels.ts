import type { Move, Player } from "../api/types.ts";
import { shareLink } from "../share-link.ts";
import { capitalised, percent } from "../views/format.ts";
import { html } from "../views/markup.ts";
import { pawnIcon } from "../views/pictures.ts";
import type { LiveGame } from "./live-game.ts";
import { inviteLink, watchLink } from "./session.ts";

export function scoreboard(
  live: LiveGame,
  shown: { positions: number[]; seat: number | null; chances?: number[] },
) {
  const roleOf = ({ seat, type }: Player) => {
    if (type === "computer") return "computer";
    if (!live.plays(seat)) return live.session.token ? "friend" : "";
    return live.session.seats.length === 1 ? "you" : "";
  };
  return html`${live.game.players.map((player) => {
    const { seat, name } = player;
    const chance = shown.chances?.[seat];
    return html`<tr aria-current="${seat === shown.seat ? "true" : "false"}">
      <th scope="row">${pawnIcon(seat)} <bdi>${name}</bdi> <small>${roleOf(player)}</small></th>
      <td>${shown.positions[seat] || "Start"}</td>
      <td class="chance" style="--chance:${(chance ?? 0) * 100}%">${chance === undefined ? "–" : percent(chance, 0)}</td>
    </tr>`;
  })}`;
}

export const logEntry = ({ seat, text }: Move) => html`<li>${pawnIcon(seat)} ${text}</li>`;

export function friends(live: LiveGame) {
  const { game, session } = live;
  const canInvite = session.isHost && game.status === "active";
  const seats = game.players
    .filter(({ seat }) => canInvite && !session.seats.includes(seat))
    .map(({ seat, color, type }) => {
      const name = capitalised(color);
      const token = session.invitations[seat];
      if (type === "computer" || !token)
        return html`<button type="button" data-invite="${seat}">${pawnIcon(seat)} Invite a friend as ${name}</button>`;
      return html`${shareLink(`Link for ${name}`, inviteLink(game.id, seat, token))}
        <button type="button" data-dismiss="${seat}">Let the computer play ${name}</button>`;
    });
  return html`${seats}${shareLink("Link to watch", watchLink(game.id))}`;
}
