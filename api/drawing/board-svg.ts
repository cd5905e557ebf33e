import { type Board, jumpsOf } from "../engine/board.ts";
import { colorIn } from "../languages/narration.ts";
import type { Words } from "../languages/words.ts";
import {
  anchorOf,
  CELL,
  coordinates,
  cornerOf,
  distance,
  extentOf,
  hasText,
  MARGIN,
} from "./geometry.ts";
import { ladderSvg, snakeSvg } from "./jumps.ts";
import { type Legend, legendHeight, legendSvg, routeSvg } from "./legend.ts";
import { placedPawnSvg, placesOf } from "./pawns.ts";
import { EFFECT_ICONS, specialSquaresSvg } from "./squares.ts";
import { escapeText, widthOf } from "./text.ts";

export const MAX_PICTURE_PIXELS = 2048;
/** The font that a PNG's text is mostly in. */
const PICTURE_FONT = "DejaVu Sans";

const COLOR = {
  ink: "#2b2a33",
  frame: "#1d5c54",
  onFrame: "#d6efe9",
  lines: "#dcc79a",
  paper: "#fffaf0",
  even: "#f7e9c8",
  ladder: "#cdebc3",
  snake: "#fbd3cb",
  finish: "#ffd75e",
};
const OUTLINE = {
  ...COLOR,
  ink: "#000",
  frame: "#fff",
  onFrame: "#000",
  lines: "#000",
  paper: "#fff",
};

export interface Picture {
  board: Board;
  title: string;
  /** By seat. */
  positions?: number[];
  /** By square: colours to use in place of the usual ones. Jumps then fade, to let them show. */
  fills?: string[];
  style?: "outline";
  /** In pixels. */
  width?: number;
  legend?: Legend;
}

/** In the drawing's own units, and in pixels. */
export function sizeOf({ board, legend, width: asked }: Picture) {
  const { width, height: boardHeight } = extentOf(board);
  const height = boardHeight + (legend ? legendHeight(legend, width) : 0);
  const scale = Math.min((asked ?? width) / width, MAX_PICTURE_PIXELS / Math.max(width, height));
  const scaled = (units: number) => Math.max(1, Math.round(units * scale));
  return { width, height, pixels: { width: scaled(width), height: scaled(height) } };
}

export function boardSvg(picture: Picture, t: Words): string {
  const { board, title, positions = [], legend } = picture;
  const isOutline = picture.style === "outline";
  const { ink, frame, onFrame, lines, paper } = isOutline ? OUTLINE : COLOR;
  const inks = { ink, paper, isOutline };
  const fillOf = isOutline ? () => paper : squareFills(board, picture.fills);
  const extent = extentOf(board);
  const { width, height, pixels } = sizeOf(picture);
  const squares = Array.from({ length: board.size }, (_, index) => index + 1);
  const weight = jumpWeight(board);
  const tray = cornerOf(board, 0);
  const trayWord = t("picture.tray");
  const traySize = Math.min(21, Math.floor((CELL - 8) / widthOf(trayWord)));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${pixels.width}" height="${pixels.height}" viewBox="0 0 ${width} ${height}" font-family="'${PICTURE_FONT}', Verdana, sans-serif" font-weight="700">`,
    `<title>${escapeText(title)}</title><desc>${escapeText(describe(board, positions, t))}</desc>`,
    `<rect width="${width}" height="${height}" rx="${MARGIN * 1.5}" fill="${frame}"/>`,
    `<g stroke="${lines}" stroke-width="1.5">${cells(board, squares, fillOf)}</g>`,
    finishFlag(board, ink),
    `<g${picture.fills ? ' opacity="0.3"' : ""}>`,
    ...board.ladders.map((ladder) => ladderSvg(board, ladder, weight, isOutline)),
    // Highest first, so that no body covers a head further down.
    ...board.snakes
      .map((snake, index) => snakeSvg(board, snake, index, weight, isOutline))
      .reverse(),
    "</g>",
    legend ? routeSvg(board, legend, inks) : "",
    // Numbers go on top, each with a halo, so that no snake or ladder can hide one.
    `<g font-size="30" fill="${ink}" stroke="${paper}" stroke-width="7" stroke-linejoin="round" paint-order="stroke">`,
    ...squares.map((square) => {
      const { x, y } = cornerOf(board, square);
      return `<text x="${x + 6}" y="${y + 30}">${square}</text>`;
    }),
    `<text x="${tray.x + 8}" y="${tray.y + 27}" font-size="${traySize}" fill="${onFrame}" stroke="${frame}">${escapeText(trayWord)}</text>`,
    "</g>",
    specialSquaresSvg(board, { ink, ground: fillOf, icon: isOutline ? ink : undefined }),
    ...placesOf(board, positions).map((place, seat) => placedPawnSvg(place, seat, isOutline)),
    legend ? legendSvg(legend, positions, extent, inks, t) : "",
    "</svg>",
  ].join("");
}

function squareFills(board: Board, fills: string[] | undefined): (square: number) => string {
  const marked = new Map(jumpsOf(board).map(({ from, type }) => [from, COLOR[type]])).set(
    board.size,
    COLOR.finish,
  );
  for (const { square, effect } of board.squares)
    if (effect) marked.set(square, EFFECT_ICONS[effect].tint);
  return (square) =>
    fills?.[square] ?? marked.get(square) ?? (square % 2 === 1 ? COLOR.paper : COLOR.even);
}

function cells(board: Board, squares: number[], fillOf: (square: number) => string): string {
  return squares
    .map((square) => {
      const { x, y } = cornerOf(board, square);
      return `<rect x="${x}" y="${y}" width="${CELL}" height="${CELL}" fill="${fillOf(square)}"/>`;
    })
    .join("");
}

function finishFlag(board: Board, ink: string): string {
  // Text leaves it only the corner.
  const scale = hasText(board, board.size) ? " scale(.6)" : "";
  return `<g transform="translate(${coordinates(anchorOf(board, board.size))})${scale}" stroke="${ink}" stroke-width="3" stroke-linejoin="round"><path d="M-18 28v-50" stroke-linecap="round"/><path d="M-18-22h42v28h-42z" fill="#fff"/><path d="M-18-22h14v14h14v-14h14v14h-14v14h-14v-14h-14z" fill="${ink}" stroke="none"/></g>`;
}

/** 1 on an ordinary board, and less as jumps cover more of it. */
function jumpWeight(board: Board): number {
  const length = jumpsOf(board).reduce(
    (sum, { from, to }) => sum + distance(anchorOf(board, from), anchorOf(board, to)),
    0,
  );
  return Math.max(0.4, Math.min(1, Math.sqrt((board.size * CELL * 0.8) / length)));
}

function describe(board: Board, positions: number[], t: Words): string {
  return [
    t("picture.size", { size: board.size }),
    ...positions.map((square, seat) => t("picture.pawn", { name: colorIn(t, seat), square })),
    ...jumpsOf(board).map(({ type, from, to }) => t(`picture.${type}`, { from, to })),
    ...board.squares.flatMap(({ square, text, effect }) => [
      ...(effect ? [t("picture.special", { square, effect: t(`picture.effect.${effect}`) })] : []),
      ...(text ? [t("picture.says", { square, text })] : []),
    ]),
  ].join(" ");
}
