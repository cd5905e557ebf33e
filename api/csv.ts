import { stringify } from "csv-stringify/sync";
import type { Language } from "./languages/languages.ts";

export const SEPARATORS = ["comma", "semicolon"] as const;

export type Separator = (typeof SEPARATORS)[number];

export interface CsvStyle {
  separator: Separator;
  language: Language;
}

/** Where a cell may begin with a formula: at the start, or after the mark at which another country's spreadsheet splits. Some trim spaces and quotation marks first. */
const formulaAfter = (mark: string) => new RegExp(`(?<=^|${mark})(?=[\\s"]*[=+\\-@＝＋－＠])`, "g");

const DIALECTS = {
  comma: { delimiter: ",", decimalMark: ".", quoted: /;/, formula: formulaAfter(";") },
  semicolon: { delimiter: ";", decimalMark: ",", quoted: /,/, formula: formulaAfter(",") },
};

/** The byte-order mark is what makes Excel read the file as UTF-8. */
export const csvHeading = (columns: string[], separator: Separator) =>
  `\ufeff${columns.join(DIALECTS[separator].delimiter)}\r\n`;

/** For rows that hold users' text, and whole numbers. */
export function csvRowsOf(
  columns: string[],
  rows: Record<string, unknown>[],
  separator: Separator,
): string {
  const { delimiter, quoted, formula } = DIALECTS[separator];
  // Several times quicker than having the library look each column up.
  const cells = rows.map((row) => columns.map((column) => row[column]));
  const cast = { string: (text: string) => text.replace(formula, "'"), boolean: String };
  return stringify(cells, {
    delimiter,
    record_delimiter: "windows",
    quoted_match: quoted,
    cast,
  });
}

/** A heading and rows of numbers and our own words, none of which needs quoting. */
export interface Figures {
  columns: string[];
  rows: Iterable<(number | string | null)[]>;
}

export function figuresCsv({ columns, rows }: Figures, separator: Separator): Uint8Array {
  const { delimiter, decimalMark } = DIALECTS[separator];
  const lineOf = (cells: unknown[]) => `${cells.join(delimiter).replaceAll(".", decimalMark)}\r\n`;
  return new TextEncoder().encode(lineOf(columns) + Array.from(rows, lineOf).join(""));
}
