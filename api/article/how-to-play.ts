import { JUMP_TYPES } from "../engine/board.ts";
import { RULE_NAMES, type Rules } from "../engine/rules.ts";
import type { Course } from "../engine/step.ts";
import type { Setup } from "../engine/variant.ts";
import { effectsInWords, sentencesOn } from "../languages/rules.ts";
import type { Words } from "../languages/words.ts";
import { jumpExample, overshootExample } from "./examples.ts";
import type { Draft, Sentences } from "./section.ts";

const MOST_HOPS_LISTED = 12;

const SETTING_OUT: (keyof Rules)[] = ["start", "diceCount", "weights", "entry", "entryMove"];
/** A new rule is told of here, until it is given a place. */
const EXTRAS = RULE_NAMES.filter(
  (name) => ![...SETTING_OUT, "chainJumps", "overshoot"].includes(name),
);

function jumpInWords(t: Words, course: Course): string | undefined {
  for (const type of JUMP_TYPES) {
    const example = jumpExample(course, type);
    if (!example) continue;
    const { from, total, to } = example;
    return t(`article.example.${type}`, { from, total, landing: from + total, to });
  }
  return undefined;
}

function overshootInWords(t: Words, course: Course): Sentences {
  const example = overshootExample(course);
  if (!example) return [];
  const { from, total, path, jumps, to } = example;
  const { overshoot } = course.rules;
  const values = { from, total, path: path.join(", "), landing: path.at(-1) ?? from };
  const isFar = overshoot === "bounce" && path.length > MOST_HOPS_LISTED;
  const [jump, next] = jumps;
  return [
    t(`article.example.${isFar ? "bounceFar" : overshoot}`, values),
    jump && !next && t("article.example.then", { type: jump.type, to }),
  ];
}

export function howToPlay(t: Words, setup: Setup, course: Course): Draft {
  const { size, columns } = setup.board;
  const rows = Math.ceil(size / columns);
  return {
    paragraphs: [
      [
        t("article.size", { size }),
        rows > 1 && columns > 1 && t("article.rows", { rows }),
        t("rules.goal", { size }),
      ],
      [t("article.pawns"), ...sentencesOn(t, setup, SETTING_OUT)],
      [...sentencesOn(t, setup, ["chainJumps"]), jumpInWords(t, course)],
      [...sentencesOn(t, setup, EXTRAS), ...effectsInWords(t, setup.board)],
      [...sentencesOn(t, setup, ["overshoot"]), ...overshootInWords(t, course)],
    ],
  };
}
