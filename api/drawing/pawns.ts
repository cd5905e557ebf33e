import { type Color, colorOf } from "../engine/seats.ts";
import {
  anchorOf,
  CELL,
  coordinates,
  cornerOf,
  extentOf,
  type Grid,
  hasText,
  type Point,
} from "./geometry.ts";

export const PAWN_RADIUS = 31;
/** On a square with text, pawns line up along the top, clear of it. */
const ABOVE_TEXT = { bottom: 36, most: 48 };
/** An effect's icon has the top right corner. */
const ICON_WIDTH = 30;

/** Each colour has an emblem of its own, so that colour is never the only cue. */
export const PAWN_STYLES: Record<Color, { fill: string; emblem: string; path: string }> = {
  red: { fill: "#d92b2b", emblem: "heart", path: "M0 16C-28-3-10-24 0-8C10-24 28-3 0 16" },
  blue: {
    fill: "#1f66d6",
    emblem: "star",
    path: "M0-18l5 12 13 1-10 8 3 13-11-7-11 7 3-13-10-8 13-1z",
  },
  green: { fill: "#15803d", emblem: "triangle", path: "M0-17l15 27h-30z" },
  yellow: { fill: "#f6c514", emblem: "square", path: "M-12-12h24v24h-24z" },
  purple: { fill: "#7c3aed", emblem: "diamond", path: "M0-18l13 18-13 18-13-18z" },
  orange: {
    fill: "#d9600b",
    emblem: "cross",
    path: "M-5-16h10v11h11v10h-11v11h-10v-11h-11v-10h11z",
  },
  teal: { fill: "#0d8585", emblem: "moon", path: "M6-15a16 16 0 1 0 9 21a14 14 0 0 1-9-21" },
  pink: { fill: "#d63384", emblem: "dot", path: "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0" },
};

export interface Place extends Point {
  scale: number;
}

/** A pawn, centred on the origin. */
export function pawnSvg(seat: number, isOutline = false): string {
  const color = colorOf(seat);
  const { fill, path } = PAWN_STYLES[color];
  if (isOutline)
    return `<circle r="${PAWN_RADIUS - 2}" fill="#fff" stroke="#000" stroke-width="4"/><path d="${path}" fill="#000"/>`;
  return (
    `<circle r="${PAWN_RADIUS - 1}" fill="#fff" stroke="#20242c" stroke-width="2"/><circle r="${PAWN_RADIUS - 5}" fill="${fill}"/>` +
    `<path d="${path}" fill="${color === "yellow" ? "#20242c" : "#fff"}"/>`
  );
}

/** Where each seat's pawn stands. Pawns that share a square shrink until none hides another. */
export function placesOf(grid: Grid, positions: number[]): Place[] {
  return positions.map((square, seat) => {
    const sharing = positions.filter((other) => other === square).length;
    const order = positions.slice(0, seat).filter((other) => other === square).length;
    const corner = cornerOf(grid, square);
    const diameter = 2 * PAWN_RADIUS + 2;
    if (hasText(grid, square)) {
      const hasIcon = grid.squares?.some((special) => special.square === square && special.effect);
      const width = hasIcon ? CELL - ICON_WIDTH : CELL;
      const size = Math.min(ABOVE_TEXT.most, width / sharing);
      const x = corner.x + width - size * (order + 0.5);
      return { x, y: corner.y + ABOVE_TEXT.bottom - size / 2, scale: size / diameter };
    }
    if (sharing === 1) return { ...anchorOf(grid, square), scale: 1 };
    // The tray is as wide as the board. In a square, the top is left for its number.
    const width =
      square === 0 ? Math.min(grid.columns * CELL, sharing * (diameter + 6) + 40) : CELL - 2;
    const height = CELL * 0.68;
    const sizeWith = (rows: number) =>
      Math.min(diameter, height / rows, width / Math.ceil(sharing / rows));
    const rows = sizeWith(2) > sizeWith(1) ? 2 : 1;
    const perRow = Math.ceil(sharing / rows);
    return {
      x: corner.x + 1 + width / 2 + ((order % perRow) - (perRow - 1) / 2) * sizeWith(rows),
      y: corner.y + CELL * 0.65 + (Math.floor(order / perRow) - (rows - 1) / 2) * sizeWith(rows),
      scale: sizeWith(rows) / diameter,
    };
  });
}

export const placedPawnSvg = ({ x, y, scale }: Place, seat: number, isOutline: boolean) =>
  `<g transform="translate(${coordinates({ x, y })}) scale(${scale.toFixed(2)})">${pawnSvg(seat, isOutline)}</g>`;

/** Each pawn as a small picture of its own, to lay over the empty board drawn at `pixels`. */
export function pawnPatches(
  grid: Grid,
  positions: number[],
  pixels: { width: number; height: number },
  isOutline: boolean,
): { svg: string; left: number; top: number }[] {
  const extent = extentOf(grid);
  const scale = Math.max(pixels.width, pixels.height) / Math.max(extent.width, extent.height);
  const side = Math.min(Math.ceil(2 * PAWN_RADIUS * scale) + 2, pixels.width, pixels.height);
  const edge = (centre: number, length: number) =>
    Math.max(0, Math.min(Math.round(centre * scale - side / 2), length - side));
  return placesOf(grid, positions).map((place, seat) => {
    const left = edge(place.x, pixels.width);
    const top = edge(place.y, pixels.height);
    const viewBox = [left, top, side, side].map((length) => length / scale).join(" ");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="${viewBox}">${placedPawnSvg(place, seat, isOutline)}</svg>`;
    return { svg, left, top };
  });
}
