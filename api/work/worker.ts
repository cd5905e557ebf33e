import { getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import type { Fault } from "../faults.ts";
import { QUICK_MS, Stopped } from "../load/scheduler.ts";
import { collectGarbage } from "../pictures/garbage.ts";
import { Problem, type ProblemCode } from "../problems.ts";
import { createTasks, type TaskName } from "./tasks.ts";

/** A thrown problem would lose its fields on the way between threads, so it is returned. */
export type Reply =
  { value: unknown } | { stopped: true } | { code: ProblemCode; detail: string; faults: Fault[] };

const {
  stopFlag,
  niceness,
  extraFonts,
}: { stopFlag: Int32Array; niceness: number; extraFonts: string[] } = workerData;
let began = 0;
let collecting = Promise.resolve();

// A task always gets its quick try, however long the thread took to start.
const tasks = createTasks(() => {
  if (Atomics.load(stopFlag, 0) && performance.now() - began > QUICK_MS) throw new Stopped();
}, extraFonts);

// Only Linux gives a thread a priority of its own.
if (process.platform === "linux") setPriority(Math.min(getPriority() + niceness, 19));

// Any other error ends the thread, and with it whatever state the error left behind.
parentPort?.on("message", async ({ name, input }: { name: TaskName; input: never }) => {
  const reply = (message: Reply, moved: ArrayBuffer[] = []) =>
    parentPort?.postMessage(message, moved);
  // Or else a busy thread would hold the last picture's pixels while it drew the next.
  await collecting;
  began = performance.now();
  try {
    const value = await tasks[name](input);
    reply(
      { value },
      "transferable" in value && value.transferable
        ? [value.transferable.buffer as ArrayBuffer]
        : [],
    );
  } catch (error) {
    if (error instanceof Stopped) reply({ stopped: true });
    else if (error instanceof Problem)
      reply({ code: error.code, detail: error.message, faults: error.faults });
    else throw error;
  }
  collecting = collectGarbage();
});
