import { browserUrl } from "../api/client.ts";
import type { ExactOdds, Solo } from "../api/types.ts";
import { PawnIcon } from "../components/Board.tsx";
import { Chart } from "../components/Chart.tsx";
import { CsvButton } from "../components/Download.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { capitalised, counted, decimal, percent } from "../views/format.ts";
import type { Race, Report } from "./report.ts";

const NO_FIGURE = "–";
const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

/** A row of a table: its words, its name in a CSV, and how to read and show it. */
type Figure<T> = [
  words: string,
  name: string,
  read: (of: T) => number,
  show: (value: number) => string,
];

const places = (digits: number) => (value: number) => decimal(value, digits);

export const GAME_FIGURES: Figure<ExactOdds["race"]>[] = [
  ["Rounds, on average", "meanRounds", (race) => race.meanRounds, places(2)],
  ["Turns by everyone", "meanTurns", (race) => race.meanTurns, places(1)],
  ["One in ten is over by round", "roundsP10", (race) => race.rounds.p10, places(0)],
  ["Half are over by round", "roundsMedian", (race) => race.rounds.median, places(0)],
  ["Nine in ten are over by round", "roundsP90", (race) => race.rounds.p90, places(0)],
];

export const SOLO_FIGURES: Figure<Solo>[] = [
  ["Turns, on average", "soloMean", (solo) => solo.turns.mean, places(2)],
  ["Fewest turns", "soloMin", (solo) => solo.turns.min, places(0)],
  ["One in ten is home by", "soloP10", (solo) => solo.turns.p10, places(0)],
  ["Half are home by", "soloMedian", (solo) => solo.turns.median, places(0)],
  ["Nine in ten are home by", "soloP90", (solo) => solo.turns.p90, places(0)],
  ["Snakes met", "meanSnakes", (solo) => solo.meanSnakes, places(2)],
  ["Ladders climbed", "meanLadders", (solo) => solo.meanLadders, places(2)],
  ["Runs with no snake", "snakeFree", (solo) => solo.snakeFree, (chance) => percent(chance, 2)],
];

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

export const figureRows = <T,>(figures: Figure<T>[], ...columns: (T | undefined)[]) =>
  figures.map(([words, , read, show]) => [
    words,
    ...columns.map((of) => (of ? show(read(of)) : NO_FIGURE)),
  ]);

export const figuresCsv = <T,>(figures: Figure<T>[], ...columns: (T | undefined)[]) =>
  figures.map(([, name, read]) => [name, ...columns.map((of) => of && read(of))]);

const BOTH_METHODS = ["figure", "exact", "simulated"];

function SimulationLink({ report: { variant, chosen }, table }: { report: Report; table: string }) {
  if (!chosen.simulated) return null;
  const { games, players, seed } = chosen.simulated;
  const query = `table=${table}&games=${games}&players=${players}&seed=${seed}`;
  return (
    <a href={browserUrl(`/v1/variants/${variant.id}/simulation.csv?${query}`)}>
      Simulated {table} as CSV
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
        bars={simulated && { label: "Simulated", chances: simulated.race.rounds.distribution }}
      />
      <div>
        <FigureTable
          label="A whole game"
          heads={[`A game of ${exact.players}`, methodOf(exact), "Simulated"]}
          rows={figureRows(GAME_FIGURES, exact.race, simulated?.race)}
        />
        <p class="quiet">
          {simulated
            ? `Simulated: ${counted(simulated.games, "game")}, seed ${simulated.seed}.`
            : "The server could not run a simulation just now."}{" "}
          <CsvLink report={report} table="rounds" /> ·{" "}
          <SimulationLink report={report} table="rounds" /> ·{" "}
          <CsvButton
            name="game"
            label="This table"
            rows={() => [BOTH_METHODS, ...figuresCsv(GAME_FIGURES, exact.race, simulated?.race)]}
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
        curve={{ label: "Exact", chances: exact.solo.distribution }}
        bars={simulated && { label: "Simulated", chances: simulated.solo.distribution }}
      />
      <div>
        <FigureTable
          label="One pawn's run"
          heads={["One pawn, alone", "Exact", "Simulated"]}
          rows={figureRows(SOLO_FIGURES, exact.solo, simulated?.solo)}
        />
        <p class="quiet">
          <CsvLink report={report} table="turns" /> ·{" "}
          <SimulationLink report={report} table="turns" /> ·{" "}
          <CsvButton
            name="lone-pawn"
            label="This table"
            rows={() => [BOTH_METHODS, ...figuresCsv(SOLO_FIGURES, exact.solo, simulated?.solo)]}
          />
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

export function SeatsCsv({ races }: { races: Race[] }) {
  const rows = races.flatMap(({ exact, simulated }) =>
    exact.race.winProbability.map((chance, seat) => [
      exact.players,
      seat,
      chance,
      simulated?.race.winProbability[seat],
    ]),
  );
  return (
    <CsvButton
      name="seats"
      label="These tables"
      rows={() => [["players", "seat", "exact", "simulated"], ...rows]}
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
  const csv = () => [
    ["figure", "theory", "real"],
    ...played.faces.map((count, index) => [
      `face${index + 1}`,
      (weights[index] ?? 0) / sum(weights),
      count / sum(played.faces),
    ]),
    ...(real?.wins.map((wins, seat) => [
      `winProbability${seat}`,
      exact.race.winProbability[seat],
      wins / real.finished,
    ]) ?? []),
    ["meanRounds", exact.race.meanRounds, real?.meanRounds],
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
      <p class="quiet">
        <CsvButton name="real-games" label="These tables" rows={csv} />
      </p>
    </>
  );
}
