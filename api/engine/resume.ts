import { type GameState, type Move, play, startingState } from "./game.ts";
import type { Course } from "./step.ts";

/** Whether these moves, the latest so far, say where every pawn stands. */
export const canResumeFrom = (moves: Move[]): boolean =>
  moves[0] !== undefined && (moves[0].seq === 1 || moves[0].round < (moves.at(-1)?.round ?? 0) - 1);

/** The state after the last of `moves`, without replaying those before them. See `canResumeFrom`. */
export function stateAfter(course: Course, players: number, moves: Move[]): GameState {
  const lastTurn = moves.slice(0, -1).findLastIndex(({ rollAgain }) => !rollAgain) + 1;
  let state = startingState(course, players);
  for (const { seat, to } of moves.slice(0, lastTurn)) state.positions[seat] = to;
  const opening = moves[lastTurn];
  if (!opening) return state;
  const { seat, round, from, seq } = opening;
  state = { ...state, seat, round, turnStart: from, moveCount: seq - 1 };
  for (const { faces } of moves.slice(lastTurn)) state = play(course, state, faces).state;
  return state;
}
