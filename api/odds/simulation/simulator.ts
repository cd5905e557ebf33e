import { startingState } from "../../engine/game.ts";
import { pawnsInteract } from "../../engine/rules.ts";
import { courseOf } from "../../engine/step.ts";
import type { Setup } from "../../engine/variant.ts";
import { rollTableOf } from "../roll-table.ts";
import { generatorFor } from "./random.ts";
import { singleRollRunner } from "./single-rolls.ts";
import { strideTableOf } from "./stride-table.ts";
import { strideRunner } from "./strides.ts";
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

/** The setup must be one that `solve` accepts, or a run might never end. */
export function simulatorOf(setup: Setup): Simulator {
  const table = rollTableOf(courseOf(setup));
  const strides = strideTableOf(table);
  const runner = strides ? strideRunner(strides) : singleRollRunner(table);
  const playGames = wholeGames(table);
  const space = new Int32Array(CHUNK_RUNS);
  return ({ games, players, seed, index }) => {
    const runs = space.subarray(0, games * players);
    const generator = generatorFor(seed, index);
    const tally = tallyOf(runs, players, runner(generator, runs));
    if (!pawnsInteract(setup.rules, players)) return tally;
    const { wins, rounds } = playGames(startingState(table.course, players), games, generator);
    return { ...tally, wins, rounds };
  };
}
