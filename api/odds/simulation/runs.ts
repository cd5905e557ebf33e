import type { RollTable } from "../roll-table.ts";
import { DRAW_BITS, REJECTED } from "./layout.ts";
import type { RandomState } from "./random.ts";

export interface Totals {
  rolls: number;
  snakes: number;
  ladders: number;
}

/** Plays one pawn from start to finish for each element of `runs`. */
export type Runner = (generator: RandomState, runs: Int32Array) => Totals;

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** The kind of each equally likely way for the dice to fall, in as few ways as will do. */
export function kindsOfThrows({ kinds }: RollTable): number[] {
  const divisor = kinds.map(({ ways }) => ways).reduce(greatestDivisor);
  return kinds.flatMap(({ ways }, kind) => Array<number>(ways / divisor).fill(kind));
}

/** A random word, shifted, picks a kind. Draws past the last whole set are rejected, so none is favoured. */
export function drawsOf(table: RollTable): { kindOfDraw: Int8Array; shift: number } {
  const throws = kindsOfThrows(table);
  const bits = Math.max(DRAW_BITS, Math.ceil(Math.log2(throws.length)));
  const kindOfDraw = new Int8Array(2 ** bits).fill(REJECTED);
  for (let filled = 0; filled + throws.length <= kindOfDraw.length; filled += throws.length)
    kindOfDraw.set(throws, filled);
  return { kindOfDraw, shift: 32 - bits };
}
