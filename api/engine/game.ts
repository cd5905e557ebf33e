import type { Effect, Jump } from "./board.ts";
import { type Course, type Outcome, type Pawn, pathOf, pawnAfter, pawnAt, step } from "./step.ts";
import { throwOf } from "./throws.ts";

/** Whether a game ends with its first finisher, or goes on for places. */
export const FINISHES = ["first", "all"] as const;

export type Finish = (typeof FINISHES)[number];

/** Everything that replaying a game's moves gives. */
export interface GameState {
  finish: Finish;
  positions: number[];
  /** Seats in the order of their places. */
  finishers: number[];
  /** Seats whose next turn is to be skipped, in order. */
  missing: number[];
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
  effect: Effect | null;
  captured: number[];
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
    missing: [],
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
  return seat === state.seat
    ? { square, turnStart, bonusRolls, missesTurn: false }
    : pawnAt(square, state.missing.includes(seat));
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
  const { jumps, to, outcome, effect, rollAgain } = result;
  const { turnStart, bonusRolls, missesTurn } = pawnAfter(pawn, result);
  const positions = before.positions.with(seat, to);
  const captured = result.captures
    ? [...positions.keys()].filter((other) => other !== seat && positions[other] === to)
    : [];
  for (const other of captured) positions[other] = course.rules.start;
  const state: GameState = {
    finish: before.finish,
    positions,
    finishers: result.won ? withFinisher(before, seat) : before.finishers,
    missing: missesTurn ? [...before.missing, seat].sort() : before.missing,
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
    move: {
      seq,
      round,
      seat,
      faces,
      from,
      path,
      jumps,
      to,
      outcome,
      effect,
      captured,
      rollAgain,
      won,
      place,
    },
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
  let { seat, round, missing } = state;
  for (;;) {
    seat = (seat + 1) % state.positions.length;
    if (seat === 0) round++;
    if (missing.includes(seat)) missing = missing.filter((other) => other !== seat);
    else if (!state.finishers.includes(seat)) break;
  }
  return { ...state, seat, round, missing, turnStart: state.positions[seat] ?? 0, bonusRolls: 0 };
}
