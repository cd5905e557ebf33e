import { type Jump, jumpsOf } from "./board.ts";
import type { Rules, Throw } from "./rules.ts";
import type { Setup } from "./variant.ts";

export const OUTCOMES = ["moved", "bounced", "blocked", "penalty"] as const;

/** The bonus rolls a turn may earn before `thirdBonus` applies. */
export const FREE_BONUS_ROLLS = 2;

export type Outcome = (typeof OUTCOMES)[number];

/** A setup arranged for play. */
export interface Course {
  size: number;
  rules: Rules;
  /** By square: the jumps taken by a pawn that lands there, in order. */
  jumpsFrom: Jump[][];
}

/** A pawn about to roll. */
export interface Pawn {
  square: number;
  turnStart: number;
  bonusRolls: number;
}

export interface Step {
  outcome: Outcome;
  /** Where the walk ended, before any jump; null if the pawn did not walk. */
  landing: number | null;
  jumps: Jump[];
  to: number;
  rollAgain: boolean;
  won: boolean;
}

export function courseOf({ board, rules }: Setup): Course {
  const jumpAt = new Map(jumpsOf(board).map((jump): [number, Jump] => [jump.from, jump]));
  const follow = (square: number): Jump[] => {
    const jump = jumpAt.get(square);
    if (!jump) return [];
    return rules.chainJumps ? [jump, ...follow(jump.to)] : [jump];
  };
  const jumpsFrom = Array.from({ length: board.size + 1 }, (_, square) => follow(square));
  return { size: board.size, rules, jumpsFrom };
}

export function pawnAt(square: number): Pawn {
  return { square, turnStart: square, bonusRolls: 0 };
}

/** One roll. Play, exact odds and simulation all come from this function. */
export function step(course: Course, pawn: Pawn, { total, earnsBonus }: Throw): Step {
  const { size, rules } = course;

  // A penalised roll does not walk, so it can neither win nor take a jump.
  if (earnsBonus && rules.thirdBonus !== "none" && pawn.bonusRolls >= FREE_BONUS_ROLLS) {
    const to = { "undo-turn": pawn.turnStart, "end-turn": pawn.square, restart: rules.start };
    return withoutWalk("penalty", to[rules.thirdBonus], false);
  }

  const beyond = pawn.square + total - size;
  const keptOut = pawn.square === 0 && rules.entry.length > 0 && !rules.entry.includes(total);
  if (keptOut || (beyond > 0 && rules.overshoot === "stay")) {
    return withoutWalk("blocked", pawn.square, earnsBonus);
  }

  const bounces = beyond > 0 && rules.overshoot === "bounce";
  const landing = bounces ? size - beyond : Math.min(pawn.square + total, size);
  const jumps = course.jumpsFrom[landing] ?? [];
  const to = jumps.at(-1)?.to ?? landing;
  const won = to === size;
  return {
    outcome: bounces ? "bounced" : "moved",
    landing,
    jumps,
    to,
    rollAgain: earnsBonus && !won,
    won,
  };
}

function withoutWalk(outcome: Outcome, to: number, rollAgain: boolean): Step {
  return { outcome, landing: null, jumps: [], to, rollAgain, won: false };
}

/** The same pawn when it next rolls, in this turn or its next. */
export function pawnAfter(pawn: Pawn, { to, rollAgain }: Step): Pawn {
  return rollAgain
    ? { square: to, turnStart: pawn.turnStart, bonusRolls: pawn.bonusRolls + 1 }
    : pawnAt(to);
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
