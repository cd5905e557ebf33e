import type { Jump } from "./board.ts";
import { throwOf } from "./rules.ts";
import { type Course, type Outcome, type Pawn, pathOf, pawnAfter, pawnAt, step } from "./step.ts";

/** Whether a game ends with its first finisher, or goes on for places. */
export const FINISHES = ["first", "all"] as const;

export type Finish = (typeof FINISHES)[number];

/** Everything that replaying a game's moves gives. */
export interface GameState {
  finish: Finish;
  positions: number[];
  /** Seats in the order of their places. */
  finishers: number[];
  /** Who rolls next; once the game is over, who rolled last. */
  seat: number;
  turnStart: number;
  bonusRolls: number;
  round: number;
  moveCount: number;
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
  /** For first place only. */
  won: boolean;
  place: number | null;
}

export function startingState(
  { rules }: Course,
  players: number,
  finish: Finish = "first",
): GameState {
  return {
    finish,
    positions: Array.from({ length: players }, () => rules.start),
    finishers: [],
    seat: 0,
    turnStart: rules.start,
    bonusRolls: 0,
    round: 1,
    moveCount: 0,
  };
}

export function pawnOf(state: GameState, seat: number): Pawn {
  const square = state.positions[seat];
  if (square === undefined) throw new RangeError(`There is no seat ${seat}.`);
  const { turnStart, bonusRolls } = state;
  return seat === state.seat ? { square, turnStart, bonusRolls } : pawnAt(square);
}

export const isOver = ({ finish, finishers, positions }: GameState): boolean =>
  finishers.length >= (finish === "all" ? positions.length : 1);

export function placeOf({ finishers }: GameState, seat: number): number | null {
  return finishers.indexOf(seat) + 1 || null;
}

export function play(
  course: Course,
  before: GameState,
  faces: number[],
): { state: GameState; move: Move } {
  if (isOver(before)) throw new RangeError("The game is over.");
  const { seat, round } = before;
  const pawn = pawnOf(before, seat);
  const result = step(course, pawn, throwOf(course.rules, faces));
  const { jumps, to, outcome, rollAgain } = result;
  const { turnStart, bonusRolls } = pawnAfter(pawn, result);
  const state: GameState = {
    finish: before.finish,
    positions: before.positions.with(seat, to),
    finishers: result.won ? withFinisher(before, seat) : before.finishers,
    seat,
    turnStart,
    bonusRolls,
    round,
    moveCount: before.moveCount + 1,
  };
  const place = placeOf(state, seat);
  const [seq, from, path] = [state.moveCount, pawn.square, pathOf(course, pawn.square, result)];
  const won = place === 1;
  return {
    state: rollAgain || isOver(state) ? state : passTurn(state),
    move: { seq, round, seat, faces, from, path, jumps, to, outcome, rollAgain, won, place },
  };
}

/** When one pawn is left racing, it takes the last place. */
function withFinisher({ finish, finishers, positions }: GameState, seat: number): number[] {
  const placed = [...finishers, seat];
  const racing = [...positions.keys()].filter((other) => !placed.includes(other));
  return finish === "all" && racing.length === 1 ? [...placed, ...racing] : placed;
}

/** Whose turn is next. A round ends when the turn passes seat 0, even if that seat is skipped. */
function passTurn(state: GameState): GameState {
  let { seat, round } = state;
  do {
    seat = (seat + 1) % state.positions.length;
    if (seat === 0) round++;
  } while (state.finishers.includes(seat));
  return { ...state, seat, round, turnStart: state.positions[seat] ?? 0, bonusRolls: 0 };
}
