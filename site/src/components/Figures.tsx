import type { ComponentChild, ComponentChildren } from "preact";
import type { ExactOdds } from "../api/types.ts";
import { t } from "../language.ts";
import { decimal, percent } from "../views/format.ts";
import { rich } from "../views/rich.tsx";
import { Heads } from "./Heads.tsx";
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
        <Heads of={heads} />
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
  const b = (inner: ComponentChild[]) => <strong>{inner}</strong>;
  const tiles = [
    rich("figures.minutes", {
      b,
      minutes: decimal(minutes, minutes < 9.95 ? 1 : 0),
      players,
      seconds: turnSeconds,
    }),
    rich("figures.rounds", {
      b,
      rounds: decimal(race.meanRounds, 1),
      fewest: race.rounds.p10,
      most: race.rounds.p90,
    }),
    rich("figures.firstWins", { b, chance: percent(race.winProbability[0] ?? 0) }),
    rich("figures.lonePawn", {
      b,
      turns: decimal(solo.turns.mean, 1),
      snakes: decimal(solo.meanSnakes, 1),
      ladders: decimal(solo.meanLadders, 1),
    }),
  ];
  return (
    <>
      <ul class="tiles not-content">
        {tiles.map((tile, index) => (
          <li key={index}>{tile}</li>
        ))}
      </ul>
      {race.method === "simulation" && <p class="quiet">{t("figures.simulated")}</p>}
    </>
  );
}
