import { CsvError, parse } from "csv-parse/sync";
import type { JumpType } from "../engine/board.ts";
import { type Findings, fail } from "./findings.ts";
import { COMMENT, type LineReader } from "./lines.ts";
import { measureOf } from "./sizes.ts";
import { type End, endNamed, gistOf, isProse, squareIn, typeIn, wordCount } from "./vocabulary.ts";

const DELIMITERS = ["\t", "|", ";", ",", " "];
const MAX_COLUMNS = 40;
const MAX_ROWS = 1500;
const DISTANCE = /^(change|offset|delta|length|distance|steps?|moves?)$/i;
const TYPE_HEADING = /^(type|kind|jump|t.r|typ|tipo|snake\W+(or )?ladder)\W*$/i;
const TOTAL = /^(totals?|sum|count|toplam|average)\W*$/i;

/** The columns that hold one jump. A table may have several, side by side. */
type Group = { columns: Map<End, number>; label?: JumpType };

/** `above` is the row before, which may hold merged headings. */
function headerOf(cells: string[], above: string[] = []) {
  const hasNumbers = cells.some((cell) => /(^|[:=])\W*\d|\d\D+\d/.test(cell));
  if (cells.length < 2 || cells.length > MAX_COLUMNS || hasNumbers) return undefined;
  const heads = cells.map(gistOf);
  if (!/from|to|square|ladder|snake/.test(heads.join())) return undefined;
  const ends = heads.map(endNamed);
  const started: Group[] = [];
  const hasMerged = above.length > 1 && /ladder|snake|both/.test(gistOf(above.join(" ")));
  let merged: JumpType | undefined;
  for (const [column, head] of heads.entries()) {
    if (hasMerged) merged = typeIn(gistOf(above[column] ?? ""), merged);
    const end = head === "square" && !ends.includes("from") ? "from" : ends[column];
    const label = typeIn(head, merged);
    if (!end) continue;
    const fits = ({ columns, label: its }: Group) =>
      columns.size === 1 && !columns.has(end) && its === (label ?? its);
    if (!started.find(fits)?.columns.set(end, column))
      started.push({ columns: new Map([[end, column]]), label });
  }
  const groups = started.filter(({ columns }) => columns.size === 2);
  /** For columns of whole jumps, headed only "Ladders" or "Snakes". */
  const labels = heads.map((head) =>
    !groups[0] && wordCount(head) <= 3 ? typeIn(head) : undefined,
  );
  const hasDistances = !groups[0] && started[0] && cells.some((cell) => DISTANCE.test(cell));
  const isHeader =
    groups[0] || hasDistances || (labels.includes("ladder") && labels.includes("snake"));
  const typeColumn = cells.findIndex((cell) => TYPE_HEADING.test(cell));
  return isHeader ? { groups, labels, typeColumn, hasDistances } : undefined;
}

/** The delimiter of the first line that is a table's header, if there is one. */
export function delimiterIn(lines: string[]): string | undefined {
  for (const line of new Set(lines)) {
    const delimiter = DELIMITERS.find((candidate) => line.trim().includes(candidate));
    if (!delimiter || /^\s*(#\s|\/\/)|[=({] ?$/.test(line)) continue;
    // With only spaces between them, the words of a sentence would pass for headings.
    const isSpaced = delimiter === " ";
    if (isSpaced && (!/^ *(\p{L}+( +|$)){2,4}$/u.test(line) || isProse(gistOf(line)))) continue;
    const header = headerOf(isSpaced ? line.trim().split(/ +/) : line.split(delimiter));
    if (header && (!isSpaced || header.groups[0])) return delimiter;
  }
  return undefined;
}

/** Each row's cells, its first line, and its text as it was written. */
function rowsOf(lines: string[], delimiter: string) {
  const rows: { line: number; cells: string[]; raw: string }[] = [];
  let line = 1;
  function add(cells: string[], { lines: last }: { lines: number }): undefined {
    if (rows.length >= MAX_ROWS) fail(line, "A table has at most 1,500 rows. Send only the board.");
    const raw = lines.slice(line - 1, last).join(" ");
    rows.push({ line, raw, cells: cells.map((cell) => cell.trim()) });
    line = last + 1;
  }
  const tidy = delimiter === " " ? lines.map((row) => row.trim().replace(/ +/g, " ")) : lines;
  // A spreadsheet may export thousands of empty rows.
  const end = lines.findLastIndex((row) => /[^\s,;|]/.test(row)) + 1;
  const quote = /[| ]/.test(delimiter) ? false : '"';
  const lenient = { relax_quotes: true, relax_column_count: true };
  try {
    parse(tidy.slice(0, end).join("\n"), {
      delimiter,
      quote,
      record_delimiter: "\n",
      on_record: add,
      ...lenient,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    fail(line, "A quotation mark is never closed. Close it, or remove it.");
  }
  return rows;
}

/** A row is judged by its from and to cells alone. Whatever is not in a table is read as lines. */
export function readTable(
  lines: string[],
  delimiter: string,
  findings: Findings,
  reader: LineReader,
) {
  let header: ReturnType<typeof headerOf>;
  let above: string[] = [];
  for (const { line, cells, raw } of rowsOf(lines, delimiter)) {
    const filled = cells.filter(Boolean);
    const isComment = !raw.split(COMMENT)[0]?.trim() && !/^\s*#\s*[,;|\t]/.test(raw);
    const isText =
      isComment ||
      cells.length === 1 ||
      (delimiter === " " && cells.length !== header?.labels.length);
    const isAside =
      (filled.length === 2 && measureOf(filled[0] ?? "")) ||
      (filled.length === 1 && !/\p{Nd}|#/u.test(raw)) ||
      (delimiter === "," && /\p{L}, \p{L}/u.test(raw) && !/,\s*"?\d/.test(raw));
    const found = !isComment && filled.length > 1 && headerOf(cells, above);
    if (found) header = found;
    else if (header && !isText && !isAside) readRow(line, cells, header);
    else reader.read(line, isText || delimiter === " " ? raw : filled.join(", "));
    above = cells;
  }

  function readRow(
    line: number,
    cells: string[],
    { groups, labels, typeColumn, hasDistances }: NonNullable<typeof header>,
  ) {
    if (hasDistances)
      fail(line, 'This table gives distances. Give each jump\'s end, in a column headed "to".');
    if (groups[0] && cells.slice(labels.length).some((cell) => squareIn(cell) !== undefined))
      fail(line, "This row has numbers beyond the last heading. Give each column a heading.");
    for (const [column, label] of labels.entries())
      if (label) reader.read(line, cells[column] ?? "", label);
    // Only a cell that is nothing but a type can contradict the direction: a note may mention a slide.
    const type = cells[typeColumn] ?? cells.find((cell) => /^(snake|ladder)$/i.test(cell)) ?? "";
    for (const { columns, label } of groups) {
      const ends = [...columns].map(
        ([end, column]) => [end, [{ line, text: cells[column] }]] as const,
      );
      const texts = [...columns.values()].map((column) => cells[column] ?? "");
      const isWhole = typeColumn < 0 && texts.every((text) => squareIn(text) !== undefined);
      const isTotal = !isWhole && TOTAL.test(cells.find(Boolean) ?? "");
      if (!isTotal && texts.some((text) => /\p{Nd}|^#[A-Z]/u.test(text)))
        findings.add(Object.fromEntries(ends), label ?? typeIn(gistOf(type), reader.section()));
    }
  }
}
