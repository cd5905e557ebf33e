import { CELL, cornerOf, type Grid, type Point } from "../drawing/geometry.ts";
import type { Span } from "../engine/board.ts";

const JUMPS_PER_CROSSING = 4;
/** In squares. A hair over half, so that rounding never decides. */
const CLEARANCE = 0.5001;

/** A jump, as a straight line between the centres of its squares. */
export interface Line extends Span {
  start: Point;
  end: Point;
}

export function lineOf(grid: Grid, { from, to }: Span): Line {
  const centre = (square: number) => {
    const { x, y } = cornerOf(grid, square);
    return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
  };
  return { from, to, start: centre(from), end: centre(to) };
}

function distanceTo({ start, end }: Line, { x, y }: Point): number {
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const along = Math.max(
    0,
    Math.min(1, ((x - start.x) * dx + (y - start.y) * dy) / (dx * dx + dy * dy)),
  );
  return Math.hypot(start.x + along * dx - x, start.y + along * dy - y);
}

const clearsEnds = (line: Line, other: Line) =>
  distanceTo(line, other.start) >= CLEARANCE && distanceTo(line, other.end) >= CLEARANCE;

const sideOf = ({ start, end }: Line, { x, y }: Point) =>
  (end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x);

const straddles = (line: Line, other: Line) =>
  sideOf(line, other.start) * sideOf(line, other.end) < 0;

const crossingsWith = (line: Line, others: Line[]) =>
  others.filter((other) => straddles(line, other) && straddles(other, line)).length;

/** Returns the test of whether one more jump keeps these tidy, on a board that is to have `total`. */
export function tidyBeside(grid: Grid, others: Line[], total: number): (line: Line) => boolean {
  const crossings = others.reduce((sum, line) => sum + crossingsWith(line, others), 0) / 2;
  return (line) =>
    Math.min(line.from, line.to) > 1 &&
    Math.max(line.from, line.to) < grid.size &&
    Math.abs(line.end.x - line.start.x) <= 2 * Math.abs(line.end.y - line.start.y) &&
    others.every((other) => clearsEnds(line, other) && clearsEnds(other, line)) &&
    crossings + crossingsWith(line, others) <= total / JUMPS_PER_CROSSING;
}
