import type { Asking } from "./asking.ts";
import { type Effect, type Jump, jumpsOf } from "./board.ts";
import type { Rules } from "./rules.ts";
import type { Throw } from "./throws.ts";
import type { Setup } from "./variant.ts";

export const OUTCOMES = ["moved", "bounced", "blocked", "penalty"] as const;

/** The bonus rolls a turn may earn before `thirdBonus` applies. */
const FREE_BONUS_ROLLS = 2;

export type Outcome = (typeof OUTCOMES)[number];

/** A setup arranged for play. */
export interface Course {
  size: number;
  rules: Rules;
  /** By square: the jumps taken by a pawn that lands there, in order. */
  jumpsFrom: Jump[][];
  effectOn: (Effect | null)[];
  asking?: Asking;
}

/** A pawn about to roll, or to sit its turn out. */
export interface Pawn {
  square: number;
  turnStart: number;
  bonusRolls: number;
  missesTurn: boolean;
}

export interface Step {
  outcome: Outcome;
  /** Whether it called for a question. */
  asks: boolean;
  /** Where the walk ended, before any jump; null if the pawn did not walk. */
  landing: number | null;
  jumps: Jump[];
  to: number;
  effect: Effect | null;
  /** Whether any other pawn on `to` goes back to the start. */
  captures: boolean;
  /** Only the dice count towards this. */
  bonusRolls: number;
  rollAgain: boolean;
  won: boolean;
}

export function courseOf({ board, rules, asking }: Setup): Course {
  const jumpAt = new Map(jumpsOf(board).map((jump): [number, Jump] => [jump.from, jump]));
  const follow = (square: number): Jump[] => {
    const jump = jumpAt.get(square);
    if (!jump) return [];
    return rules.chainJumps ? [jump, ...follow(jump.to)] : [jump];
  };
  const jumpsFrom = Array.from({ length: board.size + 1 }, (_, square) => follow(square));
  const effectOn: Course["effectOn"] = jumpsFrom.map(() => null);
  for (const { square, effect = null } of board.squares) effectOn[square] = effect;
  return { size: board.size, rules, jumpsFrom, effectOn, asking };
}

export function pawnAt(square: number, missesTurn = false): Pawn {
  return { square, turnStart: square, bonusRolls: 0, missesTurn };
}

/** Every way that a pawn can begin a turn: one for each square in order, and then the others. */
export function turnBeginnings({ effectOn }: Course): Pawn[] {
  const squares = [...effectOn.keys()];
  const idle = squares.filter((square) => effectOn[square] === "miss-turn");
  return [
    ...squares.map((square) => pawnAt(square)),
    ...idle.map((square) => pawnAt(square, true)),
  ];
}

/** The same number for pawns that the rules cannot tell apart, wherever their turns began. */
export function situationOf(
  { size, rules }: Course,
  { square, bonusRolls, missesTurn }: Pawn,
): number {
  const counted = rules.thirdBonus === "none" ? 0 : bonusRolls;
  return (2 * counted + Number(missesTurn)) * (size + 1) + square;
}

export const isKeptOut = ({ entry }: Rules, square: number, total: number) =>
  square === 0 && entry.length > 0 && !entry.includes(total);

/** One roll. Play, exact odds and simulation all come from this function. */
export function step(course: Course, pawn: Pawn, thrown: Throw): Step {
  const { size, rules } = course;
  const { total, earnsBonus, isRight = true } = thrown;
  const ask = course.asking?.ask;
  const bonusRolls = pawn.bonusRolls + Number(earnsBonus);

  // A penalised roll does not walk, so it can neither win nor take a jump.
  if (rules.thirdBonus !== "none" && bonusRolls > FREE_BONUS_ROLLS) {
    const to = { "undo-turn": pawn.turnStart, "end-turn": pawn.square, restart: rules.start };
    return withoutWalk("penalty", to[rules.thirdBonus], bonusRolls, false);
  }

  const hops = pawn.square === 0 && rules.entryMove === "first-square" ? 1 : total;
  const beyond = pawn.square + hops - size;
  if (isKeptOut(rules, pawn.square, total) || (beyond > 0 && rules.overshoot === "stay")) {
    return withoutWalk("blocked", pawn.square, bonusRolls, earnsBonus);
  }

  // A wrong answer ends the turn, bonus or not.
  if (ask === "rolls" && !isRight)
    return { ...withoutWalk("blocked", pawn.square, bonusRolls, false), asks: true };

  const bounces = beyond > 0 && rules.overshoot === "bounce";
  const landing = bounces ? size - beyond : Math.min(pawn.square + hops, size);
  const ahead = course.jumpsFrom[landing] ?? [];
  const asksForJump = ask === "jumps" && ahead.length > 0;
  // A right answer climbs a ladder, and escapes a snake. The rest of a chain follows its first jump.
  const jumps = asksForJump && isRight !== (ahead[0]?.type === "ladder") ? [] : ahead;
  const to = jumps.at(-1)?.to ?? landing;
  const won = to === size;
  const effect = course.effectOn[to] ?? null;
  return {
    outcome: bounces ? "bounced" : "moved",
    asks: asksForJump || ask === "rolls",
    landing,
    jumps,
    to,
    effect,
    // Nobody is captured off the board, at the start or at the finish.
    captures: rules.capture === "restart" && to > rules.start && !won,
    bonusRolls,
    // Missing a turn forfeits a bonus roll, and a square gives no second one.
    rollAgain: effect === null ? earnsBonus && !won : effect === "roll-again",
    won,
  };
}

function withoutWalk(outcome: Outcome, to: number, bonusRolls: number, rollAgain: boolean): Step {
  return {
    outcome,
    asks: false,
    landing: null,
    jumps: [],
    to,
    effect: null,
    captures: false,
    bonusRolls,
    rollAgain,
    won: false,
  };
}

/** The same pawn when it next rolls, in this turn or its next. */
export function pawnAfter({ turnStart }: Pawn, { to, rollAgain, bonusRolls, effect }: Step): Pawn {
  return rollAgain
    ? { square: to, turnStart, bonusRolls, missesTurn: false }
    : pawnAt(to, effect === "miss-turn");
}

/** Each square stepped on, in order. */
export function pathOf({ size }: Course, from: number, { outcome, landing }: Step): number[] {
  if (landing === null) return [];
  const path: number[] = [];
  const turnsAt = outcome === "bounced" ? size : landing;
  for (let square = from + 1; square <= turnsAt; square++) path.push(square);
  for (let square = turnsAt - 1; square >= landing; square--) path.push(square);
  return path;
}
