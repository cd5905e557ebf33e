import type { Chain } from "./chain.ts";

/** Smaller chances change no digit of an answer, and multiplying them is slow. */
const TINY = 1e-40;
/** Means are capped so that a hopeless square cannot spread NaN to the others. */
const HUGE = 1e100;

export interface Solver {
  /** By starting square: the mean sum of `perTurn` over the rest of the run. */
  totals(perTurn: Float64Array): Float64Array;
  /** By square: the mean number of turns that begin there, in a run from `start`. */
  visits(start: number): Float64Array;
  /** How many it took to make. */
  multiplications: number;
}

/**
 * Factors I − T by the elimination of Grassmann, Taksar and Heyman. It never subtracts, so it
 * stays accurate on boards where finishing is very unlikely.
 */
export function solverOf({ table: { turnStates: size }, turns, checkStop }: Chain): Solver {
  const cells = new Float64Array(size * size);
  const rows = Array.from({ length: size }, (_, row) =>
    cells.subarray(row * size, (row + 1) * size),
  );
  const exits = new Float64Array(size).fill(1);
  const pivots = new Float64Array(size);
  for (const [square, { ends, chances, finishes, stopped }] of turns) {
    exits[square] = finishes + stopped;
    for (let index = 0; index < ends.length; index++) {
      if (chances[index]! > TINY) rows[square]![ends[index]!] = chances[index]!;
    }
  }

  let multiplications = 0;
  // Most of a row stays zero, so only the other columns are visited.
  const filled = new Int16Array(size);
  for (let k = 0; k < size; k++) {
    checkStop();
    const pivotRow = rows[k]!;
    let pivot = exits[k]!;
    let count = 0;
    for (let column = k + 1; column < size; column++) {
      if (pivotRow[column] === 0) continue;
      pivot += pivotRow[column]!;
      filled[count++] = column;
    }
    pivots[k] = Math.max(pivot, 1 / HUGE);
    for (let below = k + 1; below < size; below++) {
      const row = rows[below]!;
      if (row[k] === 0) continue;
      const factor = row[k]! / pivots[k]!;
      row[k] = factor;
      exits[below]! += factor * exits[k]!;
      for (let index = 0; index < count; index++)
        row[filled[index]!]! += factor * pivotRow[filled[index]!]!;
      multiplications += count;
    }
  }

  return {
    multiplications,

    totals(perTurn) {
      const sums = perTurn.slice();
      for (let k = 0; k < size; k++) sums[k] = Math.min(sums[k]! + dot(rows[k]!, sums, 0, k), HUGE);
      for (let k = size - 1; k >= 0; k--) {
        sums[k] = Math.min((sums[k]! + dot(rows[k]!, sums, k + 1, size)) / pivots[k]!, HUGE);
      }
      return sums;
    },

    visits(start) {
      const visits = new Float64Array(size);
      visits[start] = 1;
      for (let k = 0; k < size; k++) {
        visits[k]! /= pivots[k]!;
        for (let column = k + 1; column < size; column++)
          visits[column]! += visits[k]! * rows[k]![column]!;
      }
      for (let k = size - 1; k >= 0; k--) {
        for (let column = 0; column < k; column++)
          visits[column]! += visits[k]! * rows[k]![column]!;
      }
      return visits;
    },
  };
}

function dot(a: Float64Array, b: Float64Array, from: number, to: number): number {
  let sum = 0;
  for (let index = from; index < to; index++) sum += a[index]! * b[index]!;
  return sum;
}
