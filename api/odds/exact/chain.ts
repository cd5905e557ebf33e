import { type Course, pawnAt } from "../../engine/step.ts";
import { type RollTable, rollTableOf } from "../roll-table.ts";
import { type Turn, type TurnExplorer, turnExplorer } from "./turn.ts";

/** Called between the steps of a long computation. It may throw, to stop it. */
export type Checkpoint = () => void;

/** The Markov chain whose states are the squares on which a turn can begin. */
export interface Chain {
  course: Course;
  table: RollTable;
  explorer: TurnExplorer;
  turns: Map<number, Turn>;
  /** Infinity if no pawn can finish. */
  fewestTurns: number;
  checkpoint: Checkpoint;
}

export function chainOf(course: Course, checkpoint: Checkpoint = () => {}): Chain {
  const table = rollTableOf(course);
  const explorer = turnExplorer(table);
  const turns = new Map<number, Turn>();
  let fewestTurns = Number.POSITIVE_INFINITY;
  // A Map iterates over what is added to it, so this is a breadth-first search.
  const earliestTurn = new Map<number, number>([[course.rules.start, 1]]);
  for (const [square, number] of earliestTurn) {
    checkpoint();
    const turn = explorer.turnOf(pawnAt(square));
    turns.set(square, turn);
    if (turn.finishes > 0) fewestTurns = Math.min(fewestTurns, number);
    for (const end of turn.ends) if (!earliestTurn.has(end)) earliestTurn.set(end, number + 1);
  }
  return { course, table, explorer, turns, fewestTurns, checkpoint };
}

/** A vector over the squares short of the finish: zero where no turn begins. */
export function bySquare(
  { course, turns }: Chain,
  value: (turn: Turn, square: number) => number,
): Float64Array {
  const vector = new Float64Array(course.size);
  for (const [square, turn] of turns) vector[square] = value(turn, square);
  return vector;
}
