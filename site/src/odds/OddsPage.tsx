import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fileName } from "../../../api/languages/file-names.ts";
import type { VariantName } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { CsvButton } from "../components/Download.tsx";
import { FigureTable, Headlines } from "../components/Figures.tsx";
import { Alert, BoardMenu, Form, Menu, PLAYER_COUNTS } from "../components/fields.tsx";
import { PaceField } from "../components/PaceField.tsx";
import { t } from "../language.ts";
import { decimal, percent } from "../views/format.ts";
import { rich } from "../views/rich.tsx";
import { HeatMap, JumpRanking, Shortest } from "./BoardFigures.tsx";
import { Comparison } from "./Comparison.tsx";
import { Explorer } from "./explorer.ts";
import { Knowing } from "./Knowing.tsx";
import { type Question, questionIn, searchFor } from "./question.ts";
import { RealGames } from "./RealGames.tsx";
import type { Report } from "./report.ts";
import { SeatName, Seats, SeatsCsv } from "./Seats.tsx";
import { GameLength, LoneRun } from "./Tables.tsx";
import { Whereabouts } from "./Whereabouts.tsx";
import "./odds.css";

const SIZES = [1e2, 1e3, 1e4, 1e5, 1e6, 2e6];
const CONTROLS = "controls column not-content needs-script no-print";

/** Also rendered when the site is built, so that it reads with no JavaScript. */
export function OddsPage({ initial, builtIn }: { initial: Report; builtIn: VariantName[] }) {
  const [explorer] = useState(() => new Explorer(initial));
  const report = explorer.report.value;
  const question = explorer.question.value;
  const trouble = explorer.trouble.value;
  const { variant, chosen, races } = report;
  useEffect(() => {
    explorer.question.value = questionIn(location.search, variant.id);
    void explorer
      .load()
      .then(() => document.querySelector("#comparison")?.previousElementSibling?.scrollIntoView());
  }, []);
  function choose(changes: Partial<Question>) {
    explorer.ask(changes);
    history.replaceState(null, "", searchFor(explorer.question.value));
  }
  const board = question.variantId === variant.id ? variant : { id: question.variantId, name: "" };

  return (
    <>
      <div class={CONTROLS} data-pagefind-ignore>
        <div class="row">
          <BoardMenu
            builtIn={builtIn}
            chosen={board}
            onChange={({ id }) => choose({ variantId: id })}
          />
          <Menu
            label={t("odds.players")}
            value={question.players}
            choices={PLAYER_COUNTS}
            onChange={(players) => choose({ players })}
          />
          <PaceField
            value={question.turnSeconds}
            onChange={(turnSeconds) => choose({ turnSeconds })}
          />
          {trouble && <Button onClick={() => explorer.load()}>{t("odds.tryAgain")}</Button>}
        </div>
        <Alert message={trouble} />
      </div>

      <div id="report" aria-busy={explorer.isLoading.value} data-busy={t("common.working")}>
        <h2>{t("odds.lengthHeading")}</h2>
        <div id="summary">
          <p>
            {rich("odds.summary", {
              name: variant.name,
              players: chosen.exact.players,
              b: (inner: ComponentChild[]) => (
                <strong>
                  <bdi>{inner}</bdi>
                </strong>
              ),
            })}
          </p>
          <Headlines odds={chosen.exact} turnSeconds={question.turnSeconds} />
        </div>
        <GameLength report={report} />
        <Shortest report={report} />
        <p>{t("odds.methods")}</p>
        <Simulation explorer={explorer} />

        <div class="needs-script">
          <h2>{t("odds.whereaboutsHeading")}</h2>
          <Whereabouts
            variant={variant}
            usualTurns={chosen.exact.solo.turns.p90}
            wanted={question.turns}
            onSlide={(turns) => explorer.ask({ turns })}
            onChange={(turns) => choose({ turns })}
          />

          <h2>{t("odds.compareHeading")}</h2>
          <Comparison
            report={report}
            question={question}
            builtIn={builtIn}
            onChange={(versus) => choose({ versus })}
          />
        </div>

        <div class="needs-script no-print">
          <h2>{t("odds.positionHeading")}</h2>
          <Position explorer={explorer} />
        </div>

        <h2>{t("odds.seatsHeading")}</h2>
        <p>{t("odds.seats")}</p>
        <div id="seats" class="side-by-side" style="--least:16rem">
          {races.map((race) => (
            <Seats key={race.exact.players} race={race} />
          ))}
        </div>
        <p class="quiet">
          <SeatsCsv board={variant.name} races={races} />
        </p>

        <div class="side-by-side pair">
          <section id="ranking">
            <h2>{t("odds.rankingHeading")}</h2>
            <JumpRanking report={report} />
          </section>
          <section>
            <h2>{t("odds.heatMapHeading")}</h2>
            <HeatMap report={report} />
          </section>
        </div>

        <div class="needs-script">
          <h2>{t("odds.knowingHeading")}</h2>
          <Knowing variant={variant} />
        </div>

        <h2>{t("odds.lonePawn")}</h2>
        <LoneRun report={report} />

        <h2>{t("odds.realHeading")}</h2>
        <div id="realGames">
          <RealGames report={report} />
        </div>
      </div>
    </>
  );
}

