import type { Effect, Jump } from "./board.ts";
import type { Rules } from "./rules.ts";
import { type Course, OUTCOMES, type Pawn, pathOf, pawnAt, step } from "./step.ts";
import { throwOf } from "./throws.ts";

/** Whether a game ends with its first finisher, or goes on for places. */
export const FINISHES = ["first", "all"] as const;

export type Finish = (typeof FINISHES)[number];

export const MOVE_OUTCOMES = [...OUTCOMES, "taken-back"] as const;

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

/** Its texts are null where nobody was shown a question. */
export interface Answer {
  question: string | null;
  right: boolean;
  solution: string | null;
  explanation: string | null;
}

/** A roll, or the taking back of one. */
export interface Move {
  seq: number;
  round: number;
  seat: number;
  faces: number[];
  from: number;
  path: number[];
  jumps: Jump[];
  to: number;
  outcome: (typeof MOVE_OUTCOMES)[number];
  effect: Effect | null;
  captured: number[];
  /** The seats that sat out a turn between this move and the next. */
  skipped: number[];
  rollAgain: boolean;
  /** For first place only. */
  won: boolean;
  place: number | null;
  /** The `seq` of the roll that it undoes. */
  takesBack: number | null;
  answer: Answer | null;
}

/** A game in which nobody has a head start. */
export function startingState({ rules }: Course, players: number, finish?: Finish): GameState {
  return startingFrom(Array<number>(players).fill(rules.start), finish);
}

/** A game whose pawns begin on these squares, taking no jump or effect that is there. */
export function startingFrom(squares: number[], finish: Finish = "first"): GameState {
  return {
    finish,
    positions: squares,
    finishers: [],
    missing: [],
    seat: 0,
    turnStart: squares[0] ?? 0,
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

/** Rolls for the seat whose turn it is. `isRight` counts only if the roll asks a question. */
export function play(
  course: Course,
  before: GameState,
  faces: number[],
  isRight = true,
): { state: GameState; move: Move } {
  if (isOver(before)) throw new RangeError("The game is over.");
  const { seat, round, positions, finishers } = before;
  const pawn = pawnOf(before, seat);
  const { total, earnsBonus } = throwOf(course.rules, faces);
  const result = step(course, pawn, { total, earnsBonus, isRight });
  const sharing = [...positions.keys()].filter(
    (other) => other !== seat && positions[other] === result.to,
  );
  const place = result.won ? finishers.length + 1 : null;
  const move: Move = {
    seq: before.moveCount + 1,
    round,
    seat,
    faces,
    from: pawn.square,
    path: pathOf(course, pawn.square, result),
    jumps: result.jumps,
    to: result.to,
    outcome: result.outcome,
    effect: result.effect,
    captured: result.captures ? sharing : [],
    skipped: [],
    rollAgain: result.rollAgain,
    won: place === 1,
    place,
    takesBack: null,
    answer: result.asks
      ? { question: null, right: isRight, solution: null, explanation: null }
      : null,
  };
  const { state, skipped } = afterRoll(course.rules, before, move);
  move.skipped = skipped;
  return { state, move };
}

/** The move that undoes a roll, which must be the latest that still stands. */
export function takeBackOf(roll: Move, { moveCount }: GameState): Move {
  return {
    seq: moveCount + 1,
    round: roll.round,
    seat: roll.seat,
    faces: [],
    from: roll.to,
    path: [],
    jumps: [],
    to: roll.from,
    outcome: "taken-back",
    effect: null,
    captured: [],
    skipped: [],
    rollAgain: false,
    won: false,
    place: null,
    takesBack: roll.seq,
    answer: null,
  };
}

/**
 * The state that a move leads to. The server, its checks and the browser all come here.
 * A take-back also needs the state from before the roll that it undoes.
 */
export function apply(
  rules: Rules,
  state: GameState,
  move: Move,
  beforeUndoneRoll?: GameState,
): GameState {
  if (move.takesBack === null) return afterRoll(rules, state, move).state;
  if (!beforeUndoneRoll) throw new RangeError(`Move ${move.seq} has no state to return to.`);
  return { ...beforeUndoneRoll, moveCount: move.seq };
}

/** Carries on a list of a game's states, which has the opening first and then one for each move. */
export function replay(rules: Rules, known: GameState[], moves: Move[]): GameState[] {
  const states = [...known];
  for (const move of moves) {
    const before = states[move.seq - 1];
    if (!before) throw new RangeError(`The moves before ${move.seq} are missing.`);
    const undone = move.takesBack === null ? undefined : states[move.takesBack - 1];
    states[move.seq] = apply(rules, before, move, undone);
  }
  return states;
}

/** Of a whole log, the rolls that have not been taken back. */
export function standingRolls<Logged extends Move>(moves: Logged[]): Logged[] {
  const rolls: Logged[] = [];
  for (const move of moves) {
    if (move.takesBack === null) rolls.push(move);
    else rolls.pop();
  }
  return rolls;
}

function afterRoll(rules: Rules, before: GameState, move: Move) {
  const { seat, to, captured, rollAgain } = move;
  const positions = [...before.positions];
  positions[seat] = to;
  for (const other of captured) positions[other] = rules.start;
  const state: GameState = {
    finish: before.finish,
    positions,
    finishers: move.place === null ? before.finishers : withFinisher(before, seat),
    missing: move.effect === "miss-turn" ? [...before.missing, seat].sort() : before.missing,
    seat,
    turnStart: rollAgain ? before.turnStart : to,
    bonusRolls: rollAgain ? before.bonusRolls + Number(throwOf(rules, move.faces).earnsBonus) : 0,
    round: before.round,
    moveCount: move.seq,
  };
  return rollAgain || isOver(state) ? { state, skipped: [] } : passTurn(state);
}

/** When one pawn is left racing, it takes the last place. */
function withFinisher({ finish, finishers, positions }: GameState, seat: number): number[] {
  const placed = [...finishers, seat];
  const racing = [...positions.keys()].filter((other) => !placed.includes(other));
  return finish === "all" && racing.length === 1 ? [...placed, ...racing] : placed;
}

/** Whose turn is next. A round ends when the turn passes seat 0, even if that seat is skipped. */
function passTurn(state: GameState): { state: GameState; skipped: number[] } {
  let { seat, round, missing } = state;
  const skipped: number[] = [];
  for (;;) {
    seat = (seat + 1) % state.positions.length;
    if (seat === 0) round++;
    if (missing.includes(seat)) {
      missing = missing.filter((other) => other !== seat);
      skipped.push(seat);
    } else if (!state.finishers.includes(seat)) break;
  }
  const turnStart = state.positions[seat] ?? 0;
  return { state: { ...state, seat, round, missing, turnStart, bonusRolls: 0 }, skipped };
}
