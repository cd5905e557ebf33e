import type { Board, Effect } from "../engine/board.ts";
import { CELL, cornerOf } from "./geometry.ts";
import { escapeText, wrapped } from "./text.ts";

/** Below the square's number. */
const TEXT_BOX = { width: CELL - 8, height: CELL - 38 };
const BOTTOM = CELL - 4;

/** Each has a shape of its own, so that colour is never the only cue. */
export const EFFECT_ICONS: Record<Effect, { fill: string; tint: string; path: string }> = {
  "roll-again": { fill: "#1f66d6", tint: "#d5e6fb", path: "M6-3A6.5 6.5 0 1 0 6.5 2M7-8V-2.5H1.5" },
  "miss-turn": { fill: "#6b4a9e", tint: "#e4dcf0", path: "M-3.5-6V6M3.5-6V6" },
};

/** Centred on the origin. */
export function effectSvg(effect: Effect, fill = EFFECT_ICONS[effect].fill): string {
  return `<circle r="13" fill="${fill}" stroke="#fff" stroke-width="2"/><path d="${EFFECT_ICONS[effect].path}" fill="none" stroke="#fff" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export const isCutShort = (text: string) => wrapped(text, TEXT_BOX).isCut;

/** Effects and text. They go over the jumps, and the text has a halo, so that no jump hides them. */
export function specialSquaresSvg(
  board: Board,
  { ink, halo, icon }: { ink: string; halo: string; icon?: string },
): string {
  if (board.squares.length === 0) return "";
  const marks = board.squares.flatMap(({ square, text, effect }) => {
    const { x, y } = cornerOf(board, square);
    const { lines, fontSize, lineHeight } = wrapped(text ?? "", TEXT_BOX);
    // Short text stays at the foot, clear of a snake's head.
    const texts = lines.map((line, index) => {
      const baseline = Math.round(
        y + BOTTOM - fontSize * 0.25 - (lines.length - 1 - index) * lineHeight,
      );
      return `<text x="${x + CELL / 2}" y="${baseline}" font-size="${fontSize}" stroke-width="${Math.round(fontSize * (lines.length > 1 ? 0.3 : 0.42))}">${escapeText(line)}</text>`;
    });
    return effect
      ? [
          ...texts,
          `<g transform="translate(${x + CELL - 16} ${y + 17})">${effectSvg(effect, icon)}</g>`,
        ]
      : texts;
  });
  return `<g text-anchor="middle" fill="${ink}" stroke="${halo}" stroke-linejoin="round" paint-order="stroke">${marks.join("")}</g>`;
}
