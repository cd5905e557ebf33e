import { hash } from "node:crypto";
import type { NumberPad, Question, Quiz } from "../../engine/quiz.ts";
import { fillRandom, generatorFor } from "../../odds/simulation/random.ts";
import { numberPadFor } from "../../quiz/marking.ts";

/** A table goes round and round its own order, so no question comes again until all the others have. */
export function drawQuestion({ questions }: Quiz, tableKey: string, asked: number): Question {
  const seed = hash("sha256", `questions ${tableKey}`, "buffer");
  const lots = new Int32Array(questions.length);
  fillRandom(generatorFor(seed.readUInt32BE(), seed.readUInt32BE(4)), lots);
  const order = [...lots.keys()].sort((a, b) => (lots[a] ?? 0) - (lots[b] ?? 0));
  const question = questions[order[asked % order.length] ?? 0];
  if (!question) throw new RangeError("A quiz has no questions.");
  return question;
}

/** Each is placed by its own text, so the order cannot tell which list it came from. */
export function choicesOf({ answers, wrong }: Question, tableKey: string, asked: number) {
  if (!wrong) return null;
  const lotOf = (choice: string) => hash("sha256", `choices ${tableKey} ${asked} ${choice}`);
  return [...new Set([...answers, ...wrong])].sort((a, b) => (lotOf(a) < lotOf(b) ? -1 : 1));
}

const pads = new WeakMap<Quiz, NumberPad | null>();

/** It reads every answer, so it is worked out once for a quiz that is in use. */
export function numberPadOf(quiz: Quiz): NumberPad | null {
  if (!pads.has(quiz)) pads.set(quiz, numberPadFor(quiz.questions));
  return pads.get(quiz) ?? null;
}
