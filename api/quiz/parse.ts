import { decodeText, type Upload } from "../board-text/decode.ts";
import { QUIZ_LIMITS, type Question } from "../engine/quiz.ts";
import { invalid } from "../problems.ts";
import { readAiken } from "./aiken.ts";
import { type Reading, type Row, rowsOf } from "./rows.ts";
import { headingIn, readHeaded, readPairs } from "./table.ts";

/** Earlier ones win a tie: beside semicolons, a comma is a decimal mark. */
const DELIMITERS = ["\t", ";", ","];
/** Enough for the most questions in the Aiken format. */
const MAX_LINES = 15_000;
const LONGEST_QUOTE = 200;

export interface ParsedQuiz {
  questions: Question[];
  ignored: { line: number; text: string }[];
}

function readSheet(text: string): Reading[] {
  const tries = DELIMITERS.filter((mark) => text.includes(mark)).map((mark) => rowsOf(text, mark));
  const sheets = tries.filter((rows) => typeof rows !== "number");
  for (const rows of sheets) {
    const heading = headingIn(rows);
    if (heading) return readHeaded(rows, heading);
  }
  const splitRows = (rows: Row[]) => rows.filter(({ cells }) => cells.length > 1).length;
  const [rows = []] = sheets.sort((a, b) => splitRows(b) - splitRows(a));
  const isSheet = 2 * splitRows(rows) >= rows.filter((row) => !row.text.startsWith("#")).length;
  if (isSheet && rows.length > 0) return readPairs(rows);
  const line = tries.find((tried) => typeof tried === "number");
  throw line ? invalid("never-closed", { mark: "quote" }, { line }) : invalid("no-questions");
}

function ownJsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalid("no-questions.json");
  }
}

/** Every row is a question, a heading, or `ignored`. A quiz's own JSON comes back as it is, to be checked. */
export function parseQuiz(upload: Upload): ParsedQuiz | { json: unknown } {
  const whole = decodeText(upload);
  if (/^\s*\{\s*"/.test(whole)) return { json: ownJsonIn(whole) };
  const lines = whole.split("\n");
  // A spreadsheet may export thousands of empty rows.
  const count = lines.findLastIndex((line) => /[^\s,;]/.test(line)) + 1;
  if (count > MAX_LINES) throw invalid("text-too-long.lines", { max: MAX_LINES }, { line: count });
  const text = lines.slice(0, count).join("\n");

  const readings = readAiken(text) ?? readSheet(text);
  const questions = readings.flatMap(({ question }) => question ?? []);
  if (questions.length === 0) throw invalid("no-questions");
  if (questions.length > QUIZ_LIMITS.questions)
    throw invalid("too-many-questions", { count: questions.length, max: QUIZ_LIMITS.questions });
  const ignored = readings
    .filter(({ question }) => !question)
    .map(({ line, text }) => ({ line, text: text.slice(0, LONGEST_QUOTE).toWellFormed() }));
  return { questions, ignored };
}
