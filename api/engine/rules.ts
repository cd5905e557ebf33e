/*
 * Each house rule is declared here, once. The API's schema, the checks, the manual's table and the
 * designer's controls all follow from this table. What it does is in `step`, and its words are in
 * the catalogues.
 */
import type { Complaint } from "../faults.ts";
import type { Board } from "./board.ts";
import { possibleTotals } from "./throws.ts";

export const MAX_SIDES = { 1: 100, 2: 20 } as const;
/** A face is chosen by one byte. */
export const MAX_WEIGHT_SUM = 256;

export interface Rules {
  diceCount: 1 | 2;
  sides: number;
  weights: number[];
  start: 0 | 1;
  entry: number[];
  entryMove: "total" | "first-square";
  overshoot: "stay" | "bounce" | "win";
  bonusRoll: "none" | "highest" | "doubles";
  thirdBonus: "none" | "undo-turn" | "end-turn" | "restart";
  chainJumps: boolean;
  capture: "none" | "restart";
}

export type Values<T> =
  | { kind: "switch" }
  | { kind: "number"; min: number; max: number }
  | { kind: "list"; min?: number; max?: number }
  | { kind: "choice"; choices: T[] };

export interface Rule<T> {
  /** It must be what games did before the rule existed. */
  fallback: T;
  values: Values<T>;
  meaning: string;
  /** What it contradicts, if anything. */
  check?(rules: Rules, board: Board): Complaint | false;
}

export const weightSum = ({ weights }: Rules) => weights.reduce((sum, weight) => sum + weight, 0);

export const RULES: { [Name in keyof Rules]: Rule<Rules[Name]> } = {
  start: {
    fallback: 0,
    values: {
      kind: "choice",
      choices: [0, 1],
    },
    meaning:
      "Where pawns begin; 0 is off the board. Beginning on a square takes neither its jump nor its effect.",
  },
  diceCount: {
    fallback: 1,
    values: {
      kind: "choice",
      choices: [1, 2],
    },
    meaning: "Dice thrown per roll. The pawn moves their total.",
  },
  sides: {
    fallback: 6,
    values: { kind: "number", min: 2, max: MAX_SIDES[1] },
    meaning: `Faces on each die; at most ${MAX_SIDES[2]} with two dice.`,
    check: ({ sides, diceCount }) =>
      sides > MAX_SIDES[diceCount] && ["too-many-sides", { max: MAX_SIDES[2] }],
  },
  weights: {
    fallback: [],
    values: { kind: "list", min: 0, max: MAX_WEIGHT_SUM },
    meaning: `If not empty, one whole number for each face, with a sum of 1 to ${MAX_WEIGHT_SUM}. A die shows each face in proportion to its weight.`,
    check(rules) {
      const { weights, sides } = rules;
      if (weights.length === 0) return false;
      if (weights.length !== sides)
        return ["weights-not-one-per-face", { given: weights.length, sides }];
      const sum = weightSum(rules);
      return (
        (sum < 1 || sum > MAX_WEIGHT_SUM) && ["weights-sum", { sum, min: 1, max: MAX_WEIGHT_SUM }]
      );
    },
  },
  entry: {
    fallback: [],
    values: { kind: "list" },
    meaning: "If not empty, a pawn on square 0 moves only on one of these totals.",
    check(rules) {
      const totals = possibleTotals(rules);
      const impossible = rules.entry.filter((total) => !totals.includes(total));
      return impossible.length > 0 && ["entry-impossible", { totals: impossible }];
    },
  },
  entryMove: {
    fallback: "total",
    values: {
      kind: "choice",
      choices: ["total", "first-square"],
    },
    meaning:
      "With `first-square`, an `entry` total steps onto square 1 only, and takes what is there.",
    check: ({ entryMove, entry }) =>
      entryMove === "first-square" && entry.length === 0 && ["entry-move-needs-entry"],
  },
  chainJumps: {
    fallback: false,
    values: { kind: "switch" },
    meaning: "Whether a jump that ends on the start of another is followed on.",
  },
  bonusRoll: {
    fallback: "none",
    values: {
      kind: "choice",
      choices: ["none", "highest", "doubles"],
    },
    meaning: "What earns another roll: every die showing its top face, or two dice that match.",
    check: ({ bonusRoll, diceCount }) =>
      bonusRoll === "doubles" && diceCount === 1 && ["doubles-need-two-dice"],
  },
  thirdBonus: {
    fallback: "none",
    values: {
      kind: "choice",
      choices: ["none", "undo-turn", "end-turn", "restart"],
    },
    meaning:
      "What a turn's third bonus-earning roll does: no limit, back to where the turn began, stay, or back to `start`.",
    check: ({ thirdBonus, bonusRoll }) =>
      thirdBonus !== "none" && bonusRoll === "none" && ["third-bonus-needs-bonus"],
  },
  capture: {
    fallback: "none",
    values: {
      kind: "choice",
      choices: ["none", "restart"],
    },
    meaning:
      "With `restart`, a pawn that comes to rest after a walk and its jumps sends any other on that square back to `start`.",
  },
  overshoot: {
    fallback: "stay",
    values: {
      kind: "choice",
      choices: ["stay", "bounce", "win"],
    },
    meaning: "What a total past the last square does: no move, walk to the end and back, or win.",
    check(rules, { size }) {
      const largest = Math.max(...possibleTotals(rules));
      return (
        rules.overshoot === "bounce" && largest > size && ["bounce-off-board", { largest, size }]
      );
    },
  },
};

export const RULE_NAMES = Object.keys(RULES) as (keyof Rules)[];

export const DEFAULT_RULES = Object.fromEntries(
  RULE_NAMES.map((name) => [name, RULES[name].fallback]),
) as unknown as Rules;

export function completeRules(draft: Partial<Rules>): Rules {
  const entry = [...new Set(draft.entry)].sort((a, b) => a - b);
  return { ...DEFAULT_RULES, ...draft, entry };
}

/** Whether one pawn can change another's game. If so, a race cannot be worked out from lone runs. */
export const pawnsInteract = ({ capture }: Rules, players: number) =>
  capture !== "none" && players > 1;
