import { OTHER_DIGIT, plainDigit } from "../board-text/numbers.ts";
import type { NumberPad, Question } from "../engine/quiz.ts";

/** What is left of an answer without its letter case, spacing, Unicode form and script of digits. */
export const essenceOf = (answer: string) =>
  answer
    // Or 2³ would be 23, and 1½ would be 11/2.
    .replace(/[⁰¹²³⁴-⁹⁻]+/g, "^$&")
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .replace(OTHER_DIGIT, plainDigit)
    .replaceAll("⁄", "/")
    .replace(/(?<=\d)\s+(?=\d+\s*\/)/g, "+")
    .replace(/[\s\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/(?<=\d)[,٫](?=\d)/g, ".")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[‘’ʼ]/g, "'")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("i\u0307", "i")
    .normalize("NFC");

/** Choices may differ by no more than a capital, if that is what is being asked. */
export const isSameChoice = (one: string, other: string) =>
  one.trim().normalize() === other.trim().normalize();

/** Undefined if the question has choices, and this is none of them. */
export function mark({ answers, wrong }: Question, given: string): boolean | undefined {
  if (!wrong) return answers.map(essenceOf).includes(essenceOf(given));
  const isAmong = (choices: string[]) => choices.some((choice) => isSameChoice(choice, given));
  if (isAmong(answers)) return true;
  return isAmong(wrong) ? false : undefined;
}

const NUMBER = /^-?\d+(\.\d+)?$/;

/** The keys that a quiz needs besides digits. Null unless every typed answer can be a number. */
export function numberPadFor(questions: Question[]): NumberPad | null {
  const pad = { minus: false, decimal: false };
  for (const { answers, wrong } of questions) {
    if (wrong) continue;
    const number = answers.map(essenceOf).find((answer) => NUMBER.test(answer));
    if (number === undefined) return null;
    pad.minus ||= number.includes("-");
    pad.decimal ||= number.includes(".");
  }
  return pad;
}
