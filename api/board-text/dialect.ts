import { headerOf, headsOtherTable } from "./columns.ts";
import { linesOf } from "./ledger.ts";
import type { Dialect, Source } from "./rows.ts";
import { isUnderstood, wordsOf } from "./tokens.ts";

const DELIMITERS = ["\t", "|", ";", ","];
const COMMENT_OR_CODE = /^\s*(#\s|\/\/)|[=({] ?$/;
const MARKDOWN_ROW = /^ *\|| \| /;
const FEW_WORDS = /^ *([\p{L}\p{M}]+( +|$)){2,4}$/u;

/** A whole cell in quotation marks, whatever the delimiter. */
const QUOTED_CELL = /(?<=^|[\n\t|;,] ?)"[^"]*(?:""[^"]*)*"(?=$|[\n\t|;,])/g;

export const readsAsSentence = (line: string) => line.includes(", ") && /[.!?:]\s*$/.test(line);

function knownDelimiterIn(line: string): string | undefined {
  if (COMMENT_OR_CODE.test(line) || readsAsSentence(line)) return undefined;
  const delimiter = DELIMITERS.find((mark) => line.includes(mark) && headerOf(line.split(mark)));
  if (delimiter) return delimiter;
  // With only spaces between them, the words of a sentence would pass for headings.
  const mayBeSpaced = FEW_WORDS.test(line) && isUnderstood(wordsOf(line));
  return mayBeSpaced && headerOf(line.trim().split(/ +/))?.groups[0] ? " " : undefined;
}

/** How the text's table is written, if it has one. A board's own headings decide before any others. */
export function dialectOf({ written, plain }: Source): Dialect | undefined {
  const unquoted = plain.replace(QUOTED_CELL, (cell) => cell.replace(/[\n\t|;,"]/g, " "));
  const lines = linesOf({ at: 0, text: unquoted }).filter(({ text }) => text.trim());
  const otherDelimiterIn = (line: string, next = "") =>
    DELIMITERS.find((mark) => headsOtherTable(line.split(mark), next.split(mark)));

  for (const delimiterIn of [knownDelimiterIn, otherDelimiterIn]) {
    for (const [index, { at, text }] of lines.entries()) {
      if (text === lines[index - 1]?.text) continue;
      const mark = delimiterIn(text, lines[index + 1]?.text);
      if (mark === " ") return { delimiter: mark, isQuoted: false };
      // It may have been written in its wide form.
      const delimiter = mark && written[at + text.indexOf(mark)];
      if (delimiter)
        return { delimiter, isQuoted: !MARKDOWN_ROW.test(plain.slice(at, at + text.length)) };
    }
  }
  return undefined;
}
