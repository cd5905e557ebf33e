import { LRUCache } from "lru-cache";
import { oddsKeyOf, setupsBySeat, type Variant } from "../../engine/variant.ts";
import { fault } from "../../faults.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_BYTES, LIMITS } from "../../load/limits.ts";
import { sharedLimit } from "../../load/shared-limit.ts";
import { chunksOf, type Plan } from "../../odds/simulation/simulator.ts";
import { addTally, emptyTally, figuresOf, type Tally } from "../../odds/simulation/tally.ts";
import { problem, refusal } from "../../problems.ts";
import type { Work } from "../../work/work.ts";
import { bytesOfOdds, type Odds } from "./odds.ts";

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
  watch(client: Client): void;
}

interface Dependencies {
  work: Work;
  odds: Odds;
  maxRolls: number;
  randomBytes(length: number): Buffer;
}

export function createSimulations({ work, odds, maxRolls, randomBytes }: Dependencies) {
  const running = new Map<string, Job>();
  const finished = new LRUCache<string, SimulatedOdds>({
    maxSize: CACHE_BYTES.simulations,
    sizeCalculation: bytesOfOdds,
  });

  const limit = sharedLimit(LIMITS.simulations);

  function launch(key: string, variant: Variant, plan: Plan, meanRolls: number, address: string) {
    const release = limit.take(address);
    const watchers = new Set<Client>();
    const cancellers = new Set<() => void>();
    const tally = emptyTally(plan.players);
    const chunks = chunksOf(plan, meanRolls);
    const end = () => {
      if (running.get(key) !== job) return;
      running.delete(key);
      release();
      for (const cancel of cancellers) cancel();
    };
    // Only a few chunks wait at a time, so a small simulation gets its turn at once.
    const feed = async () => {
      let cancelChunk = () => {};
      cancellers.add(() => cancelChunk());
      const onClose = (cancel: () => void) => {
        cancelChunk = cancel;
      };
      for (const chunk of chunks) {
        if (running.get(key) !== job) throw problem("busy.stopped");
        const [payer] = watchers;
        const client = { address: payer?.address ?? address, onClose };
        const input = { variant, chunk };
        const chunkKey = `${key} ${chunk.index}`;
        addTally(tally, await work.run(client, "simulate", chunkKey, input, { isAdmitted: true }));
      }
    };
    const job: Job = {
      result: Promise.resolve()
        .then(() => Promise.all(Array.from({ length: work.cores }, feed)))
        .then(() => {
          const answer = simulatedOddsOf(variant.id, plan, tally);
          finished.set(key, answer);
          return answer;
        })
        .finally(end),
      progress: () =>
        tally.games > 0 ? progressOf(figuresOf(tally), tally.games, plan.games) : undefined,
      watch(client) {
        watchers.add(client);
        client.onClose(() => watchers.delete(client) && watchers.size === 0 && end());
      },
    };
    // A client that has gone never awaits the result.
    job.result.catch(() => {});
    running.set(key, job);
    return job;
  }

  return {
    count: limit.count,

    /** Starts a simulation, or joins an identical one. It stops once all its clients have gone. */
    async start(
      client: Client,
      variant: Variant,
      request: Omit<Plan, "seed"> & { seed?: number },
    ): Promise<Simulation> {
      const plan = { ...request, seed: request.seed ?? randomBytes(4).readUInt32BE() };
      const solved = await Promise.all(setupsBySeat(variant).map((own) => odds.solve(client, own)));
      const soloRolls = Math.max(...solved.map(({ solo }) => solo.meanRolls));
      const table = await odds.tryTable(client, variant, plan.players);
      const meanRolls = soloRolls + (table?.meanRolls ?? 0) / plan.players;
      const mostGames = Math.floor(maxRolls / (plan.players * meanRolls));
      if (plan.games > mostGames) {
        throw refusal("simulation-too-large", [
          fault(
            "too-many-games",
            { max: mostGames, rolls: maxRolls, players: plan.players },
            { parameter: "games" },
          ),
        ]);
      }

      const key = `${oddsKeyOf(variant)} ${plan.games} ${plan.players} ${plan.seed}`;
      const known = finished.get(key);
      if (known)
        return {
          result: Promise.resolve(known),
          progress: () => progressOf(known, plan.games, plan.games),
        };
      const job = running.get(key) ?? launch(key, variant, plan, meanRolls, client.address);
      job.watch(client);
      return job;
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
