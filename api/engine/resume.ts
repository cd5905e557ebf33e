import { type GameState, type Move, play, startingState } from "./game.ts";
import type { Course } from "./step.ts";

/** Whether these moves, the latest so far, say where every pawn stands. */
export const canResumeFrom = (moves: Move[]): boolean =>
  moves[0] !== undefined && (moves[0].seq === 1 || moves[0].round < (moves.at(-1)?.round ?? 0) - 1);

/**
 * The state after the last of `moves`, without replaying those before them (see `canResumeFrom`).
 * `later` is any later state of the same game.
 */
export function stateAfter(course: Course, later: GameState, moves: Move[]): GameState {
  let state = startingState(course, later.positions.length, later.finish);
  const lastTurn = moves.slice(0, -1).findLastIndex(({ rollAgain }) => !rollAgain) + 1;
  const opening = moves[lastTurn];
  if (!opening) return state;
  const { positions } = state;
  // A pawn that makes no move in a whole round has finished.
  if (moves[0]?.seq !== 1) positions.fill(course.size);
  for (const { seat, to } of moves.slice(0, lastTurn)) positions[seat] = to;
  const finishers = later.finishers.filter((seat) => positions[seat] === course.size);
  const { seat, round, from, seq } = opening;
  state = { ...state, finishers, seat, round, turnStart: from, moveCount: seq - 1 };
  for (const { faces } of moves.slice(lastTurn)) state = play(course, state, faces).state;
  return state;
}
