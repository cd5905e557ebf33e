import { scaleLinear } from "d3-scale";
import { browserUrl } from "../api/client.ts";
import { Board } from "../components/Board.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { allOf, capitalised, counted, decimal } from "../views/format.ts";
import type { Report } from "./report.ts";
import { CsvLink } from "./Tables.tsx";

/** It darkens steadily, so it reads in grey too. */
const HEAT = ["#fffaf0", "#fbc75a", "#d9480f"];
const MOST_JUMPS = 20;

export const heatScale = (most: number) => scaleLinear([0, most / 2, most], HEAT).clamp(true);

export const HeatKey = ({ most }: { most: string }) => (
  <p class="heat-key quiet">
    0 <span style={{ background: `linear-gradient(90deg,${HEAT.join()})` }} /> {most}
  </p>
);

export function HeatMap({ report }: { report: Report }) {
  const { variant, chosen } = report;
  const { squares } = chosen.exact;
  const { square: busiest, meanLandings: most } = squares.reduce((a, b) =>
    b.meanLandings > a.meanLandings ? b : a,
  );
  const heat = heatScale(most);
  const rows = squares.map(({ square, meanLandings, meanTurnsLeft }) => [
    square,
    decimal(meanLandings, 2),
    meanTurnsLeft === null ? "–" : decimal(meanTurnsLeft, 1),
  ]);
  return (
    <>
      <p>
        The darker a square, the more often a pawn lands on it. The busiest is {busiest}, with{" "}
        {decimal(most, 2)} landings a run.
      </p>
      <Board
        board={variant.board}
        title={`Heat map of ${variant.name}`}
        fills={squares.map(({ meanLandings }) => heat(meanLandings))}
      />
      <HeatKey most={decimal(most, 2)} />
      <details>
        <summary>Every square, in figures</summary>
        <FigureTable
          label="Every square"
          heads={["Square", "Landings", "Turns left"]}
          rows={rows}
        />
      </details>
      <p class="quiet">
        <CsvLink report={report} table="squares" /> ·{" "}
        <CsvLink report={report} table="transitions" />
      </p>
    </>
  );
}

export function JumpRanking({ report }: { report: Report }) {
  const { analysis, chosen } = report;
  if (!analysis) return <p>This board has too many jumps to rank, or the server was too busy.</p>;
  if (analysis.jumps.length === 0) return <p>This board has no snakes and no ladders.</p>;
  const rows = analysis.jumps
    .map((jump, index) => ({ ...jump, meanHits: chosen.exact.jumps[index]?.meanHits ?? 0 }))
    .sort((a, b) => Math.abs(b.turnsSaved ?? 0) - Math.abs(a.turnsSaved ?? 0))
    .slice(0, MOST_JUMPS)
    .map(({ type, from, to, meanHits, turnsSaved }) => [
      `${capitalised(type)} ${from} → ${to}`,
      decimal(meanHits, 2),
      turnsSaved === null
        ? "–"
        : `${turnsSaved < 0 ? "costs" : "saves"} ${decimal(Math.abs(turnsSaved), 1)}`,
    ]);
  return (
    <>
      <p>
        Ranked by the turns that each saves or costs a lone pawn, beside the same board without it.
        {analysis.jumps.length > MOST_JUMPS && ` These are the first ${MOST_JUMPS}.`}
        {analysis.jumps.some(({ turnsSaved }) => turnsSaved === null) &&
          " Some have no figure, because the board cannot be finished without them."}
      </p>
      <FigureTable
        label="Snakes and ladders, ranked"
        heads={["Jump", "Times met", "Turns"]}
        rows={rows}
      />
      <p class="quiet">
        <CsvLink report={report} table="jumps" /> ·{" "}
        <a href={browserUrl(`/v1/variants/${report.variant.id}/analysis.csv`)}>
          Turns saved as CSV
        </a>
      </p>
    </>
  );
}

export function Shortest({ report: { analysis } }: { report: Report }) {
  if (!analysis) return null;
  const { rolls, faces } = analysis.shortest;
  return (
    <p id="shortest">
      The shortest game takes <b>{counted(rolls, "roll")}</b>:{" "}
      {allOf(faces.map((thrown) => thrown.join("+")))}.
    </p>
  );
}
