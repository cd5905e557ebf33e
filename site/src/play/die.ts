import { html } from "../views/markup.ts";

/** By face: which places of a 3 × 3 grid have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** With more than six sides it shows numbers, and before the first roll a question mark. */
export function dieFace(face: number | undefined, sides: number) {
  const pips = face !== undefined && sides <= 6 && PIPS[face];
  const marks = pips
    ? pips.map(
        (place) =>
          html`<circle cx="${16 + (place % 3) * 14}" cy="${16 + Math.floor(place / 3) * 14}" r="5.5"/>`,
      )
    : html`<text x="30" y="41" text-anchor="middle">${face ?? "?"}</text>`;
  return html`<svg viewBox="0 0 60 60"><rect x="1" y="1" width="58" height="58" rx="12"/>${marks}</svg>`;
}
