import { fail } from "./findings.ts";
import { type Cell, endOf, linesOf } from "./ledger.ts";
import { plainOf, withoutComments } from "./plain.ts";
import { readRecords } from "./records.ts";

const MAX_ROWS = 1500;

/** The same text twice, offset for offset. */
export interface Source {
  written: string;
  /** With ordinary spaces and marks, and no comments. */
  plain: string;
}

export interface SheetCell extends Cell {
  /** On one line, and otherwise as its writer typed it. */
  written: string;
}

export interface Row {
  raw: Cell;
  cells: SheetCell[];
}

export interface Dialect {
  delimiter: string;
  /** Markdown, and columns lined up with spaces, have no quoting. */
  isQuoted: boolean;
}

/** Finds where each value stands in its row. A comment's sign in one cell says nothing of the next. */
function cellsOf(row: Cell, values: string[]): SheetCell[] {
  let from = 0;
  return values.map((untrimmed) => {
    const value = untrimmed.trim();
    const forms = [value.replaceAll('"', '""'), value];
    const spelt = forms.find((form) => row.text.includes(form, from)) ?? "";
    const at = row.text.indexOf(spelt, from);
    from = at + spelt.length;
    return {
      at: row.at + at,
      text: value && withoutComments(plainOf(value)).trim(),
      written: value.replace(/[ \t]*[\n\t]\s*/g, " "),
    };
  });
}

export function rowsOf(source: Source, { delimiter, isQuoted }: Dialect): Row[] {
  const lines = linesOf({ at: 0, text: source.plain });
  const rows: Row[] = [];
  function add(values: string[], from: number, to: number): void {
    if (rows.length >= MAX_ROWS) fail(from + 1, ["text-too-long.lines", { max: MAX_ROWS }]);
    const own = lines.slice(from, to);
    const raw = { at: own[0]?.at ?? 0, text: own.map(({ text }) => text).join("\n") };
    const written = { at: raw.at, text: source.written.slice(raw.at, endOf(raw)) };
    rows.push({ raw, cells: cellsOf(written, values) });
  }
  // A spreadsheet may export thousands of empty rows.
  const last = linesOf({ at: 0, text: source.written }).findLast(({ text }) =>
    /[^\s,;|]/.test(text),
  );
  const end = last ? endOf(last) : 0;
  const text =
    delimiter === " "
      ? source.plain.slice(0, end).replace(/ +/g, " ").replace(/^ | $/gm, "")
      : source.written.slice(0, end);
  const ltrim = delimiter === "," || delimiter === ";";
  const unclosed = readRecords(text, { delimiter, quote: isQuoted && '"', ltrim }, add);
  if (unclosed) fail(unclosed, ["never-closed", { mark: "quote" }]);
  return rows;
}
