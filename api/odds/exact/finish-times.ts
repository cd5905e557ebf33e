import { refusal } from "../../problems.ts";
import { bySquare, type Chain } from "./chain.ts";
import { MAX_MEAN_ROLLS } from "./playability.ts";
import type { Turn } from "./turn.ts";

/** The most multiplications that stepping one chain may take. Counted, not timed, so every server agrees. */
export const WORK_BUDGET = 1_000_000_000;

const TOLERANCE = 1e-10;
const NEGLIGIBLE_TAIL = 1e-14;
/** Arithmetic on subnormal numbers is slow. */
const FLUSH_BELOW = 1e-150;

/**
 * For each pawn, given its next turn: `[n]` is the chance that it finishes in exactly n turns.
 *
 * The chain is stepped backwards, for all squares at once, so the work does not depend on where
 * the pawns are: a variant that is within the budget once always is.
 */
export function finishTimes(chain: Chain, nextTurns: Turn[]): number[][] {
  const squares = [...chain.turns.keys()];
  const turns = [...chain.turns.values()];
  const workPerStep = turns.reduce((sum, turn) => sum + turn.ends.length, 0);
  const times = nextTurns.map((turn) => [0, turn.finishes]);
  let current = bySquare(chain, (turn) => turn.finishes);
  let following: Float64Array = new Float64Array(current.length);

  for (let work = 0; work <= WORK_BUDGET; work += workPerStep) {
    for (const [pawn, turn] of nextTurns.entries()) times[pawn]!.push(afterTurn(turn, current));
    for (let index = 0; index < turns.length; index++)
      following[squares[index]!] = afterTurn(turns[index]!, current);
    const ratio = settledRatio(current, following);
    if (ratio !== undefined) return times.map((chances) => withGeometricTail(chances, ratio));
    [current, following] = [following, current];
  }
  const detail =
    "The odds of this variant take more than the work budget of 1,000,000,000 multiplications. Use a smaller board, smaller dice or fewer snakes.";
  throw refusal("unplayable-variant", [{ detail, pointer: "#/board" }]);
}

function afterTurn({ ends, chances }: Turn, values: Float64Array): number {
  // Two sums, so that each addition need not wait for the one before.
  let even = 0;
  let odd = 0;
  let index = ends.length - 1;
  for (; index > 0; index -= 2) {
    even += chances[index]! * values[ends[index]!]!;
    odd += chances[index - 1]! * values[ends[index - 1]!]!;
  }
  if (index === 0) even += chances[0]! * values[ends[0]!]!;
  return even + odd < FLUSH_BELOW ? 0 : even + odd;
}

/**
 * The ratio by which all later chances shrink, once that is known well enough. If no square misses
 * the ratio by more than r, the later errors add up to at most r × mean turns ÷ (1 − ratio).
 */
function settledRatio(current: Float64Array, following: Float64Array): number | undefined {
  let peak = 0;
  for (let square = 1; square < current.length; square++)
    if (current[square]! > current[peak]!) peak = square;
  if (current[peak]! * MAX_MEAN_ROLLS <= TOLERANCE) return 0;
  const ratio = following[peak]! / current[peak]!;
  const allowed = (TOLERANCE * (1 - ratio)) / MAX_MEAN_ROLLS;
  for (let square = 0; square < current.length; square++) {
    if (Math.abs(following[square]! - ratio * current[square]!) >= allowed) return undefined;
  }
  return ratio;
}

function withGeometricTail(chances: number[], ratio: number): number[] {
  for (
    let chance = chances.at(-1)! * ratio;
    chance > NEGLIGIBLE_TAIL * (1 - ratio);
    chance *= ratio
  ) {
    chances.push(chance);
  }
  return chances;
}
