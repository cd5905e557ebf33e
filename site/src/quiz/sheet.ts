import type { Question } from "../api/types.ts";
import { t } from "../language.ts";

/** A quiz's rows, under headings that the API's reader knows. */
export function sheetOf(questions: Question[]): string[][] {
  const accepted = Math.max(...questions.map(({ answers }) => answers.length));
  const decoys = Math.max(...questions.map(({ wrong = [] }) => wrong.length));
  const padded = (cells: string[], length: number, filler = "") =>
    Array.from({ length }, (_, index) => cells[index] ?? filler);
  return [
    [
      t("quiz.question"),
      ...padded([], accepted, t("quiz.answer")),
      ...padded([], decoys, t("quiz.wrongAnswer")),
      t("quiz.explanation"),
    ],
    ...questions.map(({ text, answers, wrong = [], explanation = "" }) => [
      text,
      ...padded(answers, accepted),
      ...padded(wrong, decoys),
      explanation,
    ]),
  ];
}
