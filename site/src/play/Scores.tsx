import type { Player } from "../api/types.ts";
import { PawnIcon } from "../components/Board.tsx";
import { ordinal, percent } from "../views/format.ts";
import type { Playback } from "./playback.ts";
import { moveInWords } from "./words.ts";

export function Scores({ table }: { table: Playback }) {
  const { live } = table;
  const { players, status } = live.game.value;
  const isOver = table.isCaughtUp && status !== "active";
  // A place is not given away before its pawn has got there.
  const placeOf = ({ seat, place }: Player) =>
    isOver || table.positions.value[seat] === live.variant.board.size ? place : null;
  const hasPlaces = players.some(placeOf);
  const roleOf = ({ seat, type }: Player) => {
    if (table.missesTurn(seat)) return "misses a turn";
    if (type === "computer") return "computer";
    if (!live.plays(seat)) return live.session.value.token ? "friend" : "";
    return live.mySeats.length === 1 ? "you" : "";
  };
  const rows = isOver
    ? players.toSorted((a, b) => (a.place ?? players.length) - (b.place ?? players.length))
    : players;
  return (
    <table class="scores">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Square</th>
          <th scope="col">{hasPlaces ? "Place" : "To win"}</th>
        </tr>
      </thead>
      <tbody id="scores">
        {rows.map((player) => {
          const { seat, name } = player;
          const [place, chance] = [
            placeOf(player),
            hasPlaces ? undefined : table.odds.value?.winProbability[seat],
          ];
          return (
            <tr key={seat} aria-current={seat === table.seat}>
              <th scope="row">
                <PawnIcon seat={seat} /> <bdi>{name}</bdi> <small>{roleOf(player)}</small>
              </th>
              <td>{table.positions.value[seat] || "Start"}</td>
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

export function Log({ table }: { table: Playback }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <ol id="log" reversed tabIndex={0} aria-label="Moves, latest first">
      {table.shown.value
        .slice(-MOST_LOGGED)
        .reverse()
        .map((move) => (
          <li key={move.seq}>
            <PawnIcon seat={move.seat} /> {moveInWords(table.live, move)}
          </li>
        ))}
    </ol>
  );
}
