import { and, eq, getTableColumns, gt, inArray, lt, notExists, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import type { OpenOptions, Store } from "../store.ts";
import { createWatchers } from "../watchers.ts";
import { createPool, prepareDatabase, translate } from "./connection.ts";
import { listenForChanges } from "./listener.ts";
import { faceCounts, games, moves, receipts, variants, winCounts } from "./schema.ts";
import { announce, insertGame, type Transaction, updateGame } from "./writes.ts";

const { key, ...gameColumns } = getTableColumns(games);
const { gameKey: _, ...receiptColumns } = getTableColumns(receipts);

export async function open(
  url: string,
  migrationsFolder: string,
  options: OpenOptions,
): Promise<Store> {
  await prepareDatabase(url, migrationsFolder, options);
  const pool = createPool(url);
  const db = drizzle(pool);
  const watchers = createWatchers();
  const stopListening = listenForChanges(url, watchers);

  const run = <T>(query: PromiseLike<T>): Promise<T> =>
    Promise.resolve(query).catch((error) => Promise.reject(translate(error)));

  /** Takes the connection itself, so that one that failed is thrown away and never reused. */
  async function transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const client = await run(pool.connect());
    let failed = true;
    try {
      const result = await run(drizzle(client).transaction(work));
      failed = false;
      return result;
    } finally {
      client.release(failed);
    }
  }

  return {
    insertGame: (created) => transact((tx) => insertGame(tx, created)),
    getGame: async (id) =>
      (await run(db.select(gameColumns).from(games).where(eq(games.id, id))))[0],
    updateGame: (change) => transact((tx) => updateGame(tx, change)),
    deleteGame: (id) =>
      transact(async (tx) => {
        await tx.delete(games).where(eq(games.id, id));
        await announce(tx, id);
      }),
    async getMoves(id, after, limit) {
      const page = db
        .select({ move: moves.move })
        .from(moves)
        .innerJoin(games, eq(key, moves.gameKey))
        .where(and(eq(games.id, id), sql`${moves.seq} > ${after}::bigint`));
      return (await run(page.orderBy(moves.seq).limit(limit))).map((row) => row.move);
    },
    async getReceipt(id, keyHash) {
      const joined = db
        .select(receiptColumns)
        .from(receipts)
        .innerJoin(games, eq(key, receipts.gameKey));
      return (await run(joined.where(and(eq(games.id, id), eq(receipts.keyHash, keyHash)))))[0];
    },
    subscribe: watchers.subscribe,

    async saveVariant(variant, usedAt) {
      const upsert = db
        .insert(variants)
        .values({ id: variant.id, variant, usedAt })
        .onConflictDoUpdate({ target: variants.id, set: { usedAt } });
      // xmax is 0 in a row that was inserted rather than updated.
      return (await run(upsert.returning({ isNew: sql<boolean>`xmax = 0` }))).some(
        (row) => row.isNew,
      );
    },
    getVariant: async (id) => (await run(db.select().from(variants).where(eq(variants.id, id))))[0],
    getPlayCounts: async (id) => ({
      wins: await run(db.select().from(winCounts).where(eq(winCounts.variantId, id))),
      faces: await run(db.select().from(faceCounts).where(eq(faceCounts.variantId, id))),
    }),

    async pruneReceipts(before, limit) {
      const primaryKey = { gameKey: receipts.gameKey, keyHash: receipts.keyHash };
      const batch = db
        .select(primaryKey)
        .from(receipts)
        .where(lt(receipts.createdAt, before))
        .limit(limit);
      const deleted = await run(
        db.delete(receipts).where(sql`(${receipts.gameKey}, ${receipts.keyHash}) in ${batch}`),
      );
      return deleted.rowCount ?? 0;
    },
    pruneGames: (before, limit) =>
      transact(async (tx) => {
        const idle = and(lt(games.createdAt, before), lt(games.updatedAt, before));
        const batch = tx
          .select({ key })
          .from(games)
          .where(idle)
          .limit(limit)
          .for("update", { skipLocked: true });
        const deleted = await tx
          .delete(games)
          .where(inArray(key, batch))
          .returning({ id: games.id });
        for (const { id } of deleted) await announce(tx, id);
        return deleted.length;
      }),
    pruneVariants: (before, limit) =>
      transact(async (tx) => {
        const itsGames = tx.select({ key }).from(games).where(eq(games.variantId, variants.id));
        const unused = tx
          .select({ id: variants.id })
          .from(variants)
          .where(and(lt(variants.usedAt, before), notExists(itsGames)));
        const ids = (await unused.limit(limit).for("update", { skipLocked: true })).map(
          ({ id }) => id,
        );
        for (const counts of [winCounts, faceCounts])
          await tx.delete(counts).where(inArray(counts.variantId, ids));
        await tx.delete(variants).where(inArray(variants.id, ids));
        return ids.length;
      }),

    countGames: () => run(db.$count(games)),
    async listGameIds(afterId, limit) {
      const page = db.select({ id: games.id }).from(games).where(gt(games.id, afterId));
      return (await run(page.orderBy(games.id).limit(limit))).map(({ id }) => id);
    },
    ping: async () => void (await run(db.select({ key }).from(games).limit(1))),
    async close() {
      await Promise.all([stopListening(), pool.end()]);
    },
  };
}
