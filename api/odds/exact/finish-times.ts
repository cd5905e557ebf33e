import { TURN_START } from "../roll-table.ts";
import { MAX_MEAN_ROLLS, overBudget, WORK_BUDGET } from "./budget.ts";
import { byState, type Chain } from "./chain.ts";
import type { Turn } from "./turn.ts";

const TOLERANCE = 1e-10;
const NEGLIGIBLE_TAIL = 1e-14;
/** Arithmetic on subnormal numbers is slow. */
export const FLUSH_BELOW = 1e-150;

type NewGame = Pick<Turn, "ends" | "chances">;

/** For each pawn, given its next turn: `[n]` is the chance that it finishes in exactly n turns. */
export function finishTimes(chain: Chain, nextTurns: Turn[]): number[][] {
  const times = nextTurns.map((turn) => [0, turn.finishes]);
  const ratio = stepBackwards(chain, (chances) => {
    for (const [pawn, turn] of nextTurns.entries()) times[pawn]!.push(afterTurn(turn, chances));
    return true;
  });
  return times.map((chances) => withGeometricTail(chances, ratio));
}

/**
 * Hands `record` every square's chance of finishing in exactly one turn, then two, and so on, until
 * it answers false. Returns the ratio by which all later chances shrink, or 0 if cut short.
 *
 * All squares are stepped at once, so the work does not depend on where the pawns are: a variant
 * that is within the budget once always is.
 */
export function stepBackwards(chain: Chain, record: (chances: Float64Array) => boolean): number {
  const size = chain.table.turnStates;
  const squares = [...chain.turns.keys()].sort((a, b) => b - a);
  const rows = rowsOf(chain, squares);
  const workPerStep = rows.reduce((sum, row) => sum + row.ends.length, 0);
  const both = new Float64Array(2 * size);
  const current = both.subarray(0, size);
  const following = both.subarray(size);
  current.set(byState(chain, (turn) => turn.finishes));

  for (let work = 0; work <= WORK_BUDGET; work += workPerStep) {
    chain.checkStop();
    if (!record(current)) return 0;
    for (let index = 0; index < rows.length; index++)
      following[squares[index]!] = afterTurn(rows[index]!, both);
    const ratio = settledRatio(current, following);
    if (ratio !== undefined) return ratio;
    current.set(following);
  }
  throw overBudget();
}

/**
 * With unlimited bonus rolls a turn can end almost anywhere. But a bonus roll from a higher square
 * goes just as a turn from there does, and that square has been stepped already, so one term
 * (at `turnStates + square`) stands for all its endings.
 */
function rowsOf({ table, explorer, turns, checkStop }: Chain, squares: number[]): NewGame[] {
  const canHandOver =
    !table.next.includes(TURN_START) &&
    table.next.some((state, entry) => table.rollsAgain[entry] && turns.has(state));
  return squares.map((square) => {
    if (!canHandOver) return turns.get(square)!;
    checkStop();
    const isStepped = (state: number) => state > square && turns.has(state);
    const { ends, chances, handovers } = explorer.turnOf(square, { handsOver: isStepped });
    return {
      ends: new Int16Array([...ends, ...handovers.map((to) => table.turnStates + to.square)]),
      chances: new Float64Array([...chances, ...handovers.map((to) => to.chance)]),
    };
  });
}

export function afterTurn({ ends, chances }: NewGame, values: Float64Array): number {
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
export function settledRatio(current: Float64Array, following: Float64Array): number | undefined {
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

export function withGeometricTail(chances: number[], ratio: number): number[] {
  for (
    let chance = chances.at(-1)! * ratio;
    chance > NEGLIGIBLE_TAIL * (1 - ratio);
    chance *= ratio
  ) {
    chances.push(chance);
  }
  return chances;
}
