import { scaleLinear } from "d3-scale";
import { capitalised, decimal } from "../views/format.ts";
import { html, table } from "../views/markup.ts";
import { boardPicture } from "../views/pictures.ts";
import type { Report } from "./report.ts";

/** It darkens steadily, so it reads in grey too. */
const HEAT = ["#fffaf0", "#fbc75a", "#d9480f"];
const MOST_JUMPS = 20;

export function heatMap({ variant, chosen }: Report) {
  const { squares } = chosen.exact;
  const busiest = squares.reduce((a, b) => (b.meanLandings > a.meanLandings ? b : a));
  const most = busiest.meanLandings;
  const heat = scaleLinear([0, most / 2, most], HEAT);
  const fills = squares.map(({ meanLandings }) => heat(meanLandings));
  const rows = squares.map(({ square, meanLandings, meanTurnsLeft }) => [
    square,
    decimal(meanLandings, 2),
    meanTurnsLeft === null ? "–" : decimal(meanTurnsLeft, 1),
  ]);
  return html`<p>The darker a square, the more often a pawn lands on it. The busiest is
      ${busiest.square}, with ${decimal(most, 2)} landings a run.</p>
    ${boardPicture({ board: variant.board, title: `Heat map of ${variant.name}`, fills })}
    <p class="heat-key quiet">0 <span style="background:linear-gradient(90deg,${HEAT.join()})"></span> ${decimal(most, 2)}</p>
    <details><summary>Every square, in figures</summary>
      ${table("Every square", ["Square", "Landings", "Turns left"], rows)}
    </details>`;
}

export function weightiestJumps({ chosen }: Report) {
  const { jumps } = chosen.exact;
  if (jumps.length === 0) return html`<p>This board has no snakes and no ladders.</p>`;
  const rows = jumps
    .map((jump) => ({ ...jump, moved: jump.meanHits * Math.abs(jump.to - jump.from) }))
    .sort((a, b) => b.moved - a.moved)
    .slice(0, MOST_JUMPS)
    .map(({ type, from, to, meanHits, moved }) => [
      `${capitalised(type)} ${from} → ${to}`,
      decimal(meanHits, 2),
      `${type === "ladder" ? "+" : "−"}${decimal(moved, 1)}`,
    ]);
  return html`<p>Ranked by the squares that each gives or takes in an average run: its length, times
      how often it is met.${jumps.length > MOST_JUMPS && ` These are the first ${MOST_JUMPS}.`}</p>
    ${table("Snakes and ladders, ranked", ["Jump", "Times met", "Squares"], rows)}`;
}
