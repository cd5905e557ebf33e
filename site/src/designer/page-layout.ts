import { anchorOf, between, CELL, cornerOf, distance } from "../../../api/drawing/geometry.ts";
import { linesOn } from "../../../api/drawing/squares.ts";
import { jumpsOf } from "../../../api/engine/board.ts";
import type { Board } from "../api/types.ts";

/** What a square shows when its text is in the list. */
const SEE_THE_LIST = "?";
/** From a jump's middle line to its edge, with a snake's bends. */
const JUMP_REACH = CELL / 4;
/** A list of more lines than this, in two columns, would shrink the board, and has its own page. */
const MOST_LINES_UNDER_BOARD = 10;
const CHARACTERS_IN_A_LINE = 45;

/** Whether a snake or a ladder runs through the part of a square that holds its text. */
function isCrossed(board: Board, square: number): boolean {
  const { x, y } = cornerOf(board, square);
  return jumpsOf(board).some(({ from, to }) => {
    const [start, end] = [anchorOf(board, from), anchorOf(board, to)];
    const steps = Math.ceil(distance(start, end) / JUMP_REACH);
    const path = Array.from({ length: steps + 1 }, (_, step) => between(start, end, step / steps));
    return path.some(
      (point) =>
        Math.abs(point.x - x - CELL / 2) < CELL / 2 + JUMP_REACH &&
        point.y > y + CELL * 0.4 - JUMP_REACH / 2 &&
        point.y < y + CELL + JUMP_REACH / 2,
    );
  });
}

/** The board as it is printed, and the texts that are listed because a square cannot show them well. */
export function pageLayoutOf(board: Board) {
  const listed = board.squares.filter((special) => {
    const { isCut, lines } = linesOn(board, special);
    return isCut || (lines.length > 1 && isCrossed(board, special.square));
  });
  const squares = board.squares.map((special) =>
    listed.includes(special) ? { ...special, text: SEE_THE_LIST } : special,
  );
  const lines = listed.reduce(
    (sum, { text = "" }) => sum + Math.ceil(text.length / CHARACTERS_IN_A_LINE),
    0,
  );
  return { drawn: { ...board, squares }, listed, hasSecondPage: lines > MOST_LINES_UNDER_BOARD };
}
