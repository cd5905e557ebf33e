import { type Board, EFFECTS, jumpsOf } from "../engine/board.ts";
import { RULE_NAMES, type Rules, weightSum } from "../engine/rules.ts";
import { possibleTotals } from "../engine/throws.ts";
import type { Setup } from "../engine/variant.ts";
import type { MessageKey, Words } from "./words.ts";

type Sentence = (t: Words, rules: Rules, board: Board) => string | false;

function bonusOf({ bonusRoll, diceCount, sides }: Rules) {
  const highest = diceCount === 1 ? "face" : "doubleFace";
  return { bonus: bonusRoll === "doubles" ? "double" : highest, sides };
}

const canBeOff = ({ start }: Rules, { snakes }: Board) =>
  start === 0 || snakes.some(({ to }) => to === 0);

export function hasJumpOntoJump(board: Board): boolean {
  const jumps = jumpsOf(board);
  const starts = new Set(jumps.map(({ from }) => from));
  return jumps.some(({ to }) => starts.has(to));
}

/** What each house rule means for a player, if there is anything to say. */
const SENTENCES: Record<keyof Rules, Sentence> = {
  start: (t, { start }) => t(start === 0 ? "rules.startOff" : "rules.startOn"),
  diceCount: (t, { diceCount, sides }) =>
    t(diceCount === 1 ? "rules.oneDie" : "rules.twoDice", { sides }),
  sides: () => false,
  weights(t, rules) {
    const faces = rules.weights.flatMap((weight, index) =>
      weight > 0 ? t("rules.weight", { face: index + 1, weight }) : [],
    );
    return (
      faces.length > 0 && t("rules.weighted", { throws: weightSum(rules), faces: faces.join(", ") })
    );
  },
  entry: (t, rules, board) =>
    rules.entry.length > 0 &&
    canBeOff(rules, board) &&
    t(rules.start === 0 ? "rules.entry" : "rules.reentry", { rolls: t.eitherOf(rules.entry) }),
  entryMove: (t, rules, board) =>
    rules.entryMove === "first-square" && canBeOff(rules, board) && t("rules.firstSquare"),
  chainJumps(t, { chainJumps }, board) {
    const sentences = [
      board.ladders.length > 0 && t("rules.ladder"),
      board.snakes.length > 0 && t("rules.snake"),
      hasJumpOntoJump(board) && t(chainJumps ? "rules.chained" : "rules.unchained"),
    ];
    return sentences.filter(Boolean).join(" ");
  },
  bonusRoll: (t, rules) => rules.bonusRoll !== "none" && t("rules.bonus", bonusOf(rules)),
  thirdBonus: (t, rules) =>
    rules.thirdBonus !== "none" && t(`rules.third.${rules.thirdBonus}`, bonusOf(rules)),
  capture: (t, { capture }) => capture === "restart" && t("rules.capture"),
  overshoot: (t, rules) =>
    Math.max(...possibleTotals(rules)) > 1 && t(`rules.overshoot.${rules.overshoot}`),
};

export const sentencesOn = (t: Words, { rules, board }: Setup, names: (keyof Rules)[]): string[] =>
  names.flatMap((name) => SENTENCES[name](t, rules, board) || []);

export const effectsInWords = (t: Words, { squares }: Board): string[] =>
  EFFECTS.filter((effect) => squares.some((square) => square.effect === effect)).map((effect) =>
    t(`rules.effect.${effect}`),
  );

/** A variant's whole rules, as sentences for a player. */
export const rulesInWords = (t: Words, setup: Setup): string[] => [
  ...sentencesOn(t, setup, RULE_NAMES),
  ...effectsInWords(t, setup.board),
  t("rules.goal", { size: setup.board.size }),
];

export const ruleLabel = (t: Words, name: keyof Rules) => t(`setting.${name}`);

/** What the designer calls one of a rule's choices. For a list, `empty` says what an empty one means. */
export const choiceLabel = (t: Words, name: keyof Rules, choice: unknown) =>
  t(`setting.${name}.${choice}` as MessageKey);
