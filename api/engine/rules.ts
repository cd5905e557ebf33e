/*
 * Each house rule is declared here, once. The API's schema, the checks, the manual's table, the
 * designer's controls and the printed rules all follow from this table. What it does is in `step`.
 */
import type { Reason } from "../problems.ts";
import { type Board, EFFECT_WORDS, EFFECTS } from "./board.ts";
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
  | { kind: "list"; min?: number; max?: number; whenEmpty: string }
  /** With what the designer calls each. */
  | { kind: "choice"; choices: [value: T, label: string][] };

export interface Rule<T> {
  /** It must be what games did before the rule existed. */
  fallback: T;
  values: Values<T>;
  label: string;
  meaning: string;
  /** What it contradicts, if anything. */
  check?(rules: Rules, board: Board): [Reason, detail: string] | false;
  /** For a player, if there is anything to say. */
  words?(rules: Rules, board: Board): string | false;
}

const either = (numbers: number[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(numbers.map(String));

function bonusThrow({ bonusRoll, diceCount, sides }: Rules): string {
  if (bonusRoll === "doubles") return "a double";
  return diceCount === 1 ? `a ${sides}` : `a double ${sides}`;
}

const weightSum = ({ weights }: Rules) => weights.reduce((sum, weight) => sum + weight, 0);

export const RULES: { [Name in keyof Rules]: Rule<Rules[Name]> } = {
  start: {
    fallback: 0,
    values: {
      kind: "choice",
      choices: [
        [0, "Off board"],
        [1, "Square 1"],
      ],
    },
    label: "Start",
    meaning:
      "Where pawns begin; 0 is off the board. Beginning on a square takes neither its jump nor its effect.",
    words: ({ start }) => (start === 0 ? "Start off the board." : "Start on square 1."),
  },
  diceCount: {
    fallback: 1,
    values: {
      kind: "choice",
      choices: [
        [1, "One"],
        [2, "Two"],
      ],
    },
    label: "Dice",
    meaning: "Dice thrown per roll. The pawn moves their total.",
    words({ diceCount, sides }) {
      const kind = sides === 6 ? "" : ` with ${sides} sides`;
      return diceCount === 1
        ? `Take turns to roll one die${kind}, and hop that many squares.`
        : `Take turns to roll two dice${kind}, and hop their total.`;
    },
  },
  sides: {
    fallback: 6,
    values: { kind: "number", min: 2, max: MAX_SIDES[1] },
    label: "Sides",
    meaning: `Faces on each die; at most ${MAX_SIDES[2]} with two dice.`,
    check: ({ sides, diceCount }) =>
      sides > MAX_SIDES[diceCount] && [
        "too-many-sides",
        `With two dice, sides must be at most ${MAX_SIDES[2]}.`,
      ],
  },
  weights: {
    fallback: [],
    values: { kind: "list", min: 0, max: MAX_WEIGHT_SUM, whenEmpty: "A fair die" },
    label: "Weight of each face",
    meaning: `If not empty, one whole number for each face, with a sum of 1 to ${MAX_WEIGHT_SUM}. A die shows each face in proportion to its weight.`,
    check(rules) {
      const { weights, sides } = rules;
      if (weights.length === 0) return false;
      if (weights.length !== sides)
        return [
          "weights-not-one-per-face",
          `weights has ${weights.length} numbers, and the die has ${sides} sides. Give one for each.`,
        ];
      const sum = weightSum(rules);
      return (
        (sum < 1 || sum > MAX_WEIGHT_SUM) && [
          "weights-sum",
          `weights add up to ${sum}. Make it 1 to ${MAX_WEIGHT_SUM}.`,
        ]
      );
    },
    words(rules) {
      const faces = rules.weights.flatMap((weight, index) =>
        weight > 0 ? `${index + 1} comes up ${weight}` : [],
      );
      return (
        faces.length > 0 &&
        `The die is weighted. In every ${weightSum(rules)} throws, on average: ${faces.join(", ")}.`
      );
    },
  },
  entry: {
    fallback: [],
    values: { kind: "list", whenEmpty: "Anything" },
    label: "To enter, roll",
    meaning: "If not empty, a pawn on square 0 moves only on one of these totals.",
    check(rules) {
      const totals = possibleTotals(rules);
      const impossible = rules.entry.filter((total) => !totals.includes(total));
      return (
        impossible.length > 0 && [
          "entry-impossible",
          `The dice cannot make ${either(impossible)}. Take that out of entry.`,
        ]
      );
    },
    words({ entry, start }, { snakes }) {
      if (entry.length === 0) return false;
      if (start === 0) return `To get onto the board, you must roll ${either(entry)}.`;
      return (
        snakes.some(({ to }) => to === 0) &&
        `If a snake takes you off the board, roll ${either(entry)} to get back on.`
      );
    },
  },
  entryMove: {
    fallback: "total",
    values: {
      kind: "choice",
      choices: [
        ["total", "Moves you that far"],
        ["first-square", "Puts you on square 1"],
      ],
    },
    label: "The entering roll",
    meaning:
      "With `first-square`, an `entry` total steps onto square 1 only, and takes what is there.",
    check: ({ entryMove, entry }) =>
      entryMove === "first-square" &&
      entry.length === 0 && [
        "entry-move-needs-entry",
        'entryMove "first-square" needs an entry. Give one, or set entryMove to "total".',
      ],
    words: ({ entryMove, start }, { snakes }) =>
      entryMove === "first-square" &&
      (start === 0 || snakes.some(({ to }) => to === 0)) &&
      "That roll only puts you on square 1.",
  },
  chainJumps: {
    fallback: false,
    values: { kind: "switch" },
    label: "One jump can lead on to another",
    meaning: "Whether a jump that ends on the start of another is followed on.",
    words: ({ chainJumps }) =>
      `Climb a ladder if you stop at its foot. Slide down a snake if you stop on its head. If that takes you to another, ${chainJumps ? "follow it too" : "do not follow it"}.`,
  },
  bonusRoll: {
    fallback: "none",
    values: {
      kind: "choice",
      choices: [
        ["none", "Never"],
        ["highest", "After the highest roll, such as a six"],
        ["doubles", "After a double"],
      ],
    },
    label: "Roll again",
    meaning: "What earns another roll: every die showing its top face, or two dice that match.",
    check: ({ bonusRoll, diceCount }) =>
      bonusRoll === "doubles" &&
      diceCount === 1 && [
        "doubles-need-two-dice",
        'bonusRoll "doubles" needs two dice. Set diceCount to 2, or use "highest".',
      ],
    words: (rules) => rules.bonusRoll !== "none" && `After ${bonusThrow(rules)}, roll again.`,
  },
  thirdBonus: {
    fallback: "none",
    values: {
      kind: "choice",
      choices: [
        ["none", "Just roll again"],
        ["undo-turn", "Back to where the turn began"],
        ["end-turn", "Stay put, and the turn ends"],
        ["restart", "Back to the start"],
      ],
    },
    label: "Three of those rolls in one turn",
    meaning:
      "What a turn's third bonus-earning roll does: no limit, back to where the turn began, stay, or back to `start`.",
    check: ({ thirdBonus, bonusRoll }) =>
      thirdBonus !== "none" &&
      bonusRoll === "none" && [
        "third-bonus-needs-bonus",
        'thirdBonus needs a bonusRoll. Set one, or set thirdBonus to "none".',
      ],
    words(rules) {
      if (rules.thirdBonus === "none") return false;
      const penalty = {
        "undo-turn": "go back to where your turn began",
        "end-turn": "stay where you are",
        restart: "go back to the start",
      }[rules.thirdBonus];
      return `If you roll ${bonusThrow(rules)} three times in one turn, the third does not count: ${penalty}, and your turn ends.`;
    },
  },
  capture: {
    fallback: "none",
    values: {
      kind: "choice",
      choices: [
        ["none", "Share the square"],
        ["restart", "Send it back to the start"],
      ],
    },
    label: "Stopping on another pawn",
    meaning:
      "With `restart`, a pawn that comes to rest after a walk and its jumps sends any other on that square back to `start`.",
    words: ({ capture }) =>
      capture === "restart" &&
      "If you stop on another pawn, it goes back to the start. Pawns at the start are safe.",
  },
  overshoot: {
    fallback: "stay",
    values: {
      kind: "choice",
      choices: [
        ["stay", "Stay put"],
        ["bounce", "Bounce back"],
        ["win", "Win anyway"],
      ],
    },
    label: "Too big a roll",
    meaning: "What a total past the last square does: no move, walk to the end and back, or win.",
    check(rules, { size }) {
      const largest = Math.max(...possibleTotals(rules));
      return (
        rules.overshoot === "bounce" &&
        largest > size && [
          "bounce-off-board",
          `A roll of ${largest} could bounce off a board of ${size} squares. Use smaller dice, a larger board, or overshoot "stay" or "win".`,
        ]
      );
    },
    words: ({ overshoot }) =>
      ({
        stay: "If a roll is too big to finish, stay where you are.",
        bounce: "If a roll is too big to finish, hop to the last square and back by what is left.",
        win: "You need no exact roll: passing the last square wins too.",
      })[overshoot],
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

/** A variant's whole rules, as sentences for a player. */
export function rulesInWords({ rules, board }: { rules: Rules; board: Board }): string[] {
  const effects = EFFECTS.filter((effect) =>
    board.squares.some((square) => square.effect === effect),
  );
  return [
    ...RULE_NAMES.flatMap((name) => RULES[name].words?.(rules, board) || []),
    ...effects.map((effect) => EFFECT_WORDS[effect].rule),
    `The first to reach square ${board.size} wins.`,
  ];
}
