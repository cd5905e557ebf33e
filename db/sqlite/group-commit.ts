import type Database from "better-sqlite3";
import { isLocked, translate } from "./connection.ts";

interface Write {
  /** Makes the change, and returns what to do once it is on disk. */
  run(): () => void;
  fail(error: unknown): void;
}

/** Commits all the writes of one turn of the event loop together, so that they share one fsync. */
export function groupCommit(client: Database.Database) {
  const runAll = client.transaction((writes: Write[]) => writes.map((write) => write.run()));
  let waiting: Write[] = [];

  function commit(writes: Write[]): void {
    try {
      for (const acknowledge of runAll.immediate(writes)) acknowledge();
    } catch (error) {
      // Savepoints would not do: a full disk rolls back the whole transaction.
      if (writes.length > 1 && !isLocked(error)) for (const write of writes) commit([write]);
      else for (const write of writes) write.fail(translate(error));
    }
  }

  function flush(): void {
    const writes = waiting;
    waiting = [];
    if (writes.length > 0) commit(writes);
  }

  /** `change` may run twice, the first time rolled back, so it must touch only the database. */
  function write<T>(change: () => T): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = () => {
        const result = change();
        return () => resolve(result);
      };
      if (waiting.push({ run, fail }) === 1) setImmediate(flush);
    });
  }

  return { write, flush };
}
