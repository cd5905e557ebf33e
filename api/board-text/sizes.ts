import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from "../engine/board.ts";
import { type Extent, type Findings, fail, type Measure } from "./findings.ts";
import { type Phrase, phraseOf } from "./pairs.ts";
import { isSentence } from "./sentences.ts";
import {
  has,
  hasOnly,
  is,
  isNumber,
  isUnderstood,
  isWord,
  namesOne,
  type Token,
} from "./tokens.ts";

export interface Measurement {
  measure: Measure;
  number: Token;
  /** A doubtful one gives way to anything that disagrees with it. */
  isDoubtful?: boolean;
}

/** Fewer squares than this, in a sentence, are a distance. */
const FEWEST_IN_PROSE = 9;
/** A sentence with more numbers than this is about something else. */
const MOST_IN_A_GOAL = 4;

/** What a key or a label measures, such as `TOTAL_SQUARES`. Not `cellSize`, nor `square`. */
export function measureOf(label: Token[]): Measure | undefined {
  const words = label.filter(
    (token) => isWord(token) && !is(token, "filler", "board", "from", "no"),
  );
  const [noun, other] = words.filter((token) => !is(token, "last", "total"));
  if (is(noun, "side") && (!other || is(other, "distance"))) return "side";
  if (!noun || other) return undefined;
  if (noun.kind === "size" || noun.kind === "rows" || noun.kind === "columns") return noun.kind;
  return is(noun, "square") && (noun.isPlural || words.length > 1) ? "squares" : undefined;
}

/** "rows: 9, columns: 10", or "BOARD_SIZE = (8, 7)". */
function settingsIn(tokens: Token[]): Measurement[] | undefined {
  const { numbers, gaps } = phraseOf(tokens);
  if (!hasOnly(numbers, "number") || !hasOnly((gaps.at(-1) ?? []).filter(isWord), "square"))
    return undefined;
  const [across, down, third] = numbers;
  const isGrid = measureOf(gaps[0] ?? []) === "size" && is(gaps[1]?.[0], "comma", "by");
  if (isGrid && across && down && !third) return gridOf(across, down);
  const settings = numbers.flatMap((number, index) => {
    const measure = measureOf(gaps[index] ?? []);
    return measure ? { measure, number } : [];
  });
  return settings.length === numbers.length ? settings : undefined;
}

const gridOf = (across: Token, down: Token): Measurement[] => [
  { measure: "columns", number: across },
  { measure: "rows", number: down },
];

/** "A 6x6 board", "5 rows of 6", or "5 rows and 6 columns". */
function gridIn(tokens: Token[], isAboutBoard: boolean): Measurement[] {
  const numberBefore = (kind: Token["kind"]) =>
    tokens.findIndex((token, index) => is(token, "number") && is(tokens[index + 1], kind));
  const by = numberBefore("by");
  const [across, , down, unit] = by < 0 ? [] : tokens.slice(by);
  const isGrid = is(down, "number") && !is(unit, "unit", "equals") && unit?.text !== "in";
  if (across && down && isGrid && (isAboutBoard || tokens.length === 3))
    return Math.max(across.value ?? 0, down.value ?? 0) < 100 ? gridOf(across, down) : [];
  const rowsAt = numberBefore("rows");
  const isRowsOf = is(tokens[rowsAt + 2], "filler", "from") && is(tokens[rowsAt + 3], "number");
  const columns = tokens[numberBefore("columns")] ?? (isRowsOf ? tokens[rowsAt + 3] : undefined);
  const rows = tokens[rowsAt];
  return rows && columns ? gridOf(columns, rows) : [];
}

/** Whether the words before a number make it a place or a distance, as in "go back 10 squares". */
function isPlaceOrDistance(before: Token[], isPlural = false): boolean {
  const endsRange =
    (before.at(-2)?.value ?? MAX_SIZE) < MAX_SIZE && is(before.at(-1), "dash", "to");
  const isPlace =
    is(before.at(-1), "last", "by") || (!isPlural && has(before.slice(-2), "from", "to", "at"));
  return (
    endsRange ||
    isPlace ||
    (!has(before, "board", "has") &&
      has(before.slice(-2), "motion", "direction", "ladder", "snake"))
  );
}

/** "Has 30 squares", "a 30-square board" or "numbered 1 to 30". */
function isCountOfSquares(tokens: Token[], index: number): boolean {
  const before = tokens.slice(Math.max(0, index - 4), index);
  const [noun, next] = tokens.slice(index + (is(tokens[index + 1], "dash") ? 2 : 1), index + 4);
  const endsRangeFromOne = before.at(-2)?.value === 1 && is(before.at(-1), "to", "dash", "atOrTo");
  if (endsRangeFromOne && (has(before, "numbered") || is(noun, "board"))) return true;
  if (is(noun, "numbered") && is(next, "square")) return true;
  // Turkish: "50 kareden oluşur".
  if (before.at(-1)?.followsItsNumber && is(before.at(-1), "from") && is(noun, "has")) return true;
  return (
    is(noun, "square") &&
    !is(next, "number", "direction", "distance") &&
    !isPlaceOrDistance(before, noun?.isPlural)
  );
}

/** In a sentence, squares are also walked, gained and lost. It must be the board that has them. */
function isSaidOfBoard(tokens: Token[], index: number): boolean {
  const near = tokens.slice(Math.max(0, index - 4), index + 4);
  const isOfJump = tokens
    .slice(0, index)
    .some((token, at) => namesOne(token) && !is(tokens[at + 1], "board"));
  const saysNoMore = tokens.filter(isNumber).length === 1 && !has(tokens, "motion");
  return !isOfJump && (saysNoMore || index === 0 || has(near, "has", "board", "both", "numbered"));
}

