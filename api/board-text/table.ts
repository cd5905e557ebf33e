import { CsvError, parse } from "csv-parse/sync";
import { type Header, headerOf } from "./columns.ts";
import { type Findings, fail } from "./findings.ts";
import type { Cell } from "./ledger.ts";
import type { NotesReader } from "./notes.ts";
import { hasDigit, squareIn } from "./numbers.ts";
import { measureOf } from "./sizes.ts";
import { addSpecialSquare } from "./special-squares.ts";
import { splitComment } from "./statements.ts";
import { hasOnly, isUnderstood, isWord, typeIn, wordsOf } from "./tokens.ts";

const DELIMITERS = ["\t", "|", ";", ",", " "];
const MAX_ROWS = 1500;
const COMMENT_OR_CODE = /^\s*(#\s|\/\/)|[=({] ?$/;
const FEW_WORDS = /^ *([\p{L}\p{M}]+( +|$)){2,4}$/u;
const SPREADSHEET_ERROR = /^#[A-Z]/;

interface Row {
  raw: Cell;
  cells: Cell[];
}

/** The delimiter of the first line that is a table's header, if there is one. */
export function delimiterIn(lines: Cell[]): string | undefined {
  for (const line of new Set(lines.map(({ text }) => text))) {
    const delimiter = DELIMITERS.find((candidate) => line.trim().includes(candidate));
    if (!delimiter || COMMENT_OR_CODE.test(line)) continue;
    // With only spaces between them, the words of a sentence would pass for headings.
    const isSpaced = delimiter === " ";
    if (isSpaced && !(FEW_WORDS.test(line) && isUnderstood(wordsOf(line)))) continue;
    if (!isSpaced && /[.!?:]\s*$/.test(line) && line.includes(", ")) continue;
    const header = headerOf(isSpaced ? line.trim().split(/ +/) : line.split(delimiter));
    if (header && (!isSpaced || header.groups[0])) return delimiter;
  }
  return undefined;
}

/** Finds where each value stands in its row. */
function cellsOf(raw: Cell, values: string[]): Cell[] {
  let from = 0;
  return values.map((value) => {
    const text = value.trim();
    const found = raw.text.indexOf(text.replaceAll('"', '""'), from);
    const at = found < 0 ? from : found;
    if (found >= 0) from = at + text.length;
    return { at: raw.at + at, text };
  });
}

function rowsOf(lines: Cell[], delimiter: string): Row[] {
  const rows: Row[] = [];
  let done = 0;
  function add(values: string[], { lines: last }: { lines: number }): undefined {
    if (rows.length >= MAX_ROWS)
      fail(done + 1, {
        reason: "text-too-long",
        detail: "A table has at most 1,500 rows. Send only the board.",
      });
    const own = lines.slice(done, last);
    const raw = { at: own[0]?.at ?? 0, text: own.map(({ text }) => text).join("\n") };
    rows.push({ raw, cells: cellsOf(raw, values) });
    done = last;
  }
  // A spreadsheet may export thousands of empty rows.
  const end = lines.findLastIndex(({ text }) => /[^\s,;|]/.test(text)) + 1;
  const texts = lines
    .slice(0, end)
    .map(({ text }) => (delimiter === " " ? text.trim().replace(/ +/g, " ") : text));
  try {
    parse(texts.join("\n"), {
      delimiter,
      quote: "| ".includes(delimiter) ? false : '"',
      record_delimiter: "\n",
      relax_quotes: true,
      relax_column_count: true,
      on_record: add,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    fail(done + 1, {
      reason: "never-closed",
      detail: "A quotation mark is never closed. Close it, or remove it.",
      params: { mark: "quote" },
    });
  }
  return rows;
}

/** Whether a line under a table's heading is a title, a setting or a sentence, and no row. */
function isNote({ raw, cells }: Row, { groups, labels }: Header, delimiter: string): boolean {
  const filled = cells.filter(({ text }) => text);
  const isFull = groups.some(({ columns }) =>
    [...columns.values()].every((column) => squareIn(cells[column]?.text) !== undefined),
  );
  if (delimiter === " " && cells.length !== labels.length) return true;
  if (isFull) return false;
  const isSetting = filled.length === 2 && measureOf(wordsOf(filled[0]?.text ?? "")) !== undefined;
  const isTitle = filled.length === 1 && !hasDigit(raw.text) && !raw.text.includes("#");
  const isSentence =
    delimiter === "," &&
    /\p{L}, [\p{L}\d]|\d, \p{L}+ \p{L}/u.test(raw.text) &&
    !/,"?\d|, \d+ *(,|$)/.test(raw.text);
  return cells.length === 1 || isComment(raw) || isSetting || isTitle || isSentence;
}

/** Not the "#" that heads a column of row numbers. */
const isComment = (raw: Cell) =>
  !splitComment(raw).code.text.trim() && !/^\s*#\s*[,;|\t]/.test(raw.text);

/** A row is judged by its from and to cells alone. */
function readRow(
  { raw, cells }: Row,
  header: Header,
  findings: Findings,
  notes: NotesReader,
): void {
  const { groups, labels, typeColumn, squareColumn, textColumn } = header;
  const line = findings.ledger.lineOf(raw);
  const cellAt = (column: number) => cells[column] ?? { at: raw.at, text: "" };
  if (header.hasDistances)
    fail(line, {
      reason: "table-of-distances",
      detail: 'This table gives distances. Give each jump\'s end, in a column headed "to".',
    });
  if (groups[0] && cells.slice(labels.length).some(({ text }) => squareIn(text) !== undefined))
    fail(line, {
      reason: "column-without-heading",
      detail: "This row has numbers beyond the last heading. Give each column a heading.",
    });
  for (const [column, label] of labels.entries()) if (label) notes.read(cellAt(column), label);

  // Only a cell that is nothing but a type can contradict the direction: a note may mention a slide.
  const typeCell = cells[typeColumn] ?? cells.find(({ text }) => /^(snake|ladder)$/i.test(text));
  const type = typeIn(wordsOf(typeCell?.text ?? ""), notes.scope.type);
  const firstWords = wordsOf(cells.find(({ text }) => text)?.text ?? "").filter(isWord);
  const isTotal = firstWords.length > 0 && hasOnly(firstWords, "total");
  const square = cellAt(squareColumn);

  for (const { columns, label, isUnderstood: isKnown } of groups) {
    const own = [...columns.values()].map(cellAt);
    const isWhole = own.every(({ text }) => squareIn(text) !== undefined);
    if (isTotal && !(isWhole && typeColumn < 0)) continue;
    if (!own.some(({ text }) => hasDigit(text) || SPREADSHEET_ERROR.test(text))) continue;
    const start = cellAt(columns.get("from") ?? -1);
    const end = own.find((cell) => cell !== start) ?? start;
    const isShared = columns.get("from") === squareColumn;
    const isBlank = /^[-–—]?$/.test(end.text) || (isShared && label && end.text === "0");
    if (isBlank && squareIn(start.text) !== undefined) {
      findings.addEmptySquare(start, isShared && !typeIn(wordsOf(typeCell?.text ?? "")));
      if (end.text === "0") findings.ledger.use(end);
    } else {
      const ends = Object.fromEntries(
        [...columns].map(([name, column]) => [name, [cellAt(column)]]),
      );
      const sure = isKnown && notes.scope.about !== "aside";
      findings.add(ends, { label: label ?? type, sure });
    }
  }
  if (cellAt(textColumn).text && squareIn(square.text) !== undefined)
    addSpecialSquare(findings, { square, text: cellAt(textColumn) });
}

/** Whatever is not in a table is read as notes. */
export function readTable(
  lines: Cell[],
  delimiter: string,
  findings: Findings,
  notes: NotesReader,
): void {
  let header: Header | undefined;
  let above: string[] = [];
  for (const row of rowsOf(lines, delimiter)) {
    const texts = row.cells.map(({ text }) => text);
    const mayHead = texts.filter(Boolean).length > 1 && !isComment(row.raw);
    const found = mayHead && headerOf(texts, above);
    if (found) header = found;
    else if (header && !isNote(row, header, delimiter)) readRow(row, header, findings, notes);
    // Empty cells at the end of a title are the spreadsheet's, and not the writer's.
    else notes.read({ at: row.raw.at, text: withoutEmptyCells(row.raw.text, delimiter) });
    above = texts;
  }
}

function withoutEmptyCells(text: string, delimiter: string): string {
  let end = text.length;
  while (text[end - 1] === delimiter) end--;
  return text.slice(0, end);
}
