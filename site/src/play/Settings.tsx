import type { Trouble } from "../api/trouble.ts";
import type { VariantName } from "../api/types.ts";
import { PawnIcon } from "../components/Board.tsx";
import { BoardMenu, Switch } from "../components/fields.tsx";
import { LocalAddressNote, ShareLink } from "../components/ShareLink.tsx";
import { savedRooms } from "../room/passes.ts";
import { SavedRooms } from "../room/SavedRooms.tsx";
import { allOf, capitalised, counted } from "../views/format.ts";
import type { LiveGame } from "./live-game.ts";
import type { Lobby } from "./lobby.ts";
import { inviteLink, keyOf, watchLink } from "./session.ts";

export function Unfinished({ lobby }: { lobby: Lobby }) {
  const [games, rooms] = [lobby.others.value, savedRooms()];
  if (games.length + rooms.length === 0) return null;
  return (
    <details class="panel" open={games.length > 0}>
      <summary>Your other games</summary>
      <ul class="entries">
        {games.map(({ session, board, names, moveCount }) => (
          <li key={keyOf(session)}>
            <span>
              <b>{board}</b>{" "}
              <span class="quiet">
                {allOf(names)}, {counted(moveCount, "move")}
              </span>
            </span>
            <button type="button" onClick={() => lobby.switchTo(session)}>
              Carry on
            </button>
            <button type="button" onClick={() => lobby.discard(session)}>
              Give up
            </button>
          </li>
        ))}
      </ul>
      {rooms.length > 0 && <SavedRooms passes={rooms} />}
    </details>
  );
}

export function NewGame({
  lobby,
  live,
  builtIn,
}: {
  lobby: Lobby;
  live: LiveGame;
  builtIn: VariantName[];
}) {
  const { hasRealDice, finish } = lobby.setup;
  return (
    <details class="panel">
      <summary>Change the board or the dice</summary>
      <BoardMenu
        builtIn={builtIn}
        chosen={live.variant}
        onChange={({ id }) => lobby.newGame({ variant: id })}
      />
      <div>
        <Switch
          label="Real dice, with no computer players"
          value={hasRealDice}
          onChange={(isOn) => lobby.newGame({ hasRealDice: isOn })}
        />
        <Switch
          label="Play on for places"
          value={finish === "all"}
          onChange={(isOn) => lobby.newGame({ finish: isOn ? "all" : "first" })}
        />
      </div>
      <button type="button" onClick={() => lobby.newGame()}>
        New game
      </button>
    </details>
  );
}

export function Invitations({ live, trouble }: { live: LiveGame; trouble: Trouble }) {
  const { id, status, players } = live.game.value;
  const { isHost, seats, invitations } = live.session.value;
  const open = players.filter(({ seat }) => isHost && status === "active" && !seats.includes(seat));
  return (
    <details class="panel">
      <summary>Share this game</summary>
      <LocalAddressNote />
      {open.map(({ seat, color, type }) => {
        const [name, token] = [capitalised(color), type === "human" && invitations[seat]];
        return (
          <div key={seat} class="column">
            <button
              type="button"
              onClick={() =>
                trouble.attempt(() => (token ? live.handToComputer(seat) : live.invite(seat)))
              }
            >
              <PawnIcon seat={seat} />{" "}
              {token ? `Let the computer play ${name}` : `Invite a friend as ${name}`}
            </button>
            {token && <ShareLink label={`Link for ${name}`} path={inviteLink(id, seat, token)} />}
          </div>
        );
      })}
      <ShareLink label="Link to watch" path={watchLink(id)} />
    </details>
  );
}
