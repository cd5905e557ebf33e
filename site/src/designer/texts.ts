import { jumpsOf, MAX_TEXT_LENGTH } from "../../../api/engine/board.ts";
import type { Board } from "../api/types.ts";
import { t } from "../language.ts";
import { makeSums, type SumsWish } from "../quiz/sums.ts";
import type { Draft } from "./draft.ts";

export type Texts = Board["squares"];

/** Where a pawn waits for its next turn: not on a ladder's foot, a snake's head or the finish. */
function restingSquares(board: Board): number[] {
  const starts = new Set(jumpsOf(board).map(({ from }) => from));
  const squares = Array.from({ length: board.size - 1 }, (_, index) => index + 1);
  return squares.filter((square) => !starts.has(square));
}

/** A list's lines on squares, in order or evenly spread, or why they cannot be. */
export function placedList(board: Board, list: string, isSpread: boolean): Texts | string {
  const { size } = board;
  const lines = list
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, " ").trim());
  const long = lines.findIndex((line) => [...line].length > MAX_TEXT_LENGTH);
  const texts = isSpread ? lines.filter(Boolean) : lines;
  const count = texts.length;
  if (!texts.some(Boolean)) return t("designer.list.empty");
  if (long >= 0) return t("designer.list.lineTooLong", { line: long + 1, most: MAX_TEXT_LENGTH });
  if (count > size) return t("designer.list.tooLong", { count, size });
  if (!isSpread || count === size) return texts.map((text, index) => ({ square: index + 1, text }));

  const free = restingSquares(board);
  if (count > free.length) return t("designer.list.tooLongToSpread", { count, free: free.length });
  const squareOf = (index: number) => free[Math.floor(((index + 0.5) * free.length) / count)] ?? 1;
  return texts.map((text, index) => ({ square: squareOf(index), text }));
}

/** One wherever a pawn can rest. If there are too few, they come round again. */
export function sumsFor(board: Board, wish: SumsWish): Texts {
  const squares = restingSquares(board);
  const sums = makeSums(wish, squares.length);
  return squares.map((square, index) => ({ square, text: sums[index % sums.length]?.text }));
}

/** How many squares would lose what they say. */
export function overwrittenBy(texts: Texts, { squares }: Draft): number {
  const next = new Map(texts.map(({ square, text }) => [square, text]));
  return squares.filter(({ square, text }) => text && (next.get(square) ?? text) !== text).length;
}

/** The texts that fit a new board. One that falls where no pawn rests moves to the nearest free square. */
export function carriedOver(squares: Texts, board: Board): Texts {
  const texts = squares.filter(({ square, text }) => text && square <= board.size);
  const resting = restingSquares(board);
  const free = resting.filter((square) => !texts.some((taken) => taken.square === square));
  const moved = texts.map(({ square, text }) => {
    if (square === board.size || resting.includes(square)) return { square, text };
    free.sort((a, b) => Math.abs(a - square) - Math.abs(b - square));
    return { square: free.shift() ?? square, text };
  });
  return moved.sort((a, b) => a.square - b.square);
}
