import { drizzle } from "drizzle-orm/better-sqlite3";
import { type Steps, type Transact, writerOn } from "../changes.ts";
import { readerOn } from "../reads.ts";
import type { OpenOptions, Store } from "../store.ts";
import { createWatchers } from "../watchers.ts";
import { connect, translate } from "./connection.ts";
import { logEmptier } from "./empty-log.ts";
import { groupCommit } from "./group-commit.ts";
import { noticeOtherWriters } from "./other-writers.ts";
import { prepareReads } from "./reads.ts";
import { recentRows } from "./recent.ts";
import { prepareStatements } from "./statements.ts";
import { prepareWrites } from "./writes.ts";

/** Every statement has its result at once. */
function runAtOnce<T>(steps: Steps<T>): T {
  let step = steps.next();
  while (!step.done) step = steps.next(step.value);
  return step.value;
}

export async function open(
  path: string,
  migrationsFolder: string,
  options: OpenOptions,
): Promise<Store> {
  const client = connect(path, migrationsFolder, options);
  const db = drizzle(client);
  const statements = prepareStatements(db);
  const { write, flush } = groupCommit(client);
  const watchers = createWatchers();
  const log = logEmptier(client, options.warn);
  // A crash, or the delete command, may have left what was erased in the log.
  if (options.migrate) log.empty();
  const stopNoticing = noticeOtherWriters(
    client,
    () => {
      watchers.notifyAll();
      if (options.migrate) log.empty();
    },
    options.warn,
  );
  const recent = recentRows(client);
  const writes = prepareWrites(db, statements, recent.lastKnown);

  const transact: Transact = async (steps) => {
    const outcome = await write(() => runAtOnce(steps(writes)));
    const { value, topics = [], erases } = outcome;
    recent.learnFrom(outcome);
    for (const topic of topics) watchers.notify(topic);
    if (erases) log.empty();
    return value;
  };

  return {
    ...writerOn(transact),
    ...readerOn(prepareReads(db, statements, recent), translate),
    subscribe: watchers.subscribe,
    // Changes nothing, but has to be written.
    ping: () => write(() => void client.pragma("user_version = 0")),
    async close() {
      stopNoticing();
      flush();
      await log.finish();
      client.close();
    },
  };
}
