import { scaleLinear } from "d3-scale";
import { Board } from "../components/Board.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { t } from "../language.ts";
import { csvUrl } from "../views/csv.ts";
import { decimal } from "../views/format.ts";
import { rich } from "../views/rich.tsx";
import type { Report } from "./report.ts";
import { CsvLink } from "./Tables.tsx";

/** It darkens steadily, so it reads in grey too. */
const HEAT = ["#fffaf0", "#fbc75a", "#d9480f"];
const MOST_JUMPS = 20;

export const heatScale = (most: number) => scaleLinear([0, most / 2, most], HEAT).clamp(true);

export const HeatKey = ({ most }: { most: string }) => (
  <p class="heat-key quiet">
    {decimal(0)} <span style={{ background: `linear-gradient(90deg,${HEAT.join()})` }} /> {most}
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
      <p>{t("odds.heatMap", { square: busiest, landings: decimal(most, 2) })}</p>
      <Board
        board={variant.board}
        title={t("odds.heatMapTitle", { name: variant.name })}
        fills={squares.map(({ meanLandings }) => heat(meanLandings))}
      />
      <HeatKey most={decimal(most, 2)} />
      <details>
        <summary>{t("odds.everySquareInFigures")}</summary>
        <FigureTable
          label={t("odds.everySquare")}
          heads={[t("odds.square"), t("odds.landings"), t("odds.turnsLeft")]}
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
  if (!analysis) return <p>{t("odds.noRanking")}</p>;
  if (analysis.jumps.length === 0) return <p>{t("odds.noJumps")}</p>;
  const rows = analysis.jumps
    .map((jump, index) => ({ ...jump, meanHits: chosen.exact.jumps[index]?.meanHits ?? 0 }))
    .sort((a, b) => Math.abs(b.turnsSaved ?? 0) - Math.abs(a.turnsSaved ?? 0))
    .slice(0, MOST_JUMPS)
    .map(({ type, from, to, meanHits, turnsSaved }) => [
      t(type === "snake" ? "odds.snake" : "odds.ladder", { from, to }),
      decimal(meanHits, 2),
      turnsSaved === null
        ? "–"
        : t(turnsSaved < 0 ? "odds.costsTurns" : "odds.savesTurns", {
            turns: decimal(Math.abs(turnsSaved), 1),
          }),
    ]);
  return (
    <>
      <p>
        {t("odds.ranking")}
        {analysis.jumps.length > MOST_JUMPS && ` ${t("odds.rankingCut", { count: MOST_JUMPS })}`}
        {analysis.jumps.some(({ turnsSaved }) => turnsSaved === null) &&
          ` ${t("odds.rankingGaps")}`}
      </p>
      <FigureTable
        label={t("odds.rankingTable")}
        heads={[t("odds.jump"), t("odds.timesMet"), t("odds.turns")]}
        rows={rows}
      />
      <p class="quiet">
        <CsvLink report={report} table="jumps" /> ·{" "}
        <a href={csvUrl(report.variant.id, "analysis")}>{t("odds.csv.turnsSaved")}</a>
      </p>
    </>
  );
}

export function Shortest({ report: { analysis } }: { report: Report }) {
  if (!analysis) return null;
  const { rolls, faces } = analysis.shortest;
  return (
    <p id="shortest">
      {rich("odds.shortest", { rolls, faces: t.allOf(faces.map((thrown) => thrown.join("+"))) })}
    </p>
  );
}
