import { type GameState, type Move, play, startingState } from "./game.ts";
import type { Course } from "./step.ts";

/** Whether these moves, the latest so far, say where every pawn stands. */
export const canResumeFrom = (moves: Move[]): boolean =>
  moves[0] !== undefined && (moves[0].seq === 1 || moves[0].round < (moves.at(-1)?.round ?? 0) - 2);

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
  // A pawn that makes no move in two whole rounds has finished.
  if (moves[0]?.seq !== 1) positions.fill(course.size);
  const missing = new Set<number>();
  for (const { seat, to, round, effect, captured } of moves.slice(0, lastTurn)) {
    positions[seat] = to;
    for (const other of captured) positions[other] = course.rules.start;
    const isYetToBeSkipped = round + Number(seat > opening.seat) >= opening.round;
    if (effect === "miss-turn" && isYetToBeSkipped) missing.add(seat);
  }
  const finishers = later.finishers.filter((seat) => positions[seat] === course.size);
  const { seat, round, from, seq } = opening;
  state = {
    ...state,
    finishers,
    missing: [...missing].sort(),
    seat,
    round,
    turnStart: from,
    moveCount: seq - 1,
  };
  for (const { faces } of moves.slice(lastTurn)) state = play(course, state, faces).state;
  return state;
}
