import type { Course } from "../../engine/step.ts";
import { type RollTable, rollTableOf } from "../roll-table.ts";
import { WORK_BUDGET } from "./budget.ts";
import { refuseEndlessTurns } from "./endless-turns.ts";
import { type Turn, type TurnExplorer, turnExplorer } from "./turn.ts";

/** Called between the steps of a long computation. It may throw, to stop it. */
export type CheckStop = () => void;

/** The Markov chain whose states are those in which a turn can begin. Most are simply squares. */
export interface Chain {
  course: Course;
  table: RollTable;
  explorer: TurnExplorer;
  turns: Map<number, Turn>;
  /** Infinity if no pawn can finish. */
  fewestTurns: number;
  checkStop: CheckStop;
}

export function chainOf(course: Course, checkStop: CheckStop = () => {}): Chain {
  const table = rollTableOf(course);
  refuseEndlessTurns(table);
  // A turn is explored up to three times in a solve, and each step costs more than a multiplication.
  const budget = WORK_BUDGET / 10 / course.size;
  const explorer = turnExplorer(table);
  const turns = new Map<number, Turn>();
  let fewestTurns = Number.POSITIVE_INFINITY;
  // A Map iterates over what is added to it, so this is a breadth-first search.
  const earliestTurn = new Map<number, number>([[course.rules.start, 1]]);
  for (const [state, number] of earliestTurn) {
    checkStop();
    const turn = explorer.turnOf(state, { budget });
    turns.set(state, turn);
    if (turn.finishes > 0) fewestTurns = Math.min(fewestTurns, number);
    for (const end of turn.ends) if (!earliestTurn.has(end)) earliestTurn.set(end, number + 1);
  }
  return { course, table, explorer, turns, fewestTurns, checkStop };
}

/** A vector over the states: zero where no turn begins. */
export function byState(
  { table, turns }: Chain,
  value: (turn: Turn, state: number) => number,
): Float64Array {
  const vector = new Float64Array(table.turnStates);
  for (const [state, turn] of turns) vector[state] = value(turn, state);
  return vector;
}

/** Roughly the nanoseconds that building and solving it takes, for budgets that must not read a clock. */
export function costOf({ table, turns }: Chain): number {
  const transitions = [...turns.values()].reduce((sum, { ends }) => sum + ends.length, 0);
  return table.turnStates * (transitions + 30 * table.turnStates) + 300 * table.next.length;
}
