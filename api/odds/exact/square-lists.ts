import { runsOf } from "../../engine/board.ts";

export const ascending = (squares: Iterable<number>) => [...squares].sort((a, b) => a - b);

/** "squares 0 to 24, 26 and 31 more" */
export function listSquares(squares: number[]): string {
  const ranges = runsOf(squares);
  const shown = ranges
    .slice(0, 6)
    .map((range) => (range.length > 6 ? `${range[0]} to ${range.at(-1)}` : range.join(", ")));
  const hidden = ranges.slice(6).flat().length;
  return `square${squares.length > 1 ? "s" : ""} ${shown.join(", ")}${hidden > 0 ? ` and ${hidden} more` : ""}`;
}