/** What a statement says of the board's size. */
export function measuresIn(tokens: Token[]): Measurement[] {
  const settings = settingsIn(tokens);
  if (settings) return settings;
  if (has(tokens, "not", "aside")) return [];
  const isAboutBoard =
    has(tokens, "board", "size", "both") ||
    tokens.some((token) => is(token, "square") && token.isPlural);
  const isDoubtful = !has(tokens, "board") && !isUnderstood(tokens);
  const isRunningText = isSentence(phraseOf(tokens));
  const counts = tokens.filter(
    (token, index) =>
      (token.value ?? 0) >= FEWEST_IN_PROSE &&
      isCountOfSquares(tokens, index) &&
      (!isRunningText || isSaidOfBoard(tokens, index)),
  );
  const grid = gridIn(tokens, isAboutBoard);
  const squares = counts
    .filter((number) => !grid.some((side) => side.number === number))
    .map((number): Measurement => ({ measure: "squares", number, isDoubtful }));
  return [...grid, ...squares].length > 0 ? [...grid, ...squares] : goalIn(tokens);
}

/** Whether a number is the last square: "First to reach 60 wins", "the last square, 60", or "Number the grid from 1 to 60". */
function isGoal({ tokens, numbers, gaps }: Phrase, index: number): boolean {
  const lead = gaps[index] ?? [];
  const link = lead.findLast((token) => isWord(token) && !is(token, "square", "filler"));
  if (is(gaps[index + 1]?.[0], "unit")) return false;
  if (is(link, "last")) return has(lead, "square");

  const isAboutStart =
    has(gaps[index - 1] ?? [], "from") &&
    is(tokens.at(-1), "stop") &&
    !has(tokens, "motion", "direction");
  if (numbers[index - 1]?.value === 1 && isAboutStart && has(lead, "and")) return has(lead, "to");
  if (numbers[index - 1]?.value === 1)
    return has(lead, "to", "atOrTo", "dash") && has(tokens, "board", "both");
  if (numbers.length !== 1 || !link || !is(link, "to", "at", "atOrTo")) return false;
  return has(tokens, "wins") || isEndOfBoard(tokens, lead.slice(0, lead.indexOf(link)), link);
}

/** Whether the board is said to end at the number. "Print a board for up to 30" only mentions one. */
function isEndOfBoard(tokens: Token[], beforeLink: Token[], link: Token): boolean {
  const board = beforeLink.findIndex((token) => is(token, "board", "copies"));
  const saidOfBoard = board < 0 ? [] : beforeLink.slice(board + 1);
  const leadsTo = is(link, "to", "atOrTo");
  // "The board goes up to 50".
  if (has(saidOfBoard, "motion")) return leadsTo;
  // "The game ends at 50".
  if (has(saidOfBoard, "to")) return !is(link, "to") && isUnderstood(saidOfBoard);
  // "Board up to 50".
  const saysNothingElse = isUnderstood(tokens) && !has(tokens, "motion", "jump", "from");
  return leadsTo && has(tokens, "board") && saysNothingElse;
}

function goalIn(tokens: Token[]): Measurement[] {
  if (has(tokens, "ladder", "snake", "arrow")) return [];
  const phrase = phraseOf(tokens);
  const number = phrase.numbers
    .slice(0, MOST_IN_A_GOAL)
    .find(({ value = 0 }, index) => value >= FEWEST_IN_PROSE && isGoal(phrase, index));
  return number ? [{ measure: "squares", number, isDoubtful: true }] : [];
}

/** The size that the text gives, in which all that it says must agree, or else the one asked for. */
export function extentOf(findings: Findings, asked: number | undefined): Extent {
  const { size, squares, side, rows, columns } = findings.measures;
  const furthest = findings.furthestSquare();
  // One jump a little past the end is a slip. Jumps far into the size's square show that it is a side.
  const area = (size?.value ?? 0) ** 2;
  const isSide = furthest <= area && furthest > Math.max(2 * Math.sqrt(area), area / 4);
  const edge = side ?? (isSide ? size : undefined);
  const other = edge ? { ...edge, value: edge.value ** 2 } : size;
  const grid = rows && columns && { ...rows, value: rows.value * columns.value };
  const firm = squares ?? other ?? grid;
  const stated = firm ?? findings.likelySize(asked);
  if (firm) findings.likelySize(firm.value);
  const { line, value } = stated ?? { line: 1, value: asked ?? DEFAULT_SIZE };

  if (other && other.value !== value)
    fail(other.line, ["two-sizes", { value: other.value, other: value }]);
  if (value < MIN_SIZE || value > MAX_SIZE)
    fail(line, ["bad-size", { value, min: MIN_SIZE, max: MAX_SIZE }]);
  if (asked !== undefined && asked !== value) {
    fail(line, ["two-sizes", { value, other: asked }], "size");
  }
  if (rows && !stated) fail(rows.line, ["rows-without-columns"]);
  if (columns && (columns.value < 1 || columns.value > value)) {
    if (columns.value < 1) fail(columns.line, ["bad-value.no-columns", { min: 1 }]);
    fail(columns.line, ["too-many-columns", { max: value }]);
  }
  const unstated = asked === undefined ? "default" : "parameter";
  return { size: value, columns: (columns ?? edge)?.value, source: stated ? "text" : unstated };
}
