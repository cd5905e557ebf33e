import { CsvError, parse } from "csv-parse/sync";
import type { JumpType } from "../engine/board.ts";
import { invalid } from "../problems.ts";
import { withoutStacks } from "./decode.ts";
import { type Ends, type Findings, faultOn, HALF_A_JUMP, notASquare } from "./findings.ts";
import { type LineReader, splitAtComment } from "./lines.ts";
import { measureOf } from "./sizes.ts";
import {
  DISTANCE_WORDS,
  type End,
  endOf,
  isKnownWord,
  PLACE_WORDS,
  squareIn,
  typeOf,
  wordsOf,
} from "./vocabulary.ts";

const DELIMITERS = ["\t", "|", ";", ",", " "];
const MAX_HEADER_LENGTH = 1000;
const MAX_ROWS = 2500;

/** The columns that hold one jump. A table may have several, side by side. */
interface Group {
  columns: Partial<Record<End, number>>;
  label?: JumpType;
}

interface Header {
  groups: Group[];
  /** For columns of whole jumps, headed only "Ladders" or "Snakes". */
  labels: (JumpType | undefined)[];
  typeColumn: number;
  width: number;
  hasDistances: boolean;
}

/** `above` is the row before, which may hold merged headings. */
function headerOf(cells: string[], above: string[] = []): Header | undefined {
  if (cells.length < 2 || cells.some((cell) => /(^|[:=])\W*\d|\d\D+\d/.test(cell)))
    return undefined;
  const heads = cells.map(wordsOf);
  const hasFrom = heads.some((words) => endOf(words) === "from");
  const groups: Group[] = [];
  let merged: JumpType | undefined;
  for (const [column, words] of heads.entries()) {
    merged = typeOf(wordsOf(above[column] ?? "")) ?? merged;
    const isPlace = !hasFrom && words.length === 1 && PLACE_WORDS.has(words[0] ?? "");
    const end = isPlace ? "from" : words.length <= 4 && endOf(words);
    if (!end) continue;
    const label = typeOf(words) ?? (above.length > 1 ? merged : undefined);
    const open = groups.find(
      ({ columns, label: its }) =>
        Object.keys(columns).length === 1 && !(end in columns) && (its === label || !label),
    );
    if (open) open.columns[end] = column;
    else groups.push({ columns: { [end]: column }, label });
  }
  const whole = groups.filter(({ columns }) => Object.keys(columns).length === 2);
  const labels = heads.map((words) => (words.length <= 3 ? typeOf(words) : undefined));
  const hasDistances =
    whole.length === 0 &&
    groups.length > 0 &&
    heads.some((words) => words.length === 1 && DISTANCE_WORDS.has(words[0] ?? ""));
  if (whole.length === 0 && !hasDistances && new Set(labels.filter(Boolean)).size < 2)
    return undefined;
  const typeColumn = heads.findIndex((words) =>
    /^(type|kind|jump|tur|t.r|typ|tipo|snake (or )?ladder)$/.test(words.join(" ")),
  );
  return { groups: whole, labels, typeColumn, width: cells.length, hasDistances };
}

