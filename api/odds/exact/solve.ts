import { type Jump, jumpsOf } from "../../engine/board.ts";
import { MAX_PLAYERS } from "../../engine/seats.ts";
import { courseOf } from "../../engine/step.ts";
import type { Setup } from "../../engine/variant.ts";
import { type Race, raceFigures, type Solo, soloOf } from "../figures.ts";
import { NOWHERE } from "../roll-table.ts";
import { byState, type Chain, type CheckStop, chainOf } from "./chain.ts";
import { finishTimes } from "./finish-times.ts";
import { type Solver, solverOf } from "./linear.ts";
import { refuseDeadEnds, refuseEndlessRuns } from "./playability.ts";
import { raceOf, runRace } from "./race.ts";
import { turnExplorer } from "./turn.ts";

export interface Solution {
  solo: Solo;
  /** For one player, two, and so on, of pawns that leave each other alone. */
  races: Race[];
  jumps: (Jump & { meanHits: number })[];
  squares: { square: number; meanTurnsLeft: number | null; meanLandings: number }[];
}

/** Refuses a setup that cannot be played out. */
export function playableChain(setup: Setup, checkStop?: CheckStop) {
  const chain = chainOf(courseOf(setup), checkStop);
  refuseDeadEnds(chain);
  const solver = solverOf(chain);
  const rollsLeft = solver.totals(byState(chain, (turn) => turn.meanRolls));
  refuseEndlessRuns(chain, rollsLeft);
  return { chain, solver, rollsLeft };
}

/** The exact odds of a setup. Refuses one that cannot be played out. */
export function solve(setup: Setup, checkStop?: CheckStop): Solution {
  const { board, rules } = setup;
  const { chain, solver, rollsLeft } = playableChain(setup, checkStop);
  const [chances = []] = finishTimes(chain, [chain.turns.get(rules.start)!]);
  const turnsLeft = solver.totals(byState(chain, () => 1));
  const mean = turnsLeft[rules.start]!;
  const standardDeviation = Math.sqrt(variances(chain, solver, turnsLeft)[rules.start]!);
  const { landings, hits, meanQuestions } = meanEvents(chain, solver);
  const total = (spans: { from: number }[]) =>
    spans.reduce((sum, { from }) => sum + hits[from]!, 0);
  const meanSnakes = total(board.snakes);

  return {
    solo: soloOf(
      chances,
      { mean, standardDeviation, min: chain.fewestTurns },
      {
        meanRolls: rollsLeft[rules.start]!,
        meanSnakes,
        meanLadders: total(board.ladders),
        snakeFree: meanSnakes === 0 ? 1 : chanceOfNoSnake(chain),
        ...(setup.asking && { meanQuestions }),
      },
    ),
    races: Array.from({ length: MAX_PLAYERS }, (_, rivals) => raceOf(chances, rivals + 1, mean)),
    jumps: jumpsOf(board).map((jump) => ({ ...jump, meanHits: hits[jump.from]! })),
    squares: Array.from(landings, (meanLandings, square) => ({
      square,
      meanTurnsLeft:
        square === board.size ? 0 : chain.turns.has(square) ? turnsLeft[square]! : null,
      meanLandings,
    })),
  };
}

/** A race of pawns that leave each other alone, and each play a setup of their own. */
export function unevenRace(setups: Setup[], checkStop?: CheckStop): Race {
  const { winProbability, byRound } = runRace(
    setups.flatMap((setup) => {
      const { chain } = playableChain(setup, checkStop);
      return finishTimes(chain, [chain.turns.get(setup.rules.start)!]);
    }),
  );
  return raceFigures(winProbability, byRound);
}

/** Sums each turn's own variance, which avoids the cancellation in E[T²] − E[T]². */
function variances(chain: Chain, solver: Solver, turnsLeft: Float64Array): Float64Array {
  return solver.totals(
    byState(chain, ({ ends, chances, finishes }, square) => {
      const expected = turnsLeft[square]! - 1;
      return ends.reduce(
        (sum, end, index) => sum + chances[index]! * (turnsLeft[end]! - expected) ** 2,
        finishes * expected ** 2,
      );
    }),
  );
}

/** In one run. `landings` and `hits` are by square, and with `chainJumps` one landing can hit several. */
function meanEvents({ course, table, explorer }: Chain, solver: Solver) {
  const rolls = explorer.rollsByState(solver.visits(course.rules.start));
  const landings = new Float64Array(course.size + 1);
  const hits = new Float64Array(course.size + 1);
  let meanQuestions = 0;
  table.landing.forEach((landing, entry) => {
    const state = Math.floor(entry / table.kinds.length);
    const times = rolls[state]! * table.kinds[entry % table.kinds.length]!.probability;
    meanQuestions += times * table.questions[entry]!;
    if (landing === NOWHERE) return;
    landings[landing]! += times;
    if (table.snakes[entry] || table.ladders[entry])
      for (const jump of course.jumpsFrom[landing]!) hits[jump.from]! += times;
  });
  return { landings, hits, meanQuestions };
}

function chanceOfNoSnake(chain: Chain): number {
  const explorer = turnExplorer(chain.table, { stopAtSnakes: true });
  const turns = new Map(
    [...chain.turns.keys()].map((square) => {
      chain.checkStop();
      return [square, explorer.turnOf(square)];
    }),
  );
  const snakeless = { ...chain, turns };
  const finishes = byState(snakeless, (turn) => turn.finishes);
  return solverOf(snakeless).totals(finishes)[chain.course.rules.start]!;
}
