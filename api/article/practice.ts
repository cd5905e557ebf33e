import type { Course } from "../engine/step.ts";
import type { Setup } from "../engine/variant.ts";
import type { Words } from "../languages/words.ts";
import { lengthOf, longestOf } from "./board.ts";
import { jumpExample } from "./examples.ts";
import type { Draft } from "./section.ts";

export function practice(t: Words, { board, rules }: Setup, course: Course): Draft {
  const roll = jumpExample(course, "snake") ?? jumpExample(course, "ladder");
  const [jump] = roll?.jumps ?? [];
  const [longest] = longestOf([...board.ladders, ...board.snakes]);
  const [high, low] = [longest?.from ?? 0, longest?.to ?? 0].sort((a, b) => b - a);
  return {
    paragraphs: [
      [t("article.noStrategy")],
      [
        t("article.counting", { size: board.size }),
        rules.diceCount === 2 && t("article.adding", { most: 2 * rules.sides }),
        roll &&
          jump &&
          t("article.predicting", {
            from: roll.from,
            total: roll.total,
            type: jump.type,
            landing: jump.from,
          }),
        longest &&
          t("article.measuring", {
            type: longest.to > longest.from ? "ladder" : "snake",
            from: longest.from,
            sum: `${high} − ${low} = ${lengthOf(longest)}`,
          }),
      ],
    ],
  };
}