function Simulation({ explorer }: { explorer: Explorer }) {
  const [games, setGames] = useState(1e3);
  const { stop, progress, news } = explorer.simulation.value;
  return (
    <div class={`panel ${CONTROLS}`} data-pagefind-ignore>
      <div class="row">
        <Menu
          label={t("odds.ownSimulation")}
          value={games}
          choices={SIZES.map((count) => [count, t("odds.games", { count })])}
          onChange={(count) => setGames(count)}
        />
        <Button
          id="simulate"
          class="primary"
          disabled={!explorer.isCurrent}
          onClick={() => (stop ? stop.abort() : void explorer.simulate(games))}
        >
          {stop ? t("odds.stop") : t("odds.simulate")}
        </Button>
      </div>
      {stop && (
        <div>
          <progress
            aria-label={t("odds.gamesSimulated")}
            value={progress ? progress.done / progress.games : 0}
          />
          <p class="quiet">
            {progress
              ? t("odds.progress", {
                  games: progress.done,
                  rounds: decimal(progress.meanRounds, 3),
                })
              : t("odds.waiting")}
          </p>
        </div>
      )}
      <p role="status">{news}</p>
    </div>
  );
}

function Position({ explorer }: { explorer: Explorer }) {
  const { squares = [], odds, trouble = "" } = explorer.position.value;
  const rows = odds?.winProbability.map((chance, seat) => [
    <SeatName key={seat} seat={seat} />,
    squares[seat] || t("picture.start"),
    percent(chance),
  ]);
  return (
    <div id="position" class={`panel ${CONTROLS}`} data-pagefind-ignore>
      <Form class="row" onSubmit={({ squares = "" }) => explorer.askAbout(squares)}>
        <label>
          {t("odds.positionSquares")}
          <input
            name="squares"
            required
            placeholder={t("odds.positionExample")}
            autocomplete="off"
          />
        </label>
        <button type="submit" class="primary">
          {t("odds.workItOut")}
        </button>
      </Form>
      <Alert message={trouble} />
      <div aria-live="polite">
        {rows && (
          <FigureTable
            label={t("odds.positionTable")}
            heads={[
              t("odds.toRoll"),
              t("odds.square"),
              odds?.method === "exact" ? t("odds.chance") : t("odds.chanceSimulated"),
            ]}
            rows={rows}
          />
        )}
      </div>
      {odds && (
        <p class="quiet">
          <CsvButton
            name={fileName(explorer.report.value.variant.name, "position")}
            label={t("odds.thisTable")}
            rows={() => [
              ["seat", "square", "winProbability"],
              ...odds.winProbability.map((chance, seat) => [seat, squares[seat], chance]),
            ]}
          />
        </p>
      )}
    </div>
  );
}
