import type { Figures } from "../../csv.ts";
import type { Analysis } from "../../odds/analysis.ts";
import type { Race, Solo } from "../../odds/figures.ts";
import type { ExactOdds } from "./odds.ts";

/** The tables that both exact and simulated odds have. */
export const COMMON_TABLES = ["turns", "rounds", "seats"] as const;
export const TABLES = [...COMMON_TABLES, "squares", "jumps", "transitions", "occupancy"] as const;

function distributionTable(unit: string, distribution: number[]): Figures {
  let cumulative = 0;
  const rows = distribution.map((chance, count) => {
    cumulative += chance;
    return [count, chance, cumulative];
  });
  return { columns: [unit, "probability", "cumulative"], rows };
}

export function commonTable(
  table: (typeof COMMON_TABLES)[number],
  { solo, race }: { solo: Solo; race: Race },
): Figures {
  if (table === "turns") return distributionTable(table, solo.distribution);
  if (table === "rounds") return distributionTable(table, race.rounds.distribution);
  const seats = race.winProbability.map((chance, seat) => [
    seat,
    chance,
    race.standardError?.[seat] ?? 0,
  ]);
  return { columns: ["seat", "winProbability", "standardError"], rows: seats };
}

export function squaresTable({ squares }: ExactOdds): Figures {
  const rows = squares.map((row) => [row.square, row.meanTurnsLeft, row.meanLandings]);
  return { columns: ["square", "meanTurnsLeft", "meanLandings"], rows };
}

export function jumpsTable({ jumps }: ExactOdds): Figures {
  const rows = jumps.map(({ type, from, to, meanHits }) => [type, from, to, meanHits]);
  return { columns: ["type", "from", "to", "meanHits"], rows };
}

export function analysisTable({ jumps }: Analysis): Figures {
  const rows = jumps.map(({ type, from, to, turnsSaved }) => [type, from, to, turnsSaved]);
  return { columns: ["type", "from", "to", "turnsSaved"], rows };
}

export function occupancyTable(chances: number[][]): Figures {
  const rows = chances.flatMap((bySquare, turns) =>
    bySquare.flatMap((chance, square) => (chance > 0 ? [[turns, square, chance]] : [])),
  );
  return { columns: ["turns", "square", "probability"], rows };
}
