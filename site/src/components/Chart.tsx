import { scaleLinear } from "d3-scale";
import { area, curveStep, line } from "d3-shape";
import { t } from "../language.ts";
import { decimal, percent } from "../views/format.ts";

/** `[n]` is the chance of taking exactly n. */
export interface Series {
  chances: number[];
  label?: string;
}

interface Props {
  unit: "rounds" | "turns";
  curve: Series;
  /** Without them, the area under a lone curve is filled. */
  bars?: Series;
  dashed?: Series;
  /** Shows the chance of taking n or fewer. */
  isCumulative?: boolean;
}

export function runningTotals(chances: number[]): number[] {
  let sum = 0;
  return chances.map((chance) => {
    sum += chance;
    return sum;
  });
}

const overBy = ({ chances }: Series, share: number) =>
  runningTotals(chances).findLastIndex((chance) => chance < share) + 1;

/** The plot stretches to fit, and its labels are HTML, so that they stay legible on a phone. */
export function Chart({ unit, curve, bars, dashed, isCumulative }: Props) {
  const curves = dashed ? [curve, dashed] : [curve];
  const last = Math.max(4, ...curves.map((series) => overBy(series, 0.99)));
  function pointsOf({ chances }: Series): number[] {
    const shown = Array.from({ length: last + 1 }, (_, count) => chances[count] ?? 0);
    return isCumulative ? runningTotals(shown) : shown;
  }
  const filled = bars ?? (dashed ? undefined : curve);
  const highest = Math.max(...[...curves, bars ?? curve].flatMap(pointsOf));
  const x = scaleLinear([0, last], [0, 100]);
  const y = scaleLinear([0, Math.min(1, highest)], [100, 0]).nice(4);
  const across = (_: number, count: number) => x(count);
  const pathOf = (series: Series) => line(across, y).digits(2)(pointsOf(series)) ?? "";
  const title = t(isCumulative ? `figures.within.${unit}` : `figures.exactly.${unit}`);
  const summaries = curves.map((series) =>
    t("figures.summary", { half: overBy(series, 0.5), most: overBy(series, 0.9) }),
  );
  const ticks = y.ticks(4);
  // As many decimal places as it takes to tell one tick from the next.
  const digits = Math.max(0, Math.ceil(-Math.log10((ticks[1] ?? 1) * 100)));
  const grid = ticks.map((tick) => `M0 ${y(tick)}H100`);
  return (
    <figure class="chart not-content">
      <div
        class="plot"
        role="img"
        aria-label={t("figures.chart", { title, summaries: summaries.join(" ") })}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={grid.join("")} />
          {filled && (
            <path
              class="bars"
              d={area(across, 100, y).curve(curveStep).digits(2)(pointsOf(filled)) ?? ""}
            />
          )}
          <path class="curve" d={pathOf(curve)} />
          {dashed && <path class="curve dashed" d={pathOf(dashed)} />}
        </svg>
        {ticks.map((tick) => (
          <span key={`y${tick}`} class="y" style={{ top: `${y(tick)}%` }}>
            {percent(tick, digits)}
          </span>
        ))}
        {x
          .ticks(6)
          .filter(Number.isInteger)
          .map((tick) => (
            <span key={`x${tick}`} class="x" style={{ left: `${x(tick)}%` }}>
              {decimal(tick)}
            </span>
          ))}
      </div>
      <figcaption>
        <span>{title}</span>
        {(bars || dashed) && <bdi class="key-curve">{curve.label}</bdi>}
        {bars && <bdi class="key-bars">{bars.label}</bdi>}
        {dashed && <bdi class="key-dashed">{dashed.label}</bdi>}
      </figcaption>
    </figure>
  );
}
