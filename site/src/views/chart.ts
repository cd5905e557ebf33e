import { scaleLinear } from "d3-scale";
import { area, curveStep, line } from "d3-shape";
import type { Solo } from "../api/types.ts";
import { html, type Markup } from "./markup.ts";

/**
 * How many turns a run takes: the exact line over the simulated bars. The plot stretches to fit,
 * and its labels are HTML, so that they stay legible on a phone.
 */
export function lengthChart(exact: Solo, simulated?: Solo): Markup {
  const { mode, median, p90, p99 } = exact.turns;
  const lastTurn = Math.min(Math.max(p99, 4), Math.max(exact.distribution.length - 1, 4));
  const chancesOf = ({ distribution }: Solo) =>
    Array.from({ length: lastTurn + 1 }, (_, turns) => distribution[turns] ?? 0);
  const highest = Math.max(...chancesOf(exact), ...(simulated ? chancesOf(simulated) : []));
  const x = scaleLinear([0, lastTurn], [0, 100]);
  const y = scaleLinear([0, highest], [100, 0]).nice(4);
  const turnsAt = (_: number, turns: number) => x(turns);
  const curve = line(turnsAt, y).digits(2)(chancesOf(exact));
  const bars = area(turnsAt, 100, y).curve(curveStep).digits(2)(chancesOf(simulated ?? exact));
  const yLabel = y.tickFormat(4, "%");
  const gridLines = y.ticks(4).map((tick) => `M0 ${y(tick)}H100`);
  const summary = `The chance of finishing in each number of turns. It peaks at ${mode}. Half of all runs are over by ${median}, and nine in ten by ${p90}.`;

  return html`<figure class="chart not-content">
    <div class="plot" role="img" aria-label="${summary}">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="grid" d="${gridLines.join("")}"/>
        <path class="bars" d="${bars}"/>
        <path class="curve" d="${curve}"/>
      </svg>
      ${y.ticks(4).map((tick) => html`<span class="y" style="top:${y(tick)}%">${yLabel(tick)}</span>`)}
      ${x
        .ticks(6)
        .filter(Number.isInteger)
        .map((tick) => html`<span class="x" style="left:${x(tick)}%">${tick}</span>`)}
    </div>
    <figcaption>
      <span>Chance of finishing in exactly this many turns</span>
      ${simulated && html`<span class="key-curve">Exact</span><span class="key-bars">Simulated</span>`}
    </figcaption>
  </figure>`;
}
