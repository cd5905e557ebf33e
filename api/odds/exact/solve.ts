import { type Jump, jumpsOf } from "../../engine/board.ts";
import { MAX_PLAYERS } from "../../engine/seats.ts";
import { courseOf } from "../../engine/step.ts";
import type { Setup } from "../../engine/variant.ts";
import { type Race, type Solo, soloOf } from "../figures.ts";
import { NOWHERE } from "../roll-table.ts";
import { byState, type Chain, type CheckStop, chainOf } from "./chain.ts";
import { finishTimes } from "./finish-times.ts";
import { type Solver, solverOf } from "./linear.ts";
import { refuseDeadEnds, refuseEndlessRuns } from "./playability.ts";
import { raceOf } from "./race.ts";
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
  const landings = meanLandings(chain, solver);
  const hits = meanHits(chain, landings);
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

function meanLandings({ course, table, explorer }: Chain, solver: Solver): Float64Array {
  const rolls = explorer.rollsByState(solver.visits(course.rules.start));
  const landings = new Float64Array(course.size + 1);
  table.landing.forEach((landing, entry) => {
    if (landing === NOWHERE) return;
    const state = Math.floor(entry / table.kinds.length);
    landings[landing]! += rolls[state]! * table.kinds[entry % table.kinds.length]!.probability;
  });
  return landings;
}

/** By the square on which a jump starts. With `chainJumps`, one landing can take several. */
function meanHits({ course }: Chain, landings: Float64Array): Float64Array {
  const hits = new Float64Array(landings.length);
  for (const [square, jumps] of course.jumpsFrom.entries()) {
    for (const jump of jumps) hits[jump.from]! += landings[square]!;
  }
  return hits;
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
