import type { JumpType } from "../engine/board.ts";
import {
  type End,
  endNamed,
  endsIn,
  has,
  hasOnly,
  is,
  isUnderstood,
  isWord,
  type Token,
  typeIn,
  wordsOf,
} from "./tokens.ts";

const MAX_COLUMNS = 40;
/** A number that begins a cell, or two in one. The 1 of "Square 1" may be part of a heading. */
const HOLDS_DATA = /(^|[:=])\W*\d|\d\D+\d/;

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

/** A heading that only trails off, as "You meet a" does, is no end beside one that says "to". */
function endsOf(heads: Token[][]): (End | undefined)[] {
  const saysTo = heads.some((head) => has(head, "to") && endNamed(head) === "to");
  return heads.map((head) => (saysTo && endsIn(head).length === 0 ? undefined : endNamed(head)));
}

function groupsOf(heads: Token[][], above: string[], squareColumn: number): Group[] {
  const ends = endsOf(heads);
  const merged = above.length > 1 ? above.map(wordsOf) : [];
  const groups: Group[] = [];
  let mergedType: JumpType | undefined;
  for (const [column, head] of heads.entries()) {
    mergedType = typeIn(merged[column], mergedType);
    const label = typeIn(head, mergedType);
    const end = ends[column];
    if (!end) continue;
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
  // "Start 1, End 1" is a heading, and "bottom on 8, top on 26" is not.
  if (new Set(cells.flatMap((cell) => cell.match(/\p{Nd}+/u) ?? [])).size > cells.length / 2)
    return undefined;
  const heads = cells.map(wordsOf);
  const squareColumn = heads.findIndex(
    (head) => isOnly(head, "square", "motion", "at") && !isOnly(head, "motion"),
  );
  const groups = groupsOf(heads, heads.some(endNamed) ? above : [], squareColumn);
  const hasGroups = groups.length > 0;
  const labels = heads.map((head) =>
    !hasGroups && head.filter(isWord).length <= 3 ? typeIn(head) : undefined,
  );
  const hasStart = squareColumn >= 0 || heads.some(endNamed);
  const hasDistances =
    !hasGroups && hasStart && heads.some((head) => isOnly(head, "distance", "motion"));
  const textColumn = squareColumn < 0 ? -1 : heads.findIndex((head) => isOnly(head, "question"));
  const hasLists = labels.includes("ladder") && labels.includes("snake");
  if (!hasGroups && !hasDistances && !hasLists) return undefined;
  const typeColumn = heads.findIndex(
    (head) => isOnly(head, "type", "jump", "both") || (has(head, "both") && !endNamed(head)),
  );
  return { groups, labels, typeColumn, squareColumn, textColumn, hasDistances };
}
