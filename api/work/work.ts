import type { Client } from "../load/client.ts";
import { createScheduler, type JobTraits } from "../load/scheduler.ts";
import type { TaskInput, TaskName } from "./tasks.ts";
import { createThreads } from "./threads.ts";

interface WorkOptions {
  workerFile: string;
  cores: number;
  /** Files, for characters that the packaged fonts lack. */
  extraFonts?: string[];
}

/** The one door for heavy work. */
export function createWork({ workerFile, cores, extraFonts }: WorkOptions) {
  const scheduler = createScheduler(cores);
  const threads = createThreads(workerFile, cores, extraFonts);
  return {
    cores,
    count: scheduler.count,
    /** `key` must tell this input from any other of the same task. */
    run: <Name extends TaskName>(
      client: Client,
      name: Name,
      key: string,
      input: TaskInput<Name>,
      traits?: JobTraits,
    ) => scheduler.run(client, `${name} ${key}`, threads.task(name, input), traits),
    async close() {
      scheduler.close();
      await threads.close();
    },
  };
}

export type Work = ReturnType<typeof createWork>;
