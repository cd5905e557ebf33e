import type { JumpType } from "../engine/board.ts";
import { type Ends, type Findings, notASquare, UNCLEAR } from "./findings.ts";
import { phraseOf, readJumps } from "./phrase.ts";
import {
  DISTANCE_WORDS,
  type End,
  endOf,
  isKnownWord,
  NUMBER_WORD,
  PLACE_WORDS,
  squareIn,
  typeOf,
  wordsOf,
} from "./vocabulary.ts";

const MAX_COLUMNS = 40;
const SPACE = / +/;
const SEPARATORS = [/\t/, /\|/, /;/, /,/, /:/, / {2,}/, SPACE];

interface Column {
  name: string;
  end?: End;
  label?: JumpType;
}

/** Either its columns name the ends of jumps, or they are headed "Ladders" and "Snakes". */
export interface Header {
  separator: RegExp;
  columns: Column[];
  /** Set if rows give how far a jump goes, which could be up or down. */
  givesDistances: boolean;
}

function headerOf(separator: RegExp, columns: Column[], givesDistances = false): Header {
  const named = columns.slice(0, columns.findLastIndex(({ name }) => name) + 1);
  return { separator, columns: named, givesDistances };
}

export function cellsOf(text: string, separator: RegExp): string[] {
  const row = separator.test("  ") ? text.trim() : text;
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *?|(.*?))(${separator.source}|$)`, "g");
  const cells: string[] = [];
  for (const [, quoted, bare, ending] of row.matchAll(cell)) {
    cells.push((quoted ?? bare ?? "").trim());
    if (!ending) break;
  }
  return cells;
}

export function headerIn(text: string, above: Header | undefined): Header | undefined {
  // A heading may give a range, as in "Start (1-100)".
  const { numbers, words: allWords } = phraseOf(text.replace(/\(\d+ ?- ?\d+\)/g, ""));
  if (numbers.length > 0 || allWords.some((word) => NUMBER_WORD.test(word))) return undefined;
  for (const separator of SEPARATORS) {
    const columns = cellsOf(text, separator).map((name): Column => {
      const words = wordsOf(name);
      return { name, end: words.length <= 5 ? endOf(words) : undefined, label: typeOf(words) };
    });
    // Cut at single spaces, any sentence with "from" and "to" in it would pass for a header.
    if (separator === SPACE && (columns.length > 5 || /[(:,;|\t]/.test(text))) continue;
    const has = (words: Set<string>) =>
      columns.find(({ name, end }) => !end && wordsOf(name).some((word) => words.has(word)));
    const ends = () => columns.filter((column) => column.end);
    const place = has(PLACE_WORDS);
    if (place && ends().length <= 1 && ends()[0]?.end !== "from" && separator !== SPACE)
      place.end = "from";

    if (ends().length >= 2) return headerOf(separator, withLabels(columns, above));
    if (ends()[0]?.end === "from" && has(DISTANCE_WORDS)) return headerOf(separator, columns, true);
    const headings = columns.filter(({ name, label }) => label && wordsOf(name).every(isKnownWord));
    const named = columns.filter(({ name }) => /\p{L}/u.test(name) && !/^(no|nr)\.?$/i.test(name));
    if (
      new Set(headings.map(({ label }) => label)).size === 2 &&
      named.length === headings.length
    ) {
      return headerOf(
        separator,
        columns.map(({ name, label }) => ({ name, label })),
      );
    }
  }
  return undefined;
}

export const namesEnds = (header: Header) => header.columns.some((column) => column.end);

/** A merged cell in the row above labels the columns under it. */
function withLabels(columns: Column[], above: Header | undefined): Column[] {
  if (!above || namesEnds(above)) return columns;
  return columns.map((column, index) => ({
    ...column,
    label: column.label ?? above.columns.slice(0, index + 1).findLast(({ label }) => label)?.label,
  }));
}

/** False if the line is no row of this table, and should be read by itself. */
export function readRow(
  header: Header,
  text: string,
  line: number,
  section: JumpType | undefined,
  findings: Findings,
): boolean {
  if (header.columns.length > MAX_COLUMNS) {
    findings.refuse(
      line,
      `A table has at most ${MAX_COLUMNS} columns. Remove the ones that hold no jump.`,
    );
    return true;
  }
  const cells = cellsOf(text, header.separator);
  const filled = cells.filter(Boolean);
  if (header.givesDistances) {
    findings.refuse(
      line,
      "A distance could go up or down. Give the square where each jump ends, in a column named To.",
    );
    return true;
  }
  if (!namesEnds(header))
    return cells.length > 1 && readLabelledCells(header, cells, line, findings);

  const endsInOrder = header.columns.find((column) => column.end)?.end !== "to";
  const spaced = header.separator.test("  ");
  if (spaced && cells.length !== header.columns.length && /\d/.test(text)) {
    // Spaces cannot show an empty cell, so only a plain pair of columns can be read without them.
    if (endsInOrder && header.columns.filter((column) => column.end).length === 2) return false;
    findings.refuse(line, UNCLEAR);
    return true;
  }
  if (filled.length === 1 && squareIn(filled[0] ?? "") === undefined) {
    if (endsInOrder || phraseOf(text).numbers.length !== 2) return false;
    findings.refuse(line, UNCLEAR);
    return true;
  }
  const isStray = (cell: string, index: number) =>
    index > 0 && !header.columns[index]?.name && squareIn(cell) !== undefined;
  const strays = cells.filter(
    (cell, index) =>
      isStray(cell, index) && header.columns.slice(0, index).some(({ name }) => name),
  );
  if (strays.length > 0)
    findings.refuse(
      line,
      "A number is in a column that has no heading. Name the column or empty it.",
    );
  else readEnds(header, cells, line, section, findings);
  return true;
}

function readEnds(
  header: Header,
  cells: string[],
  line: number,
  section: JumpType | undefined,
  findings: Findings,
): void {
  const typeCell = cells.find(
    (cell, index) =>
      !header.columns[index]?.end && wordsOf(cell).length <= 2 && typeOf(wordsOf(cell)),
  );
  const rowLabel = typeCell === undefined ? undefined : typeOf(wordsOf(typeCell));
  // A heading that repeats an end, or changes the type, starts the next jump in the row.
  const groups: { ends: Ends; label?: JumpType }[] = [];
  for (const [index, { end, label }] of header.columns.entries()) {
    if (!end) continue;
    let group = groups.find((other) => other.label === label && !other.ends[end]);
    group ??= groups.find(
      (other) => !(other.label && label) && Object.keys(other.ends).length < 2 && !other.ends[end],
    );
    if (!group) {
      group = { ends: {}, label };
      groups.push(group);
    }
    const cell = cells[index] ?? "";
    const square = squareIn(cell);
    if (square === undefined && !/^-*$/.test(cell)) {
      findings.refuse(line, notASquare(cell));
      return;
    }
    group.ends[end] = square === undefined ? [] : [square];
  }
  for (const { ends, label } of groups) findings.addEnds(line, ends, label ?? rowLabel ?? section);
}

function readLabelledCells(
  { columns }: Header,
  cells: string[],
  line: number,
  findings: Findings,
): boolean {
  const starts = columns.flatMap(({ label }, index) => (label ? [index] : []));
  const before = cells.slice(0, starts[0]).join(" ");
  if (phraseOf(before).numbers.length > 1) return false;
  for (const [order, start] of starts.entries()) {
    const phrase = phraseOf(
      cells
        .slice(start, starts[order + 1])
        .join(" ")
        .trim(),
    );
    if (phrase.numbers.length > 0) readJumps(phrase, line, columns[start]?.label, findings);
  }
  return true;
}
