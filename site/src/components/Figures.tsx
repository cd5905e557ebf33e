import type { ComponentChildren } from "preact";
import type { ExactOdds } from "../api/types.ts";
import { counted, decimal, percent } from "../views/format.ts";
import { USUAL_TURN_SECONDS } from "./pace.ts";

interface TableProps {
  label: string;
  heads: ComponentChildren[];
  /** The first cell of each heads it. */
  rows: ComponentChildren[][];
}

export function FigureTable({ label, heads, rows }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways if it must, by keyboard too
    <section class="figures" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {heads.map((head, column) => (
              <th key={column} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {rest.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Headlines({
  odds: { solo, race, players },
  turnSeconds = USUAL_TURN_SECONDS,
}: {
  odds: ExactOdds;
  turnSeconds?: number;
}) {
  const minutes = (race.meanTurns * turnSeconds) / 60;
  const tiles = [
    [
      decimal(minutes, minutes < 9.95 ? 1 : 0),
      `minutes for ${counted(players, "player")}, at ${turnSeconds} seconds a turn`,
    ],
    [
      decimal(race.meanRounds, 1),
      `rounds on average; most games take ${race.rounds.p10} to ${race.rounds.p90}`,
    ],
    [percent(race.winProbability[0] ?? 0), "chance of a win for whoever starts"],
    [
      decimal(solo.turns.mean, 1),
      `turns for one pawn alone, past ${decimal(solo.meanSnakes, 1)} snakes and ${decimal(solo.meanLadders, 1)} ladders`,
    ],
  ];
  return (
    <>
      <ul class="tiles not-content">
        {tiles.map(([value, meaning]) => (
          <li key={meaning}>
            <strong>{value}</strong> {meaning}
          </li>
        ))}
      </ul>
      {race.method === "simulation" && (
        <p class="quiet">
          With this many pawns capturing each other, the figures for a whole game are simulated.
        </p>
      )}
    </>
  );
}
