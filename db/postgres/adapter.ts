import { and, desc, eq, getTableColumns, gt, inArray, lt, lte, notExists, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import type { GamesOf, OpenOptions, Store } from "../store.ts";
import {
  upgradeGame,
  upgradeMove,
  upgradeReceipt,
  upgradeRoom,
  upgradeVariant,
} from "../upgrade.ts";
import { createWatchers } from "../watchers.ts";
import { createPool, translate } from "./connection.ts";
import { listenForChanges } from "./listener.ts";
import { prepareDatabase } from "./migrate.ts";
import { refuseTransactionPooler } from "./pooler.ts";
import {
  faceCounts,
  games,
  moves,
  receipts,
  returnCodes,
  rooms,
  tokens,
  variants,
  winCounts,
} from "./schema.ts";
import {
  deleteGames,
  deleteRooms,
  deleteVariants,
  inRoom,
  keyOrZero,
  lockParty,
  OutOfDate,
  save,
  type Transaction,
} from "./writes.ts";

const { key, ...gameColumns } = getTableColumns(games);
const { gameKey: _, ...receiptColumns } = getTableColumns(receipts);

const gamesOf = (of: GamesOf) =>
  "roomId" in of ? eq(games.roomId, of.roomId) : eq(games.variantId, of.variantId);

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
  async function transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const client = await run(pool.connect());
    let failed = true;
    try {
      const result = await run(drizzle(client).transaction(work));
      failed = false;
      return result;
    } catch (error) {
      failed = !(error instanceof OutOfDate);
      throw error;
    } finally {
      client.release(failed);
    }
  }

  return {
    save: (change) =>
      transact((tx) => save(tx, change)).then(
        () => true,
        (error) => (error instanceof OutOfDate ? false : Promise.reject(error)),
      ),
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

    getRoom: async (id) =>
      (await run(db.select().from(rooms).where(eq(rooms.id, id)))).map(upgradeRoom)[0],
    getRoomByCode: async (code) =>
      (await run(db.select().from(rooms).where(eq(rooms.code, code)))).map(upgradeRoom)[0],
    getReturnCode: async (hash) =>
      (await run(db.select().from(returnCodes).where(eq(returnCodes.hash, hash))))[0],
    async listRoomGames(roomId, { after, limit, ...which }) {
      const cursor = (id: string) => db.select({ key }).from(games).where(eq(games.id, id));
      const wanted = and(inRoom(roomId, which), after ? lt(key, cursor(after)) : undefined);
      const page = db.select(gameColumns).from(games).where(wanted).orderBy(desc(key));
      return (await run(page.limit(limit))).map(upgradeGame);
    },
    deleteGames: (of, limit) =>
      transact(async (tx) => {
        if ("roomId" in of) await lockParty(tx, of.roomId);
        const batch = tx.select({ key }).from(games).where(gamesOf(of)).limit(limit);
        return deleteGames(tx, inArray(key, batch));
      }),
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
    deleteVariant: (id) =>
      transact(async (tx) => (await deleteVariants(tx, eq(variants.id, id), 1)) > 0),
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
      transact((tx) => deleteVariants(tx, lt(variants.usedAt, before), limit)),

    countGames: (of) => run(db.$count(games, of && gamesOf(of))),
    countRooms: () => run(db.$count(rooms)),
    async sizeInBytes() {
      const { rows } = await run(
        db.execute(sql`select pg_database_size(current_database()) as bytes`),
      );
      return Number(rows[0]?.bytes);
    },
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
