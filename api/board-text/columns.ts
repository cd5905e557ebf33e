import type { JumpType } from "../engine/board.ts";
import {
  type End,
  endNamed,
  endsIn,
  has,
  hasOnly,
  is,
  isNumber,
  isUnderstood,
  isWord,
  namesJumps,
  type Token,
  typeIn,
  wordsOf,
} from "./tokens.ts";

const MAX_COLUMNS = 40;
/** A number that begins a cell, or two in one. The 1 of "Square 1" may be part of a heading. */
const HOLDS_DATA = /(^|[:=])\W*\d|\d\D+\d/;
const LONGEST_HEADING = 6;
/** Two columns with unknown headings may well be a jump's ends. */
const FEWEST_OTHER_COLUMNS = 3;
/** Words, with none of a program's brackets or a list's pairs. */
const OTHER_HEADING = /^(?![^(]*\d\D+\d)\s*[\p{L}#*][^(){}[\]=]*(\([^()]*\)[^()]*)?$/u;
/** The rest of a sentence, after its comma. */
const CLAUSE = /^ \p{Ll}+ \S/u;
const TWO_NUMBERS = /\d\D+\d/;

/** The columns that hold one jump. A table may have several, side by side. */
export interface Group {
  columns: Map<End, number>;
  label?: JumpType;
  isUnderstood: boolean;
}

export interface Header {
  groups: Group[];
  /** For columns of whole jumps, headed only "Ladders" or "Snakes". */
  labels: (JumpType | undefined)[];
  /** Each is -1 if there is none. */
  typeColumn: number;
  squareColumn: number;
  textColumn: number;
  hasDistances: boolean;
}

const isOnly = (head: Token[], ...kinds: Token["kind"][]) => {
  const words = head.filter((token) => isWord(token) && !is(token, "filler", "no"));
  return words.length > 0 && hasOnly(words, ...kinds);
};

/** "Question to answer" heads no end of a jump. */
const isNoEnd = (token: Token) => !is(token, "from", "to", "atOrTo", "link", "ladder", "snake");

/** The first heading that says nothing else, or else the first that has the word in it. */
function columnOf(heads: Token[][], kind: Token["kind"], ...besides: Token["kind"][]): number {
  const exact = heads.findIndex((head) => has(head, kind) && isOnly(head, kind, ...besides));
  if (exact >= 0) return exact;
  return heads.findIndex(
    (head) =>
      has(head, kind) &&
      !endNamed(head) &&
      !has(head, "type", "no", "total", "ladder", "snake") &&
      head.filter(isWord).length <= LONGEST_HEADING,
  );
}

/** Which end of a jump each column holds, if any. */
function endsOf(heads: Token[][], squareColumn: number): (End | undefined)[] {
  // A heading that only trails off, as "You meet a" does, is no end beside one that says "to".
  const saysTo = heads.some((head) => has(head, "to") && endNamed(head) === "to");
  const ends = heads.map((head) =>
    has(head, "question") || (saysTo && endsIn(head).length === 0) ? undefined : endNamed(head),
  );
  // Beside a column of squares, "Ladder" means "ladder to", unless a column says where every jump leads.
  const isLed = heads.some((head, column) => ends[column] && !typeIn(head));
  if (squareColumn < 0 || isLed) return ends;
  const namesOnlyJump = (head: Token[]) =>
    namesJumps(head) && isOnly(head, "ladder", "snake", "both", "jump", "motion", "direction");
  return heads.map((head, column) => ends[column] ?? (namesOnlyJump(head) ? "to" : undefined));
}

function groupsOf(heads: Token[][], above: string[], squareColumn: number): Group[] {
  const ends = endsOf(heads, squareColumn);
  const merged = above.length > 1 ? above.map(wordsOf) : [];
  const groups: Group[] = [];
  let mergedType: JumpType | undefined;
  for (const [column, head] of heads.entries()) {
    mergedType = typeIn(merged[column], mergedType);
    const label = typeIn(head, mergedType);
    const end = ends[column];
    if (!end || column === squareColumn) continue;
    const half = groups.find(
      (group) =>
        group.columns.size === 1 &&
        !group.columns.has(end) &&
        group.label === (label ?? group.label),
    );
    if (half) {
      half.columns.set(end, column);
      half.isUnderstood &&= isUnderstood(head);
    } else
      groups.push({ columns: new Map([[end, column]]), label, isUnderstood: isUnderstood(head) });
  }
  // "Square" is where each jump starts, if nothing else says so.
  for (const { columns } of groups)
    if (columns.size === 1 && !columns.has("from") && squareColumn >= 0)
      columns.set("from", squareColumn);
  return groups.filter(({ columns }) => columns.size === 2);
}

/** Undefined if the row is not a table's heading. `above` is the row before, which may hold merged cells. */
export function headerOf(cells: string[], above: string[] = []): Header | undefined {
  if (cells.length < 2 || cells.length > MAX_COLUMNS) return undefined;
  if (cells.some((cell) => HOLDS_DATA.test(cell))) return undefined;
  const heads = cells.map(wordsOf);
  // "Start 1, End 1" is a heading, and "bottom on 8, top on 26" is not.
  const numbers = heads
    .filter((head) => !has(head, "question"))
    .flat()
    .filter(isNumber);
  if (new Set(numbers.map(({ text }) => text)).size > cells.length / 2) return undefined;

  const landing = heads.findIndex((head) => has(head, "at") && isOnly(head, "motion", "at"));
  const named = columnOf(heads, "square", "motion", "at");
  const squareColumn = named < 0 ? landing : named;
  const textColumn = columnOf(
    heads.map((head, column) => (column === squareColumn ? [] : head.filter(isNoEnd))),
    "question",
  );
  const groups = groupsOf(heads, heads.some(endNamed) ? above : [], squareColumn);
  const hasGroups = groups.length > 0;
  const labels = heads.map((head) =>
    !hasGroups && head.filter(isWord).length <= 3 ? typeIn(head) : undefined,
  );
  const hasStart = squareColumn >= 0 || heads.some(endNamed);
  const hasDistances =
    !hasGroups && hasStart && heads.some((head) => isOnly(head, "distance", "motion"));
  const hasLists = labels.includes("ladder") && labels.includes("snake");
  // "Pick a square, answer the question" heads nothing.
  const hasTexts = textColumn >= 0 && squareColumn >= 0 && !cells.some((cell) => CLAUSE.test(cell));
  if (!hasGroups && !hasDistances && !hasLists && !hasTexts) return undefined;
  const typeColumn = heads.findIndex(
    (head, column) =>
      !groups.some(({ columns }) => columns.get("to") === column) &&
      (isOnly(head, "type", "jump", "both") || (has(head, "both") && !endNamed(head))),
  );
  return { groups, labels, typeColumn, squareColumn, textColumn, hasDistances };
}

/** "Ladders: 3-22, 8-30, 9-31" is no row of a table. */
export const isListOfPairs = (cells: string[]) => cells.every((cell) => TWO_NUMBERS.test(cell));

/** Whether a row that is no board's heading heads some other table: marks, a timetable or a quiz. */
export function headsOtherTable(cells: string[], below: string[]): boolean {
  if (cells.length < FEWEST_OTHER_COLUMNS || cells.length > MAX_COLUMNS) return false;
  const headings = cells.filter((cell) => cell.trim());
  // The corner above the rows' own names is often left empty.
  const least = FEWEST_OTHER_COLUMNS - (cells[0]?.trim() ? 0 : 1);
  return (
    headings.length >= least &&
    below.filter((cell) => cell.trim()).length >= FEWEST_OTHER_COLUMNS &&
    !isListOfPairs(below) &&
    headings.every((cell) => OTHER_HEADING.test(cell) && !CLAUSE.test(cell)) &&
    !headings.some((cell) => typeIn(wordsOf(cell)))
  );
}
