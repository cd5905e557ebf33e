import { LRUCache } from "lru-cache";
import type { Variant } from "../engine/variant.ts";
import { chunksOf, type Plan } from "../odds/simulation/simulator.ts";
import { addTally, emptyTally, figuresOf, type Tally } from "../odds/simulation/tally.ts";
import { Problem, refusal } from "../problems.ts";
import { bytesOfOdds, type Odds } from "./odds.ts";
import { MEGABYTE } from "./shared-cache.ts";
import type { Pool } from "./workers/pools.ts";

export const MAX_SIMULATIONS = 16;

export function simulatedOddsOf(variant: string, { games, players, seed }: Plan, tally: Tally) {
  return { method: "simulation" as const, variant, players, games, seed, ...figuresOf(tally) };
}

export type SimulatedOdds = ReturnType<typeof simulatedOddsOf>;

export interface Progress {
  done: number;
  games: number;
  meanTurns: number;
  meanRounds: number;
  winProbability: number[];
}

export interface Simulation {
  result: Promise<SimulatedOdds>;
  /** Undefined until the first games are in. */
  progress(): Progress | undefined;
}

interface Job extends Simulation {
  watchers: Set<AbortSignal>;
}

interface Dependencies {
  pool: Pool;
  odds: Odds;
  maxRolls: number;
  randomBytes(length: number): Buffer;
}

export function createSimulations({ pool, odds, maxRolls, randomBytes }: Dependencies) {
  const running = new Map<string, Job>();
  const finished = new LRUCache<string, SimulatedOdds>({
    maxSize: 4 * MEGABYTE,
    sizeCalculation: bytesOfOdds,
  });

  function launch(
    key: string,
    variant: Variant,
    plan: Plan,
    meanRolls: number,
    watchers: Set<AbortSignal>,
  ): Job {
    const tally = emptyTally(plan.players);
    const chunks = chunksOf(plan, meanRolls);
    // Each simulation queues only a few chunks at a time, so a small one gets its turn at once.
    const feed = async () => {
      for (const chunk of chunks) {
        for (const watcher of watchers) if (watcher.aborted) watchers.delete(watcher);
        if (watchers.size === 0)
          throw new Problem("busy", "The simulation was stopped. Try again shortly.");
        addTally(tally, await pool.run("simulate", { variant, chunk }));
      }
    };
    const result = Promise.all(Array.from({ length: pool.width }, feed))
      .then(() => {
        const answer = simulatedOddsOf(variant.id, plan, tally);
        finished.set(key, answer);
        return answer;
      })
      .finally(() => running.delete(key));
    // A client that has gone never awaits the result.
    result.catch(() => {});
    const progress = () =>
      tally.games > 0 ? progressOf(figuresOf(tally), tally.games, plan.games) : undefined;
    return { result, progress, watchers };
  }

  return {
    count: () => running.size,

    /** Starts a simulation, or joins an identical one. It stops once every caller's `gone` has aborted. */
    async start(
      variant: Variant,
      request: Omit<Plan, "seed"> & { seed?: number },
      gone: AbortSignal,
    ): Promise<Simulation> {
      const plan = { ...request, seed: request.seed ?? randomBytes(4).readUInt32BE() };
      const { meanRolls } = (await odds.solve(variant)).solo;
      const mostGames = Math.floor(maxRolls / (plan.players * meanRolls));
      if (plan.games > mostGames) {
        const detail = `That is more than ${maxRolls} rolls. Ask for at most ${mostGames} games with ${plan.players} playing, or use the exact odds.`;
        throw refusal("simulation-too-large", [{ detail, parameter: "games" }]);
      }

      const key = `${variant.id} ${plan.games} ${plan.players} ${plan.seed}`;
      const known = finished.get(key);
      if (known)
        return {
          result: Promise.resolve(known),
          progress: () => progressOf(known, plan.games, plan.games),
        };
      const job = running.get(key);
      if (job) {
        job.watchers.add(gone);
        return job;
      }
      if (running.size >= MAX_SIMULATIONS)
        throw new Problem("busy", "Too many simulations are running. Try again shortly.");
      const launched = launch(key, variant, plan, meanRolls, new Set([gone]));
      running.set(key, launched);
      return launched;
    },
  };
}

function progressOf(
  { solo, race }: Pick<SimulatedOdds, "solo" | "race">,
  done: number,
  games: number,
): Progress {
  return {
    done,
    games,
    meanTurns: solo.turns.mean,
    meanRounds: race.meanRounds,
    winProbability: race.winProbability,
  };
}
