import type { RollTable } from "../roll-table.ts";
import type { Generator } from "./random.ts";

export interface Totals {
  rolls: number;
  snakes: number;
  ladders: number;
}

/** Plays one pawn from start to finish for each element of `runs`. */
export type Runner = (generator: Generator, runs: Int32Array) => Totals;

/** The kind of each equally likely way for the dice to fall. */
export function kindsOfThrows({ kinds, course: { rules } }: RollTable): number[] {
  const ways = rules.sides ** rules.diceCount;
  return kinds.flatMap(({ probability }, kind) =>
    Array<number>(Math.round(probability * ways)).fill(kind),
  );
}
