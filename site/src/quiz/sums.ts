import type { Question } from "../api/types.ts";
import { t } from "../language.ts";

export const OPERATIONS = ["add", "subtract", "multiply", "divide"] as const;
export const LARGEST = 1000;
const TABLE_LENGTH = 10;

/** For adding and taking away, the range holds both numbers. Otherwise it says which tables. */
export interface SumsWish {
  operation: (typeof OPERATIONS)[number];
  least: number;
  most: number;
}

/** The two numbers of a sum, and its answer. */
const TERMS: Record<SumsWish["operation"], (a: number, b: number) => number[]> = {
  add: (a, b) => [a, b, a + b],
  subtract: (a, b) => [Math.max(a, b), Math.min(a, b), Math.abs(a - b)],
  multiply: (table, times) => [times, table, times * table],
  divide: (table, times) => [times * table, table, times],
};

/** Enough to find every sum that there is, when there are few. */
const TRIES_EACH = 40;

const between = (one: number, other: number) =>
  Math.min(one, other) + Math.floor(Math.random() * (Math.abs(other - one) + 1));

/** All different, so a small range gives fewer than `count`. */
export function makeSums({ operation, least, most }: SumsWish, count: number): Question[] {
  const isTable = operation === "multiply" || operation === "divide";
  const sums = new Map<string, Question>();
  for (let tries = 0; sums.size < count && tries < count * TRIES_EACH; tries++) {
    const second = isTable ? between(1, TABLE_LENGTH) : between(least, most);
    const [a = "", b = "", answer = ""] = TERMS[operation](between(least, most), second).map(
      String,
    );
    const text = t(`sums.written.${operation}`, { a, b });
    sums.set(text, { text, answers: [answer] });
  }
  return [...sums.values()];
}
