import type { Board } from "../engine/board.ts";

export const CELL = 100;
export const MARGIN = 14;

export interface Point {
  x: number;
  y: number;
}

export type Grid = Pick<Board, "size" | "columns"> & Partial<Pick<Board, "squares">>;

export const hasText = ({ squares }: Grid, square: number) =>
  squares?.some((special) => special.square === square && special.text) ?? false;

export const rowsOf = ({ size, columns }: Grid) => Math.ceil(size / columns);

/** Below the bottom row is a tray, where pawns wait off the board. */
export function extentOf(grid: Grid): { width: number; height: number } {
  return {
    width: grid.columns * CELL + 2 * MARGIN,
    height: (rowsOf(grid) + 1) * CELL + 2 * MARGIN,
  };
}

/** Rows zigzag up from the bottom left. Square 0 is in the tray, under square 1. */
export function cornerOf(grid: Grid, square: number): Point {
  const row = Math.floor((square - 1) / grid.columns);
  const along = square === 0 ? 0 : (square - 1) % grid.columns;
  const column = row % 2 === 1 ? grid.columns - 1 - along : along;
  return { x: MARGIN + column * CELL, y: MARGIN + (rowsOf(grid) - 1 - row) * CELL };
}

/** Where pawns stand and jumps end: off centre, to keep clear of the square's number and its text. */
export function anchorOf(grid: Grid, square: number): Point {
  const { x, y } = cornerOf(grid, square);
  if (hasText(grid, square)) return { x: x + CELL * 0.74, y: y + CELL * 0.26 };
  return { x: x + CELL * 0.56, y: y + CELL * 0.64 };
}

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

export const degreesTowards = (a: Point, b: Point) =>
  Math.round((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI);

/** A point `along` the way from a to b (0 to 1), moved `aside` at a right angle. */
export function between(a: Point, b: Point, along: number, aside = 0): Point {
  const length = distance(a, b) || 1;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return {
    x: a.x + dx * along - (dy / length) * aside,
    y: a.y + dy * along + (dx / length) * aside,
  };
}

export const coordinates = ({ x, y }: Point) => `${Math.round(x)} ${Math.round(y)}`;
