import { type Grid, rowsOf } from "../drawing/geometry.ts";
import type { JumpType } from "../engine/board.ts";
import { type Line, lineOf, tidyBeside } from "./tidy.ts";

const TRIES = 200;
/** Longer jumps would cross too many others. */
const MOST_ROWS = 9;
const MOST_COLUMNS = 3;

/** From 0 up to 1. */
export type Random = () => number;

/** A jump that is wanted. Each has a stretch of the board to start in, which spreads them out. */
export interface Slot {
  type: JumpType;
  /** Where that stretch begins and how long it is, as shares of the board. */
  first: number;
  share: number;
}

export const slotsFor = (type: JumpType, count: number): Slot[] =>
  Array.from({ length: count }, (_, index) => ({ type, first: index / count, share: 1 / count }));

/** A tidy place for one jump. A `stretch` over 1 favours long ones, and under 1 short ones. */
export function place(
  grid: Grid,
  slot: Slot,
  others: Line[],
  options: { total: number; stretch: number; random: Random },
): Line | undefined {
  const { size, columns } = grid;
  const { total, stretch, random } = options;
  const isTidy = tidyBeside(grid, others, total);
  const isLadder = slot.type === "ladder";
  const rows = rowsOf(grid);
  // A ladder cannot start in the top row, nor a snake in the bottom one.
  const [lowest, starts] = isLadder ? [1, (rows - 1) * columns] : [columns + 1, size - columns];
  for (let tries = 0; tries < TRIES && rows > 1; tries++) {
    // On a crowded board it looks further and further afield.
    const slack = (random() - 0.5) * (tries / TRIES) ** 2 * 2;
    const from = lowest + Math.floor((slot.first + slot.share * random() + slack) * starts);
    const row = Math.floor((from - 1) / columns);
    const room = Math.min(isLadder ? rows - 1 - row : row, MOST_ROWS);
    if (from < 1 || room < 1) continue;
    const climb = 1 + Math.floor(random() ** (1.6 / stretch) * room);
    const toRow = isLadder ? row + climb : row - climb;
    const reach = Math.min(2 * climb, MOST_COLUMNS);
    const column =
      lineOf(grid, { from, to: from }).start.x + Math.floor(random() * (2 * reach + 1)) - reach;
    if (column < 0 || column >= columns) continue;
    const to = toRow * columns + 1 + (toRow % 2 === 0 ? column : columns - 1 - column);
    const line = lineOf(grid, { from, to });
    if (isTidy(line)) return line;
  }
  return undefined;
}
