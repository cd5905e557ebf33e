import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { type Transact, writerOn } from "../changes.ts";
import { readerOn } from "../reads.ts";
import type { OpenOptions, Store } from "../store.ts";
import { createWatchers } from "../watchers.ts";
import { createPool, translate } from "./connection.ts";
import { CHANNEL, listenForChanges } from "./listener.ts";
import { prepareDatabase } from "./migrate.ts";
import { refuseTransactionPooler } from "./pooler.ts";
import { readsIn } from "./reads.ts";
import { games } from "./schema.ts";
import { writesIn } from "./writes.ts";

export async function open(
  url: string,
  migrationsFolder: string,
  options: OpenOptions,
): Promise<Store> {
  await refuseTransactionPooler(url);
  await prepareDatabase(url, migrationsFolder, options);
  const pool = createPool(url, options.poolSize);
  const db = drizzle(pool);
  const watchers = createWatchers();
  const stopListening = listenForChanges(url, watchers);

  const run = <T>(query: PromiseLike<T>): Promise<T> =>
    Promise.resolve(query).catch((error) => Promise.reject(translate(error)));

  /** Takes the connection itself, so that one that failed is thrown away and never reused. */
  const transact: Transact = async (stepsOf) => {
    const client = await run(pool.connect());
    const transaction = drizzle(client).transaction(async (tx) => {
      const steps = stepsOf(writesIn(tx));
      let step = steps.next();
      while (!step.done) step = steps.next(await step.value);
      const { value, topics = [] } = step.value;
      // Delivered when the transaction commits.
      if (topics.length > 0)
        await tx.execute(
          sql`select pg_notify(${CHANNEL}, topic) from unnest(${sql.param(topics)}::text[]) as topic`,
        );
      return value;
    });
    transaction.then(
      () => client.release(),
      () => client.release(true),
    );
    return run(transaction);
  };

  return {
    ...writerOn(transact),
    ...readerOn(readsIn(db), translate),
    subscribe: watchers.subscribe,
    ping: async () => void (await run(db.delete(games).where(sql`false`))),
    async close() {
      await Promise.all([stopListening(), pool.end()]);
    },
  };
}
