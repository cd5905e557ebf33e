import { Piscina } from "piscina";
import type { Setup } from "../../engine/variant.ts";
import { Problem } from "../../problems.ts";
import type { TaskInput, TaskName, TaskOutput, TaskResult } from "./tasks.ts";

export interface Pool {
  /** The tasks that keep every thread fed. */
  width: number;
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>>;
  close(): Promise<void>;
}

export interface PoolOptions {
  workerFile: string;
  threads: number;
}

const IDLE_MS = 60_000;
/** Squares × totals. Up to here a solve or a picture takes well under a second. */
const LIGHT_WORK = 2400;

/** Separate pools, so that nothing quick waits behind a hard board or a long simulation. */
export function createPools({ workerFile, threads }: PoolOptions) {
  const half = Math.ceil(threads / 2);
  const light = createPool(workerFile, { threads: half, maxPending: 256 });
  const heavy = createPool(workerFile, { threads: half, maxPending: 8 });
  // Simulations bound their own number. A second task per thread saves waiting for the next message.
  const simulation = createPool(workerFile, {
    threads,
    maxPending: Number.POSITIVE_INFINITY,
    tasksPerThread: 2,
  });
  return {
    light,
    simulation,
    forSetup: ({ board, rules }: Setup) =>
      board.size * rules.diceCount * rules.sides <= LIGHT_WORK ? light : heavy,
    close: () => Promise.all([light, heavy, simulation].map((pool) => pool.close())),
  };
}

export type Pools = ReturnType<typeof createPools>;

function createPool(
  filename: string,
  {
    threads,
    maxPending,
    tasksPerThread = 1,
  }: { threads: number; maxPending: number; tasksPerThread?: number },
): Pool {
  const piscina = new Piscina({
    filename,
    minThreads: 0,
    maxThreads: threads,
    concurrentTasksPerWorker: tasksPerThread,
    idleTimeout: IDLE_MS,
    // Requests come first when the cores are full.
    niceIncrement: process.platform === "linux" ? 5 : 0,
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  // A thread that dies fails its own tasks, and another takes its place.
  piscina.on("error", () => {});
  let pending = 0;
  let closed = false;
  const stopping = () => new Problem("busy", "The server is stopping. Try again shortly.");

  return {
    width: threads * tasksPerThread,
    async run<Name extends TaskName>(
      name: Name,
      input: TaskInput<Name>,
    ): Promise<TaskOutput<Name>> {
      if (closed) throw stopping();
      if (pending >= maxPending)
        throw new Problem("busy", "Too much work is waiting. Try again shortly.");
      pending++;
      const result: TaskResult<Name> = await piscina
        .run({ name, input })
        .catch((error) => Promise.reject(closed ? stopping() : error))
        .finally(() => pending--);
      if ("value" in result) return result.value;
      throw new Problem(result.code, result.detail, { faults: result.faults });
    },
    close() {
      closed = true;
      return piscina.destroy();
    },
  };
}
