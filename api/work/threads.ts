import { Worker } from "node:worker_threads";
import { Stopped, type Task } from "../load/scheduler.ts";
import { Problem } from "../problems.ts";
import type { TaskInput, TaskName, TaskOutput } from "./tasks.ts";
import type { Reply } from "./worker.ts";

const IDLE_MS = 60_000;

// resvg's allocator would otherwise keep a large picture's memory until its thread next draws.
process.env.MIMALLOC_PURGE_DELAY ??= "0";

interface Thread {
  worker: Worker;
  /** Shared with the thread, which looks at it between steps. */
  stopFlag: Int32Array;
  task?: { resolve(reply: Reply): void; reject(error: unknown): void };
  idleTimer?: NodeJS.Timeout;
}

/** Runs each task on a thread of its own. The scheduler bounds how many there are. */
export function createThreads(workerFile: string, cores: number, extraFonts: string[] = []) {
  const threads = new Set<Thread>();

  function spawn(): Thread {
    const stopFlag = new Int32Array(new SharedArrayBuffer(4));
    // Requests come first when the cores are full. So does a newcomer, on one of the spare threads.
    const niceness = threads.size > cores ? 2 : 10;
    const resourceLimits = { maxYoungGenerationSizeMb: 8 };
    const thread: Thread = {
      worker: new Worker(workerFile, {
        workerData: { stopFlag, niceness, extraFonts },
        resourceLimits,
      }),
      stopFlag,
    };
    const fail = (error: unknown) => {
      threads.delete(thread);
      thread.task?.reject(error);
    };
    thread.worker
      .on("message", (reply: Reply) => thread.task?.resolve(reply))
      .on("error", fail)
      .on("exit", (code) => fail(new Error(`A worker thread exited with ${code}.`)));
    threads.add(thread);
    return thread;
  }

  function retire(thread: Thread): Promise<number> {
    threads.delete(thread);
    clearTimeout(thread.idleTimer);
    return thread.worker.terminate();
  }

  return {
    task:
      <Name extends TaskName>(name: Name, input: TaskInput<Name>): Task<TaskOutput<Name>> =>
      async (stop) => {
        // Always the oldest, so that its caches are used and the others can retire.
        const thread = [...threads].find(({ task }) => !task) ?? spawn();
        clearTimeout(thread.idleTimer);
        Atomics.store(thread.stopFlag, 0, 0);
        stop.onRequest = () => Atomics.store(thread.stopFlag, 0, 1);
        const reply = await new Promise<Reply>((resolve, reject) => {
          thread.task = { resolve, reject };
          thread.worker.postMessage({ name, input });
        });
        thread.task = stop.onRequest = undefined;
        thread.idleTimer = setTimeout(retire, IDLE_MS, thread).unref();
        if ("value" in reply) return reply.value as TaskOutput<Name>;
        if ("stopped" in reply) throw new Stopped();
        throw new Problem(reply.code, reply.detail, reply.faults);
      },
    close: () => Promise.all([...threads].map(retire)),
  };
}
