import { type Board, EFFECTS } from "../engine/board.ts";
import { RULE_NAMES, type Rules, weightSum } from "../engine/rules.ts";
import type { MessageKey, Words } from "./words.ts";

type Sentence = (t: Words, rules: Rules, board: Board) => string | false;

function bonusOf({ bonusRoll, diceCount, sides }: Rules) {
  const highest = diceCount === 1 ? "face" : "doubleFace";
  return { bonus: bonusRoll === "doubles" ? "double" : highest, sides };
}

const canBeOff = ({ start }: Rules, { snakes }: Board) =>
  start === 0 || snakes.some(({ to }) => to === 0);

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
  chainJumps: (t, { chainJumps }) => t(chainJumps ? "rules.chained" : "rules.unchained"),
  bonusRoll: (t, rules) => rules.bonusRoll !== "none" && t("rules.bonus", bonusOf(rules)),
  thirdBonus: (t, rules) =>
    rules.thirdBonus !== "none" && t(`rules.third.${rules.thirdBonus}`, bonusOf(rules)),
  capture: (t, { capture }) => capture === "restart" && t("rules.capture"),
  overshoot: (t, { overshoot }) => t(`rules.overshoot.${overshoot}`),
};

/** A variant's whole rules, as sentences for a player. */
export function rulesInWords(t: Words, { rules, board }: { rules: Rules; board: Board }): string[] {
  const effects = EFFECTS.filter((effect) =>
    board.squares.some((square) => square.effect === effect),
  );
  return [
    ...RULE_NAMES.flatMap((name) => SENTENCES[name](t, rules, board) || []),
    ...effects.map((effect) => t(`rules.effect.${effect}`)),
    t("rules.goal", { size: board.size }),
  ];
}

export const ruleLabel = (t: Words, name: keyof Rules) => t(`setting.${name}`);

/** What the designer calls one of a rule's choices. For a list, `empty` says what an empty one means. */
export const choiceLabel = (t: Words, name: keyof Rules, choice: unknown) =>
  t(`setting.${name}.${choice}` as MessageKey);
