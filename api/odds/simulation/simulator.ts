import { startingState } from "../../engine/game.ts";
import { pawnsInteract } from "../../engine/rules.ts";
import { courseOf } from "../../engine/step.ts";
import { type Setup, setupsBySeat } from "../../engine/variant.ts";
import { type RollTable, rollTableOf } from "../roll-table.ts";
import { generatorFor, type RandomState } from "./random.ts";
import { drawsOf, type Runner } from "./runs.ts";
import { singleRollRunner } from "./single-rolls.ts";
import { strideTableOf } from "./stride-table.ts";
import { strideRunner } from "./strides.ts";
import { tableRunner } from "./table-runner.ts";
import { type Tally, tallyOf } from "./tally.ts";
import { wholeGames } from "./whole-games.ts";

/** Small enough to take milliseconds and to count in 32 bits, large enough to be worth a message. */
const CHUNK_ROLLS = 12_000_000;
const CHUNK_RUNS = 262_144;

export interface Plan {
  games: number;
  players: number;
  seed: number;
}

/** A share of a simulation, with a random stream of its own. */
export interface Chunk extends Plan {
  index: number;
}

/** Chunks depend on the plan alone, so the answer is the same on any number of threads. */
export function* chunksOf({ games, players, seed }: Plan, meanRolls: number): Generator<Chunk> {
  const chunkGames = Math.floor(Math.min(CHUNK_ROLLS / meanRolls, CHUNK_RUNS) / players);
  for (let index = 0; index * chunkGames < games; index++) {
    yield { games: Math.min(chunkGames, games - index * chunkGames), players, seed, index };
  }
}

export type Simulator = (chunk: Chunk) => Tally;

function runnerOf(table: RollTable): Runner {
  const strides = strideTableOf(table);
  if (strides) return strideRunner(strides);
  const draws = drawsOf(table);
  return singleRollRunner(table, draws) ?? tableRunner(table, draws);
}

/** The kernel has no room for another count. So the same runs are played again, counting questions as ladders. */
function soloRunnerOf(table: RollTable) {
  const runner = runnerOf(table);
  const counter = table.course.asking && runnerOf({ ...table, ladders: table.questions });
  return (generator: RandomState, runs: Int32Array) => {
    const questions = counter?.(generator.slice(), runs).ladders;
    return { ...runner(generator, runs), questions };
  };
}

/** The setup must be one that `solve` accepts, or a run might never end. */
export function simulatorOf(setup: Setup): Simulator {
  const table = rollTableOf(courseOf(setup));
  const runSolo = soloRunnerOf(table);
  const [, ...rivals] = setupsBySeat(setup);
  const runRivals = rivals.map((rival) => runnerOf(rollTableOf(courseOf(rival))));
  const playGames = wholeGames(table);
  const space = new Int32Array(CHUNK_RUNS);

  /** Each seat has runs of its own kind, and the solo figures are the first seat's. */
  function playUnevenly(generator: RandomState, runs: Int32Array, players: number): Tally {
    const own = new Int32Array(runs.length / players);
    function putIn(seat: number): void {
      for (let game = 0; game < own.length; game++) runs[game * players + seat] = own[game]!;
    }
    const solo = tallyOf(own, 1, runSolo(generator, own));
    putIn(0);
    for (const [rival, run] of runRivals.entries()) {
      run(generator, own);
      putIn(rival + 1);
    }
    const { wins, rounds } = tallyOf(runs, players, solo);
    return { ...solo, wins, rounds };
  }

  return ({ games, players, seed, index }) => {
    const runs = space.subarray(0, games * players);
    const generator = generatorFor(seed, index);
    if (rivals.length > 0) return playUnevenly(generator, runs, players);
    const tally = tallyOf(runs, players, runSolo(generator, runs));
    if (!pawnsInteract(setup.rules, players)) return tally;
    const { wins, rounds } = playGames(startingState(table.course, players), games, generator);
    return { ...tally, wins, rounds };
  };
}
