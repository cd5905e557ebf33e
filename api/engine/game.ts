import type { Jump } from "./board.ts";
import { throwOf } from "./rules.ts";
import { type Course, type Outcome, type Pawn, pathOf, pawnAfter, pawnAt, step } from "./step.ts";

/** Everything that replaying a game's moves gives. */
export interface GameState {
  positions: number[];
  /** Who rolls next; once the game is won, the winner. */
  seat: number;
  turnStart: number;
  bonusRolls: number;
  round: number;
  moveCount: number;
  won: boolean;
}

export interface Move {
  seq: number;
  round: number;
  seat: number;
  faces: number[];
  from: number;
  path: number[];
  jumps: Jump[];
  to: number;
  outcome: Outcome;
  rollAgain: boolean;
  won: boolean;
}

export function startingState({ rules }: Course, players: number): GameState {
  return {
    positions: Array.from({ length: players }, () => rules.start),
    seat: 0,
    turnStart: rules.start,
    bonusRolls: 0,
    round: 1,
    moveCount: 0,
    won: false,
  };
}

export function pawnOf(state: GameState, seat: number): Pawn {
  const square = state.positions[seat];
  if (square === undefined) throw new RangeError(`There is no seat ${seat}.`);
  const { turnStart, bonusRolls } = state;
  return seat === state.seat ? { square, turnStart, bonusRolls } : pawnAt(square);
}

export function play(
  course: Course,
  state: GameState,
  faces: number[],
): { state: GameState; move: Move } {
  if (state.won) throw new RangeError("The game is already won.");
  const { seat, round } = state;
  const pawn = pawnOf(state, seat);
  const result = step(course, pawn, throwOf(course.rules, faces));
  const { jumps, to, outcome, rollAgain, won } = result;
  const seq = state.moveCount + 1;
  const path = pathOf(course, pawn.square, result);

  const positions = state.positions.with(seat, to);
  const passes = !rollAgain && !won;
  const nextSeat = passes ? (seat + 1) % positions.length : seat;
  const { turnStart, bonusRolls } = passes
    ? pawnAt(positions[nextSeat] ?? to)
    : pawnAfter(pawn, result);
  const nextRound = passes && nextSeat === 0 ? round + 1 : round;
  return {
    state: {
      positions,
      seat: nextSeat,
      turnStart,
      bonusRolls,
      round: nextRound,
      moveCount: seq,
      won,
    },
    move: { seq, round, seat, faces, from: pawn.square, path, jumps, to, outcome, rollAgain, won },
  };
}
