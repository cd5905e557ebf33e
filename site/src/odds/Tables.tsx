import { browserUrl } from "../api/client.ts";
import type { ExactOdds, Solo } from "../api/types.ts";
import { PawnIcon } from "../components/Board.tsx";
import { Chart } from "../components/Chart.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { capitalised, counted, decimal, percent } from "../views/format.ts";
import type { Race, Report } from "./report.ts";

const NO_FIGURE = "–";
const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

const GAME_FIGURES: Record<string, (race: ExactOdds["race"]) => string> = {
  "Rounds, on average": ({ meanRounds }) => decimal(meanRounds, 2),
  "Turns by everyone": ({ meanTurns }) => decimal(meanTurns, 1),
  "One in ten is over by round": ({ rounds }) => decimal(rounds.p10),
  "Half are over by round": ({ rounds }) => decimal(rounds.median),
  "Nine in ten are over by round": ({ rounds }) => decimal(rounds.p90),
};

const SOLO_FIGURES: Record<string, (solo: Solo) => string> = {
  "Turns, on average": ({ turns }) => decimal(turns.mean, 2),
  "Fewest turns": ({ turns }) => decimal(turns.min),
  "One in ten is home by": ({ turns }) => decimal(turns.p10),
  "Half are home by": ({ turns }) => decimal(turns.median),
  "Nine in ten are home by": ({ turns }) => decimal(turns.p90),
  "Snakes met": ({ meanSnakes }) => decimal(meanSnakes, 2),
  "Ladders climbed": ({ meanLadders }) => decimal(meanLadders, 2),
  "Runs with no snake": ({ snakeFree }) => percent(snakeFree, 2),
};

/** With captures, even the best figure for a race comes from rolled dice. */
const methodOf = ({ race }: ExactOdds) => (race.method === "exact" ? "Exact" : "Estimated");

export const SeatName = ({ seat }: { seat: number }) => (
  <>
    <PawnIcon seat={seat} /> {PLACES[seat]}
  </>
);

export function CsvLink({ report: { variant, chosen }, table }: { report: Report; table: string }) {
  const href = browserUrl(
    `/v1/variants/${variant.id}/odds.csv?table=${table}&players=${chosen.exact.players}`,
  );
  return <a href={href}>{capitalised(table)} as CSV</a>;
}

function rowsOf<T>(figures: Record<string, (of: T) => string>, exact: T, simulated: T | undefined) {
  return Object.entries(figures).map(([name, figure]) => [
    name,
    figure(exact),
    simulated ? figure(simulated) : NO_FIGURE,
  ]);
}

export function GameLength({ report }: { report: Report }) {
  const { exact, simulated } = report.chosen;
  return (
    <div id="length" class="side-by-side">
      <Chart
        unit="rounds"
        method={methodOf(exact)}
        chances={exact.race.rounds.distribution}
        simulated={simulated?.race.rounds.distribution}
      />
      <div>
        <FigureTable
          label="A whole game"
          heads={[`A game of ${exact.players}`, methodOf(exact), "Simulated"]}
          rows={rowsOf(GAME_FIGURES, exact.race, simulated?.race)}
        />
        <p class="quiet">
          {simulated
            ? `Simulated: ${counted(simulated.games, "game")}, seed ${simulated.seed}.`
            : "The server could not run a simulation just now."}{" "}
          <CsvLink report={report} table="rounds" />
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
        chances={exact.solo.distribution}
        simulated={simulated?.solo.distribution}
      />
      <div>
        <FigureTable
          label="One pawn's run"
          heads={["One pawn, alone", "Exact", "Simulated"]}
          rows={rowsOf(SOLO_FIGURES, exact.solo, simulated?.solo)}
        />
        <p class="quiet">
          <CsvLink report={report} table="turns" />
        </p>
      </div>
    </div>
  );
}

export function Seats({ race: { exact, simulated } }: { race: Race }) {
  const players = `${exact.players} players`;
  const rows = exact.race.winProbability.map((chance, seat) => [
    <SeatName key={seat} seat={seat} />,
    percent(chance, 2),
    simulated ? percent(simulated.race.winProbability[seat] ?? 0, 2) : NO_FIGURE,
  ]);
  return (
    <FigureTable
      label={`Chances with ${players}`}
      heads={[players, methodOf(exact), "Simulated"]}
      rows={rows}
    />
  );
}

export function RealGames({
  report: {
    played,
    chosen: { exact },
    variant,
  },
}: {
  report: Report;
}) {
  if (!played) return <p>These figures change with every game, so they need the API.</p>;
  if (played.finished === 0)
    return (
      <p>
        No game of <bdi>{variant.name}</bdi> has been finished on this server yet.
      </p>
    );
  const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
  const weights = played.faces.map((_, index) => variant.rules.weights[index] ?? 1);
  const share = (count: number, of: number) => `${percent(count / of)} (${decimal(count)})`;
  const faces = played.faces.map((count, index) => [
    index + 1,
    percent((weights[index] ?? 0) / sum(weights)),
    share(count, sum(played.faces)),
  ]);
  const real = played.byPlayers.find(({ players }) => players === exact.players);
  const results = real && [
    ...real.wins.map((wins, seat) => [
      <SeatName key={seat} seat={seat} />,
      percent(exact.race.winProbability[seat] ?? 0),
      share(wins, real.finished),
    ]),
    ["Rounds", decimal(exact.race.meanRounds, 1), decimal(real.meanRounds, 1)],
  ];
  return (
    <>
      <p>
        {counted(played.finished, "game")} finished here with fair dice,{" "}
        {real ? decimal(real.finished) : "none"} of them with {exact.players} players. A few games
        can stray far from the theory; thousands will not.
      </p>
      <div class="side-by-side">
        <FigureTable label="Faces thrown" heads={["Face", "Theory", "Real"]} rows={faces} />
        {results && (
          <FigureTable label="Results" heads={["Winner", "Theory", "Real"]} rows={results} />
        )}
      </div>
    </>
  );
}
