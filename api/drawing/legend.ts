import type { Move } from "../engine/game.ts";
import { colorOf } from "../engine/seats.ts";
import type { Words } from "../languages/words.ts";
import { anchorOf, coordinates, type Grid } from "./geometry.ts";
import { PAWN_STYLES, pawnSvg } from "./pawns.ts";
import { cutShort, escapeText, widthOf } from "./text.ts";

/** The strip is drawn this wide, and then scaled to the board. */
const WIDTH = 1000;
const ROW = 72;
const FONT_SIZE = 32;
/** Across an entry, from its pawn. */
const WORDS_START = 38;
const STANDING_END = 416;
const GAP = 12;

export interface Legend {
  /** By seat. */
  players: { name: string; place: number | null }[];
  lastMove?: Pick<Move, "seat" | "faces" | "from" | "path" | "jumps" | "to" | "takesBack">;
}

interface Inks {
  ink: string;
  paper: string;
  isOutline: boolean;
}

export const legendHeight = ({ players, lastMove }: Legend, boardWidth: number) =>
  Math.round(
    (((lastMove ? 1 : 0) + Math.ceil(players.length / 2)) * ROW + 24) * (boardWidth / WIDTH),
  );

/** From where the last move began, through every square that it touched. */
export function routeSvg(grid: Grid, { lastMove }: Legend, { ink, isOutline }: Inks): string {
  if (!lastMove) return "";
  const { seat, from, path, jumps, to } = lastMove;
  const points = [from, ...path, ...jumps.map((jump) => jump.to), to].map((square) =>
    coordinates(anchorOf(grid, square)),
  );
  const color = isOutline ? ink : PAWN_STYLES[colorOf(seat)].fill;
  const stops = points.map((point) => `M${point}h.1`).join("");
  const layer = (stroke: string, extra: number) =>
    `<g stroke="${stroke}"><path d="M${points.join("L")}" stroke-width="${7 + extra}"/><path d="${stops}" stroke-width="${20 + extra}"/></g>`;
  return `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${layer("#fff", 7)}${layer(color, 0)}</g>`;
}

export function legendSvg(
  legend: Legend,
  positions: number[],
  below: { width: number; height: number },
  { ink, paper, isOutline }: Inks,
  t: Words,
): string {
  const { players, lastMove } = legend;
  const text = (x: number, words: string, anchor = "start") =>
    `<text x="${x}" y="11" text-anchor="${anchor}">${escapeText(words)}</text>`;
  const entry = (column: number, row: number, seat: number, parts: string[]) =>
    `<g transform="translate(${56 + (column * WIDTH) / 2 - column * 14} ${ROW * (row + 0.5) + 4})"><g transform="scale(.85)">${pawnSvg(seat, isOutline)}</g>${parts.join("")}</g>`;
  const entries = players.map(({ name, place }, seat) => {
    const square = String(positions[seat] || t("picture.start"));
    const standing = place ? `${square}, ${t("picture.place", { place })}` : square;
    const room = (STANDING_END - WORDS_START - GAP) / FONT_SIZE - widthOf(standing);
    const parts = [text(WORDS_START, cutShort(name, room)), text(STANDING_END, standing, "end")];
    return entry(seat % 2, (lastMove ? 1 : 0) + Math.floor(seat / 2), seat, parts);
  });
  if (lastMove) {
    const verb = t(lastMove.takesBack ? "picture.tookBack" : "picture.rolled");
    const diceStart = Math.ceil(WORDS_START + widthOf(verb) * FONT_SIZE + GAP);
    const dice = lastMove.faces.map((face, die) => {
      const x = diceStart + die * 90;
      const width = face > 99 ? 80 : 60;
      return `<rect x="${x}" y="-28" width="${width}" height="56" rx="12" fill="#fff" stroke="${ink}" stroke-width="3"/>${text(x + width / 2, String(face), "middle")}`;
    });
    entries.push(entry(0, 0, lastMove.seat, [text(WORDS_START, verb), ...dice]));
  }
  const panel = `<rect x="14" width="${WIDTH - 28}" height="${legendHeight(legend, WIDTH) - 14}" rx="12" fill="${paper}"/>`;
  return `<g transform="translate(0 ${below.height}) scale(${below.width / WIDTH})" font-size="${FONT_SIZE}" fill="${ink}">${panel}${entries.join("")}</g>`;
}
