import { fileName } from "../../../api/languages/file-names.ts";
import type { MessageKey } from "../../../api/languages/words.ts";
import type { ExactOdds, Solo } from "../api/types.ts";
import { Chart } from "../components/Chart.tsx";
import { CsvButton } from "../components/Download.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { t } from "../language.ts";
import { csvUrl } from "../views/csv.ts";
import { decimal, percent } from "../views/format.ts";
import type { Report } from "./report.ts";

export const NO_FIGURE = "–";

/** A row of a table: its words, its name in a CSV, and how to read and show it. */
type Figure<T> = [
  words: MessageKey,
  name: string,
  read: (of: T) => number,
  show: (value: number) => string,
];

const places = (digits: number) => (value: number) => decimal(value, digits);

export const GAME_FIGURES: Figure<ExactOdds["race"]>[] = [
  ["odds.row.meanRounds", "meanRounds", (race) => race.meanRounds, places(2)],
  ["odds.row.meanTurns", "meanTurns", (race) => race.meanTurns, places(1)],
  ["odds.row.roundsP10", "roundsP10", (race) => race.rounds.p10, places(0)],
  ["odds.row.roundsMedian", "roundsMedian", (race) => race.rounds.median, places(0)],
  ["odds.row.roundsP90", "roundsP90", (race) => race.rounds.p90, places(0)],
];

export const SOLO_FIGURES: Figure<Solo>[] = [
  ["odds.row.soloMean", "soloMean", (solo) => solo.turns.mean, places(2)],
  ["odds.row.soloMin", "soloMin", (solo) => solo.turns.min, places(0)],
  ["odds.row.soloP10", "soloP10", (solo) => solo.turns.p10, places(0)],
  ["odds.row.soloMedian", "soloMedian", (solo) => solo.turns.median, places(0)],
  ["odds.row.soloP90", "soloP90", (solo) => solo.turns.p90, places(0)],
  ["odds.row.meanSnakes", "meanSnakes", (solo) => solo.meanSnakes, places(2)],
  ["odds.row.meanLadders", "meanLadders", (solo) => solo.meanLadders, places(2)],
  ["odds.row.snakeFree", "snakeFree", (solo) => solo.snakeFree, (chance) => percent(chance, 2)],
];

/** With captures, even the best figure for a race comes from rolled dice. */
export const methodOf = ({ race }: ExactOdds) =>
  race.method === "exact" ? t("odds.exact") : t("odds.estimated");

type Length = "rounds" | "turns";
type Table = Length | "squares" | "transitions" | "jumps";

export function CsvLink({ report: { variant, chosen }, table }: { report: Report; table: Table }) {
  const href = csvUrl(variant.id, "odds", { table, players: chosen.exact.players });
  return <a href={href}>{t(`odds.csv.${table}`)}</a>;
}

export const figureRows = <T,>(figures: Figure<T>[], ...columns: (T | undefined)[]) =>
  figures.map(([words, , read, show]) => [
    t(words),
    ...columns.map((of) => (of ? show(read(of)) : NO_FIGURE)),
  ]);

export const figuresCsv = <T,>(figures: Figure<T>[], ...columns: (T | undefined)[]) =>
  figures.map(([, name, read]) => [name, ...columns.map((of) => of && read(of))]);

const headingFor = (method: string) => [
  "figure",
  method === "exact" ? "exact" : "estimated",
  "simulated",
];

function SimulationLink({ report: { variant, chosen }, table }: { report: Report; table: Length }) {
  if (!chosen.simulated) return null;
  const { games, players, seed } = chosen.simulated;
  return (
    <a href={csvUrl(variant.id, "simulation", { table, games, players, seed })}>
      {t(`odds.csv.simulated.${table}`)}
    </a>
  );
}

export function GameLength({ report }: { report: Report }) {
  const { exact, simulated } = report.chosen;
  return (
    <div id="length" class="side-by-side">
      <Chart
        unit="rounds"
        curve={{ label: methodOf(exact), chances: exact.race.rounds.distribution }}
        bars={
          simulated && { label: t("odds.simulated"), chances: simulated.race.rounds.distribution }
        }
      />
      <div>
        <FigureTable
          label={t("odds.wholeGame")}
          heads={[
            t("odds.gameOf", { players: exact.players }),
            methodOf(exact),
            t("odds.simulated"),
          ]}
          rows={figureRows(GAME_FIGURES, exact.race, simulated?.race)}
        />
        <p class="quiet">
          {simulated
            ? t("odds.simulationNote", { games: simulated.games, seed: simulated.seed })
            : t("odds.noSimulation")}{" "}
          <CsvLink report={report} table="rounds" /> ·{" "}
          <SimulationLink report={report} table="rounds" /> ·{" "}
          <CsvButton
            name={fileName(report.variant.name, "game")}
            label={t("odds.thisTable")}
            rows={() => [
              headingFor(exact.race.method),
              ...figuresCsv(GAME_FIGURES, exact.race, simulated?.race),
            ]}
          />
        </p>
      </div>
    </div>
  );
}

export function LoneRun({ report }: { report: Report }) {
  const { exact, simulated } = report.chosen;
  return (
    <div class="side-by-side">
      <Chart
        unit="turns"
        curve={{ label: t("odds.exact"), chances: exact.solo.distribution }}
        bars={simulated && { label: t("odds.simulated"), chances: simulated.solo.distribution }}
      />
      <div>
        <FigureTable
          label={t("odds.loneRun")}
          heads={[t("odds.lonePawn"), t("odds.exact"), t("odds.simulated")]}
          rows={figureRows(SOLO_FIGURES, exact.solo, simulated?.solo)}
        />
        <p class="quiet">
          <CsvLink report={report} table="turns" /> ·{" "}
          <SimulationLink report={report} table="turns" /> ·{" "}
          <CsvButton
            name={fileName(report.variant.name, "lone pawn")}
            label={t("odds.thisTable")}
            rows={() => [
              headingFor(exact.method),
              ...figuresCsv(SOLO_FIGURES, exact.solo, simulated?.solo),
            ]}
          />
        </p>
      </div>
    </div>
  );
}
