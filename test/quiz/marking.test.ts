import { expect, test } from "vitest";
import { mark, numberPadFor } from "../../api/quiz/marking.ts";

const isRight = (answer, given) => mark({ text: "?", answers: [answer] }, given);

test.each([
  ["İstanbul", "istanbul"],
  ["ılık", "ILIK"],
  ["Izmir", "İZMİR"],
  ["Straße", "STRASSE"],
  ["New York", " new  york"],
  ["café", "cafe\u0301"],
  ["56", "５６"],
  ["56", "५६"],
  ["109", "١٠٩"],
  ["0,5", "0.5"],
  ["−3", "- 3"],
  ["1 000", "1000"],
  ["1½", "1 1/2"],
  ["x²", "x^2"],
  ["l’eau", "l'eau"],
])("%s can be typed as %s", (answer, given) => expect(isRight(answer, given)).toBe(true));

test.each([
  ["café", "cafe"],
  ["şu", "su"],
  ["-3", "3"],
  ["0.5", "5"],
  ["2³", "23"],
  ["1½", "11/2"],
  ["कम", "काम"],
])("%s is not %s", (answer, given) => expect(isRight(answer, given)).toBe(false));

test.each([
  [[["7"], ["twelve", "12"]], { minus: false, decimal: false }],
  [[["−3"], ["७"]], { minus: true, decimal: false }],
  [[["0,5"]], { minus: false, decimal: true }],
  [[["7"], ["1/3"]], null],
  [[["50%"]], null],
])("a quiz whose answers are %j has the number pad %j", (lists, pad) => {
  const choice = { text: "?", answers: ["Paris"], wrong: ["Rome"] };
  expect(numberPadFor([choice, ...lists.map((answers) => ({ text: "?", answers }))])).toEqual(pad);
});
