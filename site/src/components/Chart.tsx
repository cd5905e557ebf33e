import { scaleLinear } from "d3-scale";
import { area, curveStep, line } from "d3-shape";

interface Props {
  unit: "rounds" | "turns";
  /** `[n]` is the chance of taking exactly n. */
  chances: number[];
  /** What the line is, if there are bars beside it. */
  method?: string;
  simulated?: number[];
}

/** The plot stretches to fit, and its labels are HTML, so that they stay legible on a phone. */
export function Chart({ unit, chances, method = "Exact", simulated }: Props) {
  let sum = 0;
  const cumulative = chances.map((chance) => (sum += chance));
  const overBy = (share: number) => cumulative.findLastIndex((chance) => chance < share) + 1;
  const last = Math.max(overBy(0.99), 4);
  const shown = (all: number[]) => Array.from({ length: last + 1 }, (_, count) => all[count] ?? 0);
  const x = scaleLinear([0, last], [0, 100]);
  const y = scaleLinear([0, Math.max(...shown(chances), ...shown(simulated ?? []))], [100, 0]).nice(
    4,
  );
  const across = (_: number, count: number) => x(count);
  const summary = `The chance of taking each number of ${unit}. Half are over by ${overBy(0.5)}, and nine in ten by ${overBy(0.9)}.`;
  return (
    <figure class="chart not-content">
      <div class="plot" role="img" aria-label={summary}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path
            class="grid"
            d={y
              .ticks(4)
              .map((tick) => `M0 ${y(tick)}H100`)
              .join("")}
          />
          <path
            class="bars"
            d={area(across, 100, y).curve(curveStep).digits(2)(shown(simulated ?? chances)) ?? ""}
          />
          <path class="curve" d={line(across, y).digits(2)(shown(chances)) ?? ""} />
        </svg>
        {y.ticks(4).map((tick) => (
          <span key={`y${tick}`} class="y" style={{ top: `${y(tick)}%` }}>
            {y.tickFormat(4, "%")(tick)}
          </span>
        ))}
        {x
          .ticks(6)
          .filter(Number.isInteger)
          .map((tick) => (
            <span key={`x${tick}`} class="x" style={{ left: `${x(tick)}%` }}>
              {tick}
            </span>
          ))}
      </div>
      <figcaption>
        <span>Chance of taking exactly this many {unit}</span>
        {simulated && (
          <>
            <span class="key-curve">{method}</span>
            <span class="key-bars">Simulated</span>
          </>
        )}
      </figcaption>
    </figure>
  );
}