/** The delimiter of the first line that is a table's header, if there is one. */
export function delimiterIn(lines: string[]): string | undefined {
  for (const line of new Set(lines)) {
    if (line.length > MAX_HEADER_LENGTH || /^\s*(#\s|\/\/)|[=({]\s*$/.test(line)) continue;
    const delimiter = DELIMITERS.find((candidate) => line.trim().includes(candidate));
    if (!delimiter) continue;
    const header = headerOf(line.split(delimiter));
    // With only spaces between them, the words of a sentence would pass for headings.
    if (
      header &&
      (delimiter !== " " ||
        (header.groups.length > 0 &&
          /^[\p{L} ]+$/u.test(line) &&
          wordsOf(line).length <= 4 &&
          wordsOf(line).every(isKnownWord)))
    )
      return delimiter;
  }
  return undefined;
}

/** A row is judged by its from and to cells alone. Whatever is not in a table is read as lines. */
export function readTable(
  lines: string[],
  delimiter: string,
  findings: Findings,
  reader: LineReader,
): void {
  let header: Header | undefined;
  let above: string[] = [];
  let rows = 0;
  let line = 1;

  function readRow(cells: string[], { groups, labels, typeColumn, width, hasDistances }: Header) {
    if (hasDistances)
      return findings.refuse(
        line,
        'This table gives distances. Give each jump\'s last square, in a column headed "to".',
      );
    if (groups.length === 0)
      for (const [column, cell] of cells.entries())
        if (labels[column]) reader.read(line, cell, labels[column]);
    if (groups.length > 0 && cells.slice(width).some((cell) => squareIn(cell) !== undefined))
      return findings.refuse(
        line,
        "This row has numbers beyond the last heading. Give each column a heading, or each jump a row.",
      );
    // Only a cell that is nothing but a type can contradict the direction: a note may mention a slide.
    const typeCell = wordsOf(
      cells[typeColumn] ??
        cells.find((cell) => /^\p{L}+$/u.test(cell) && typeOf(wordsOf(cell))) ??
        "",
    );
    for (const { columns, label } of groups) {
      const texts = Object.entries(columns).map(
        ([end, column]) => [end, cells[column] ?? ""] as const,
      );
      const isJump = texts.some(([, text]) => /\p{Nd}|^#[A-Z]/u.test(text));
      const isTotal = /^(totals?|sum|count|toplam|average)\W*$/i.test(cells.find(Boolean) ?? "");
      if (
        !isJump ||
        (isTotal && (typeColumn >= 0 || texts.some(([, text]) => squareIn(text) === undefined)))
      )
        continue;
      const ends: Ends = {};
      const [, slip] = texts.find(([, text]) => squareIn(text) === undefined) ?? [];
      for (const [end, text] of texts) ends[end as End] = [squareIn(text) ?? 0];
      if (slip !== undefined) findings.refuse(line, slip ? notASquare(slip) : HALF_A_JUMP);
      else findings.addEnds(line, ends, label ?? typeOf(typeCell) ?? reader.section());
    }
  }

  function onRow(cells: string[], lastLine: number): void {
    const raw = lines.slice(line - 1, lastLine).join(" ");
    const filled = cells.filter(Boolean);
    const isComment = splitAtComment(raw)[0]?.trim() === "" && !/^\s*#\s*[,;|\t]/.test(raw);
    const found =
      !isComment && filled.length > 1 && raw.length <= MAX_HEADER_LENGTH && headerOf(cells, above);
    const isSetting = filled.length === 2 && measureOf(filled[0] ?? "");
    const isOutside =
      cells.length === 1 ||
      (delimiter === " " && cells.length !== header?.width) ||
      (!/\p{Nd}|#/u.test(raw) && filled.length === 1) ||
      (delimiter === "," && /\p{L}, \p{L}/u.test(raw) && !/,\s*"?\d/.test(raw));
    if (found) header = found;
    else if (header && !isComment && !isSetting && !isOutside) readRow(cells, header);
    else
      reader.read(
        line,
        isComment || cells.length === 1 || delimiter === " " ? raw : filled.join(", "),
      );
    above = cells;
    if (++rows > MAX_ROWS)
      throw invalid(faultOn(line, "A table has at most 2,500 rows. Send only the board."));
    line = lastLine + 1;
  }

  const text = (
    delimiter === " " ? lines.map((row) => row.trim().replace(/ +/g, " ")) : lines
  ).join("\n");
  try {
    const quote = delimiter === "|" || delimiter === " " ? false : '"';
    withoutStacks(() =>
      parse(text, {
        delimiter,
        quote,
        record_delimiter: "\n",
        relax_quotes: true,
        relax_column_count: true,
        on_record: (cells: string[], { lines: lastLine }) =>
          void onRow(
            cells.map((cell) => cell.trim()),
            lastLine,
          ),
      }),
    );
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    findings.refuse(line, "A quotation mark is never closed. Close it, or remove it.");
  }
}
