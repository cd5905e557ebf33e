import { and, desc, eq, getTableColumns, gt, inArray, lt, lte, notExists, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import type { OpenOptions, Store } from "../store.ts";
import { upgradeGame, upgradeMove, upgradeReceipt, upgradeVariant } from "../upgrade.ts";
import { createWatchers } from "../watchers.ts";
import { createPool, translate } from "./connection.ts";
import { listenForChanges } from "./listener.ts";
import { prepareDatabase } from "./migrate.ts";
import {
  faceCounts,
  games,
  moves,
  receipts,
  rooms,
  tokens,
  variants,
  winCounts,
} from "./schema.ts";
import {
  deleteGames,
  deleteRooms,
  keyOrZero,
  lockParty,
  save,
  type Transaction,
} from "./writes.ts";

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
    save: (change) => transact((tx) => save(tx, change)),
    getGame: async (id) =>
      (await run(db.select(gameColumns).from(games).where(eq(games.id, id)))).map(upgradeGame)[0],
    getGames: async (ids) =>
      (await run(db.select(gameColumns).from(games).where(inArray(games.id, ids)))).map(
        upgradeGame,
      ),
    async getMoves(id, after, limit) {
      const page = db
        .select({ move: moves.move })
        .from(moves)
        .innerJoin(games, eq(key, moves.gameKey))
        .where(and(eq(games.id, id), sql`${moves.seq} > ${after}::bigint`));
      return (await run(page.orderBy(moves.seq).limit(limit))).map((row) => upgradeMove(row.move));
    },
    async getReceipt(id, keyHash) {
      const joined = db
        .select({ ...receiptColumns, seats: games.seats })
        .from(receipts)
        .innerJoin(games, eq(key, receipts.gameKey));
      return (await run(joined.where(and(eq(games.id, id), eq(receipts.keyHash, keyHash))))).map(
        upgradeReceipt,
      )[0];
    },
    async getHolder(partyId, hash, gameId) {
      const token = and(
        eq(tokens.partyId, partyId),
        eq(tokens.hash, hash),
        lte(tokens.firstGameKey, keyOrZero(gameId)),
      );
      return (await run(db.select().from(tokens).where(token)))[0]?.holder;
    },
    async listOverdue(now, limit) {
      const overdue = db.select({ id: games.id }).from(games).where(lte(games.deadline, now));
      return (await run(overdue.orderBy(games.deadline).limit(limit))).map(({ id }) => id);
    },
    subscribe: watchers.subscribe,

    getRoom: async (id) => (await run(db.select().from(rooms).where(eq(rooms.id, id))))[0],
    getRoomByCode: async (code) =>
      (await run(db.select().from(rooms).where(eq(rooms.code, code))))[0],
    async listRoomGames(roomId, { status, after, limit }) {
      const cursor = (id: string) => db.select({ key }).from(games).where(eq(games.id, id));
      const wanted = and(
        eq(games.roomId, roomId),
        status && eq(games.status, status),
        after ? lt(key, cursor(after)) : undefined,
      );
      const page = db.select(gameColumns).from(games).where(wanted).orderBy(desc(key));
      return (await run(page.limit(limit))).map(upgradeGame);
    },
    deleteRoom: (id) =>
      transact(async (tx) => {
        await lockParty(tx, id);
        await deleteRooms(tx, [id]);
      }),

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
    async getVariant(id) {
      const [row] = await run(db.select().from(variants).where(eq(variants.id, id)));
      return row && { ...row, variant: upgradeVariant(row.variant) };
    },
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
        return deleteGames(tx, inArray(key, batch));
      }),
    pruneRooms: (before, limit) =>
      transact(async (tx) => {
        const itsGames = tx.select({ key }).from(games).where(eq(games.roomId, rooms.id));
        const idle = and(lt(rooms.updatedAt, before), notExists(itsGames));
        const batch = tx.select({ id: rooms.id }).from(rooms).where(idle).limit(limit);
        const ids = (await batch.for("update", { skipLocked: true })).map(({ id }) => id);
        await deleteRooms(tx, ids);
        return ids.length;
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
    ping: async () => void (await run(db.delete(games).where(sql`false`))),
    async close() {
      await Promise.all([stopListening(), pool.end()]);
    },
  };
}
