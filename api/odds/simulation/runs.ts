import type { RollTable } from "../roll-table.ts";
import { DRAW_BITS, REJECTED } from "./layout.ts";
import type { RandomState } from "./random.ts";

export interface Totals {
  rolls: number;
  snakes: number;
  ladders: number;
  questions?: number;
}

/** Plays one pawn from start to finish for each element of `runs`. */
export type Runner = (generator: RandomState, runs: Int32Array) => Totals;

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** By kind: its equally likely ways of being thrown, in as few as will do. */
export function waysOf({ kinds }: RollTable): number[] {
  const divisor = kinds.map(({ ways }) => ways).reduce(greatestDivisor);
  return kinds.map(({ ways }) => ways / divisor);
}

export const countOfThrows = (table: RollTable) => waysOf(table).reduce((sum, ways) => sum + ways);

export interface Draws {
  kindOfDraw: Int16Array;
  shift: number;
}

/** A random word, shifted, picks a kind. Draws past the last whole set are rejected, so none is favoured. */
export function drawsOf(table: RollTable): Draws {
  const [ways, throws] = [waysOf(table), countOfThrows(table)];
  const bits = Math.max(DRAW_BITS, Math.ceil(Math.log2(throws)));
  const kindOfDraw = new Int16Array(2 ** bits).fill(REJECTED);
  for (let filled = 0; filled + throws <= kindOfDraw.length; ) {
    for (const [kind, count] of ways.entries()) {
      kindOfDraw.fill(kind, filled, filled + count);
      filled += count;
    }
  }
  return { kindOfDraw, shift: 32 - bits };
}
