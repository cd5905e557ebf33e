import { readRecords } from "../board-text/records.ts";
import { QUIZ_LIMITS, type Question } from "../engine/quiz.ts";
import { isSameChoice } from "./marking.ts";

export interface Row {
  line: number;
  text: string;
  /** Each on one line. */
  cells: string[];
}

/** What a part of a text turned out to be. With no question, it is passed over. */
export interface Reading extends Pick<Row, "line" | "text"> {
  question?: Question;
}

export const oneLine = (text: string) => text.replace(/\s*[\n\t]\s*/g, " ").trim();

/** An apostrophe before a formula's sign only tells a spreadsheet that the cell is text. */
const cellOf = (value: string) => oneLine(value).replace(/^'(?='*[=+\-@])/, "");

/** The rows that hold anything, or the line of a quotation mark that is never closed. */
export function rowsOf(text: string, delimiter: string): Row[] | number {
  const lines = text.split("\n");
  const rows: Row[] = [];
  const unclosed = readRecords(
    text,
    { delimiter, ltrim: delimiter !== "\t" },
    (values, from, to) => {
      const cells = values.map(cellOf);
      if (cells.some(Boolean))
        rows.push({ line: from + 1, text: oneLine(lines.slice(from, to).join("\n")), cells });
    },
  );
  return unclosed ?? rows;
}

const distinct = (texts: string[]) => [...new Set(texts.filter(Boolean))];

/** Undefined if it lacks its text or its answer, or is more than a quiz can hold. */
export function questionOf(
  text: string,
  accepted: string[],
  others: string[] = [],
  explanation = "",
): Question | undefined {
  const answers = distinct(accepted);
  const wrong = distinct(others).filter(
    (other) => !answers.some((one) => isSameChoice(one, other)),
  );
  const fits = (texts: string[], most: number) => texts.every((each) => [...each].length <= most);
  const isWithinLimits =
    fits([text, explanation], QUIZ_LIMITS.text) &&
    fits([...answers, ...wrong], QUIZ_LIMITS.answer) &&
    Math.max(answers.length, wrong.length) <= QUIZ_LIMITS.inList;
  if (!text || answers.length === 0 || !isWithinLimits) return undefined;
  return { text, answers, ...(wrong.length > 0 && { wrong }), ...(explanation && { explanation }) };
}
