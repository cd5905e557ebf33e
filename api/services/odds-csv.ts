import type { Analysis } from "../odds/analysis.ts";
import type { Race, Solo } from "../odds/figures.ts";
import type { ExactOdds } from "./odds.ts";

/** The tables that both exact and simulated odds have. */
export const COMMON_TABLES = ["turns", "rounds", "seats"] as const;
export const TABLES = [...COMMON_TABLES, "squares", "jumps", "transitions", "occupancy"] as const;

/** For numbers and our own words, none of which needs quoting. */
export function plainCsv(heading: string, rows: Iterable<(number | string | null)[]>): Uint8Array {
  return new TextEncoder().encode(
    `${heading}\r\n${Array.from(rows, (row) => `${row}\r\n`).join("")}`,
  );
}

function distributionCsv(unit: string, distribution: number[]): Uint8Array {
  let cumulative = 0;
  const rows = distribution.map((chance, count) => {
    cumulative += chance;
    return [count, chance, cumulative];
  });
  return plainCsv(`${unit},probability,cumulative`, rows);
}

export function commonCsv(
  table: (typeof COMMON_TABLES)[number],
  { solo, race }: { solo: Solo; race: Race },
) {
  if (table === "turns") return distributionCsv(table, solo.distribution);
  if (table === "rounds") return distributionCsv(table, race.rounds.distribution);
  const seats = race.winProbability.map((chance, seat) => [
    seat,
    chance,
    race.standardError?.[seat] ?? 0,
  ]);
  return plainCsv("seat,winProbability,standardError", seats);
}

export function squaresCsv({ squares }: ExactOdds): Uint8Array {
  const rows = squares.map((row) => [row.square, row.meanTurnsLeft, row.meanLandings]);
  return plainCsv("square,meanTurnsLeft,meanLandings", rows);
}

export function jumpsCsv({ jumps }: ExactOdds): Uint8Array {
  const rows = jumps.map(({ type, from, to, meanHits }) => [type, from, to, meanHits]);
  return plainCsv("type,from,to,meanHits", rows);
}

export function analysisCsv({ jumps }: Analysis): Uint8Array {
  const rows = jumps.map(({ type, from, to, turnsSaved }) => [type, from, to, turnsSaved]);
  return plainCsv("type,from,to,turnsSaved", rows);
}

export function occupancyCsv(chances: number[][]): Uint8Array {
  const rows = chances.flatMap((bySquare, turns) =>
    bySquare.flatMap((chance, square) => (chance > 0 ? [[turns, square, chance]] : [])),
  );
  return plainCsv("turns,square,probability", rows);
}
