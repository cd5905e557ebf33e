import type { Board, Effect, SpecialSquare } from "../engine/board.ts";
import { CELL, cornerOf } from "./geometry.ts";
import { escapeText, wrapped } from "./text.ts";

/** Below the square's number. */
const TEXT_BOX = { width: CELL - 8, height: CELL - 38 };
/** Below a snake's head too. */
const SHORT_TEXT_BOX = { ...TEXT_BOX, height: CELL - 54 };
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

export function linesOn({ snakes }: Board, { square, text = "" }: SpecialSquare) {
  return wrapped(text, snakes.some(({ from }) => from === square) ? SHORT_TEXT_BOX : TEXT_BOX);
}

/** Effects and text. They go over the jumps, and each line has a plain ground, so that none crosses it. */
export function specialSquaresSvg(
  board: Board,
  { ink, ground, icon }: { ink: string; ground(square: number): string; icon?: string },
): string {
  if (board.squares.length === 0) return "";
  const marks = board.squares.flatMap((special) => {
    const { square, effect } = special;
    const { x, y } = cornerOf(board, square);
    const { lines, fontSize, lineHeight } = linesOn(board, special);
    const texts = lines.map(({ text, width, squeeze }, index) => {
      const foot = y + BOTTOM - (lines.length - 1 - index) * lineHeight;
      const plate = `<rect x="${Math.round(x + (CELL - width) / 2)}" y="${Math.round(foot - lineHeight)}" width="${Math.round(width)}" height="${Math.ceil(lineHeight)}" rx="5" fill="${ground(square)}"/>`;
      const place = `translate(${x + CELL / 2} ${Math.round(foot - fontSize * 0.25)}) scale(${squeeze.toFixed(2)} 1)`;
      return `${plate}<text transform="${place}" font-size="${fontSize}">${escapeText(text)}</text>`;
    });
    return effect
      ? [
          ...texts,
          `<g transform="translate(${x + CELL - 16} ${y + 17})">${effectSvg(effect, icon)}</g>`,
        ]
      : texts;
  });
  return `<g text-anchor="middle" fill="${ink}">${marks.join("")}</g>`;
}
