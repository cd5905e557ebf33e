import { type Jump, jumpsOf } from "../engine/board.ts";
import { everyThrow, throwOf } from "../engine/throws.ts";
import type { Setup } from "../engine/variant.ts";
import { Problem } from "../problems.ts";
import { overBudget } from "./exact/budget.ts";
import { byState, type Chain, type CheckStop, costOf } from "./exact/chain.ts";
import { playableChain } from "./exact/solve.ts";
import { type RollTable, sitsOut, TURN_START } from "./roll-table.ts";

/** A few seconds, in `costOf`'s units. */
const BUDGET = 4e9;
const ALWAYS_IN_BUDGET = { size: 400, jumps: 100 };
/** Rarer turns are left out of the transitions. */
const LEAST_PROBABILITY = 1e-20;

export interface Analysis {
  jumps: (Jump & { turnsSaved: number | null })[];
  shortest: { rolls: number; faces: number[][] };
}

/** Solves the board again without each jump in turn. */
export function analyse(setup: Setup, checkStop?: CheckStop): Analysis {
  const { board, rules } = setup;
  const meanTurns = ({ chain, solver }: ReturnType<typeof playableChain>) =>
    solver.totals(byState(chain, () => 1))[rules.start]!;
  const whole = playableChain(setup, checkStop);
  const withAll = meanTurns(whole);

  function turnsSavedBy({ from }: Jump): number | null {
    const [ladders = [], snakes = []] = [board.ladders, board.snakes].map((spans) =>
      spans.filter((span) => span.from !== from),
    );
    try {
      return (
        meanTurns(playableChain({ board: { ...board, ladders, snakes }, rules }, checkStop)) -
        withAll
      );
    } catch (error) {
      if (error instanceof Problem) return null;
      throw error;
    }
  }

  const jumps = jumpsOf(board);
  const isModest = board.size <= ALWAYS_IN_BUDGET.size && jumps.length <= ALWAYS_IN_BUDGET.jumps;
  const cost = jumps.length * (costOf(whole.chain) + whole.solver.multiplications);
  if (!isModest && cost > BUDGET)
    throw overBudget("over-budget.analysis", { count: jumps.length, ...ALWAYS_IN_BUDGET });
  const faces = shortestFinish(whole.chain.table);
  return {
    jumps: jumps.map((jump) => ({ ...jump, turnsSaved: turnsSavedBy(jump) })),
    shortest: { rolls: faces.length, faces },
  };
}

function shortestFinish(table: RollTable): number[][] {
  const {
    course: { size, rules },
    kinds,
    next,
    squareByState,
  } = table;
  const throws = everyThrow(rules);
  const examples = kinds.map(
    (kind) =>
      throws.find((faces) => {
        const { total, earnsBonus } = throwOf(rules, faces);
        return total === kind.total && earnsBonus === kind.earnsBonus;
      })!,
  );
  // A Map iterates over what is added to it, so this is a breadth-first search.
  const routes = new Map<number, number[][]>([[rules.start, []]]);
  for (const [state, route] of routes) {
    for (const [kind, faces] of examples.entries()) {
      const reached = next[state * kinds.length + kind]!;
      // A missed turn costs no roll, and undoing a turn never helps.
      const target = sitsOut(table, reached) ? squareByState[reached]! : reached;
      if (target !== TURN_START && !routes.has(target)) routes.set(target, [...route, faces]);
    }
  }
  return routes.get(size)!;
}

/** One whole turn from each square where one can begin: from, to, probability, and the turns that it takes. */
export function* transitionsOf({ table, turns, course: { size } }: Chain): Generator<number[]> {
  for (let from = 0; from < size; from++) {
    const turn = turns.get(from);
    if (!turn) continue;
    const rows = Array.from(turn.ends, (end, index) => [
      from,
      table.squareByState[end]!,
      turn.chances[index]!,
      sitsOut(table, end) ? 2 : 1,
    ]);
    rows.push([from, size, turn.finishes, 1]);
    yield* rows.filter((row) => row[2]! > LEAST_PROBABILITY).sort((a, b) => a[1]! - b[1]!);
  }
}
