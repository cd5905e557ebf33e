import { useEffect, useState } from "preact/hooks";
import type { VariantName } from "../api/types.ts";
import { CsvButton } from "../components/Download.tsx";
import { FigureTable, Headlines } from "../components/Figures.tsx";
import { Alert, BoardMenu, Form, Menu, PaceField, PLAYER_COUNTS } from "../components/fields.tsx";
import { counted, decimal, percent } from "../views/format.ts";
import { HeatMap, JumpRanking, Shortest } from "./BoardFigures.tsx";
import { Comparison } from "./Comparison.tsx";
import { Explorer } from "./explorer.ts";
import { type Question, questionIn, searchFor } from "./question.ts";
import type { Report } from "./report.ts";
import { GameLength, LoneRun, RealGames, SeatName, Seats, SeatsCsv } from "./Tables.tsx";
import { Whereabouts } from "./Whereabouts.tsx";
import "./odds.css";

const SIZES = [1e2, 1e3, 1e4, 1e5, 1e6, 2e6].map((games): [number, string] => [
  games,
  counted(games, "game"),
]);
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
            label="Players"
            value={question.players}
            choices={PLAYER_COUNTS}
            onChange={(players) => choose({ players })}
          />
          <PaceField
            value={question.turnSeconds}
            onChange={(turnSeconds) => choose({ turnSeconds })}
          />
          {trouble && (
            <button type="button" onClick={() => explorer.load()}>
              Try again
            </button>
          )}
        </div>
        <Alert message={trouble} />
      </div>

      <div id="report" aria-busy={explorer.isLoading.value}>
        <h2>How long is a game?</h2>
        <div id="summary">
          <p>
            <strong>
              <bdi>{variant.name}</bdi>
            </strong>{" "}
            with {counted(chosen.exact.players, "player")}:
          </p>
          <Headlines odds={chosen.exact} turnSeconds={question.turnSeconds} />
        </div>
        <GameLength report={report} />
        <Shortest report={report} />
        <p>
          Exact figures are worked out from the rules. Simulated ones come from really rolling the
          dice, so each method checks the other.
        </p>
        <Simulation explorer={explorer} />

        <div class="needs-script">
          <h2>Where is the pawn after a few turns?</h2>
          <Whereabouts variant={variant} usualTurns={chosen.exact.solo.turns.p90} />

          <h2>Compare two boards</h2>
          <Comparison
            report={report}
            question={question}
            builtIn={builtIn}
            onChange={(versus) => choose({ versus })}
          />
        </div>

        <div class="needs-script no-print">
          <h2>Who wins from here?</h2>
          <Position explorer={explorer} />
        </div>

        <h2>Does going first help?</h2>
        <p>
          Each seat's chance of winning. When two pawns need as many turns, the earlier seat wins.
        </p>
        <div id="seats" class="side-by-side" style="--least:16rem">
          {races.map((race) => (
            <Seats key={race.exact.players} race={race} />
          ))}
        </div>
        <p class="quiet">
          <SeatsCsv races={races} />
        </p>

        <div class="side-by-side pair">
          <section id="ranking">
            <h2>Which matter most?</h2>
            <JumpRanking report={report} />
          </section>
          <section>
            <h2>Where do pawns land?</h2>
            <HeatMap report={report} />
          </section>
        </div>

        <h2>One pawn, alone</h2>
        <LoneRun report={report} />

        <h2>Real games on this server</h2>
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
          label="Run your own simulation"
          value={games}
          choices={SIZES}
          onChange={(count) => setGames(count)}
        />
        <button
          type="button"
          id="simulate"
          class="primary"
          disabled={!explorer.isCurrent}
          onClick={() => (stop ? stop.abort() : explorer.simulate(games))}
        >
          {stop ? "Stop" : "Simulate"}
        </button>
      </div>
      {stop && (
        <div>
          <progress
            aria-label="Games simulated"
            value={progress ? progress.done / progress.games : 0}
          />
          <p class="quiet">
            {progress
              ? `${counted(progress.done, "game")} so far: ${decimal(progress.meanRounds, 3)} rounds`
              : "Waiting for the server…"}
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
    squares[seat] || "Start",
    percent(chance),
  ]);
  return (
    <div id="position" class={`panel ${CONTROLS}`} data-pagefind-ignore>
      <Form class="row" onSubmit={({ squares = "" }) => explorer.askAbout(squares)}>
        <label>
          Each pawn's square, from whoever rolls next
          <input name="squares" required placeholder="84, 5" autocomplete="off" />
        </label>
        <button type="submit" class="primary">
          Work it out
        </button>
      </Form>
      <Alert message={trouble} />
      <div aria-live="polite">
        {rows && (
          <FigureTable
            label="Chances from here"
            heads={["To roll", "Square", odds?.method === "exact" ? "Chance" : "Chance, simulated"]}
            rows={rows}
          />
        )}
      </div>
      {odds && (
        <p class="quiet">
          <CsvButton
            name="position"
            label="This table"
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
