import { placeOf } from "../../../api/engine/game.ts";
import type { Player } from "../api/types.ts";
import { PawnIcon } from "../components/Board.tsx";
import { Heads } from "../components/Heads.tsx";
import { t } from "../language.ts";
import { ordinal, percent } from "../views/format.ts";
import type { GameTable } from "./game-table.ts";
import { moveInWords, namesIn, textReachedBy } from "./words.ts";

export function Scores({ table }: { table: GameTable }) {
  const { live } = table;
  const { players } = live.game.value;
  const state = table.playback.state.value;
  const names = namesIn(live);
  const hasPlaces = state.finishers.length > 0;
  const roleOf = ({ seat, type }: Player) => {
    if (state.missing.includes(seat)) return t("play.role.missesTurn");
    if (type === "computer") return t("play.role.computer");
    if (!live.plays(seat)) return live.session.value.token ? t("play.role.friend") : "";
    return live.mySeats.length === 1 ? t("play.role.you") : "";
  };
  const rank = ({ seat }: Player) => placeOf(state, seat) ?? players.length;
  const isOver = table.phase.value.kind === "over";
  const rows = isOver ? [...players].sort((a, b) => rank(a) - rank(b)) : players;
  return (
    <table class="scores">
      <Heads
        of={[
          t("play.scores.player"),
          t("play.scores.square"),
          hasPlaces ? t("play.scores.place") : t("play.scores.toWin"),
        ]}
      />
      <tbody id="scores">
        {rows.map((player) => {
          const { seat } = player;
          const place = placeOf(state, seat);
          const chance = hasPlaces ? undefined : table.odds.value?.winProbability[seat];
          return (
            <tr key={seat} aria-current={seat === table.seat}>
              <th scope="row">
                <PawnIcon seat={seat} /> <bdi>{names[seat]}</bdi> <small>{roleOf(player)}</small>
              </th>
              <td>{state.positions[seat] || t("picture.start")}</td>
              <td class="chance" style={{ "--chance": `${(chance ?? 0) * 100}%` }}>
                {place ? <b>{ordinal(place)}</b> : chance === undefined ? "–" : percent(chance, 0)}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const MOST_LOGGED = 1000;

export function Log({ table: { live, playback } }: { table: GameTable }) {
  const shown = live.moves.value.slice(0, playback.shown.value).slice(-MOST_LOGGED);
  const undone = new Set(shown.map(({ takesBack }) => takesBack));
  const names = namesIn(live);
  return (
    <ol
      id="log"
      reversed
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
      tabIndex={0}
      aria-label={t("play.log.label")}
      data-empty={t("play.log.empty")}
    >
      {shown.reverse().map((move) => {
        const text = textReachedBy(live, move);
        const Words = undone.has(move.seq) ? "del" : "span";
        return (
          <li key={move.seq}>
            <PawnIcon seat={move.seat} />{" "}
            <Words>
              {moveInWords(live, move, names)} {text && <q dir="auto">{text}</q>}
              {move.answer?.question && (
                <small class="asked">
                  <bdi>{move.answer.question}</bdi> → <bdi>{move.answer.solution}</bdi>
                </small>
              )}
            </Words>
          </li>
        );
      })}
    </ol>
  );
}
