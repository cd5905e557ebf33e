import { and, desc, eq, getTableColumns, gt, inArray, lt, lte, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { type Transact, writerOn } from "../changes.ts";
import type { OpenOptions, Store } from "../store.ts";
import {
  upgradeGame,
  upgradeMove,
  upgradeReceipt,
  upgradeRoom,
  upgradeVariant,
} from "../upgrade.ts";
import { createWatchers } from "../watchers.ts";
import { createPool, translate } from "./connection.ts";
import { CHANNEL, listenForChanges } from "./listener.ts";
import { prepareDatabase } from "./migrate.ts";
import { refuseTransactionPooler } from "./pooler.ts";
import {
  answers,
  faceCounts,
  games,
  moves,
  quizzes,
  receipts,
  returnCodes,
  rooms,
  tokens,
  variants,
  winCounts,
} from "./schema.ts";
import { keyOrZero, where, writesIn } from "./writes.ts";

const { key, ...gameColumns } = getTableColumns(games);
const { gameKey: _, ...receiptColumns } = getTableColumns(receipts);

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
    async listRoomGames(roomId, { status, memberId, isOldestFirst, after, limit }) {
      const cursor = (id: string) => db.select({ key }).from(games).where(eq(games.id, id));
      const wanted = and(
        eq(games.roomId, roomId),
        status && eq(games.status, status),
        memberId ? sql`strpos(${games.seats}::text, ${memberId}) > 0` : undefined,
        after ? (isOldestFirst ? gt : lt)(key, cursor(after)) : undefined,
      );
      const page = db
        .select(gameColumns)
        .from(games)
        .where(wanted)
        .orderBy(isOldestFirst ? key : desc(key));
      return (await run(page.limit(limit))).map(upgradeGame);
    },

    async getVariant(id) {
      const [row] = await run(db.select().from(variants).where(eq(variants.id, id)));
      return row && { ...row, variant: upgradeVariant(row.variant) };
    },
    getPlayCounts: async (id) => ({
      wins: await run(db.select().from(winCounts).where(eq(winCounts.variantId, id))),
      faces: await run(db.select().from(faceCounts).where(eq(faceCounts.variantId, id))),
    }),

    getQuiz: async (id) => (await run(db.select().from(quizzes).where(eq(quizzes.id, id))))[0],
    listAnswers(roomId, after, limit) {
      const joined = db
        .select({ ...getTableColumns(answers), gameId: games.id })
        .from(games)
        .innerJoin(answers, eq(answers.gameKey, key))
        .where(where.answersAfter(roomId, after));
      return run(joined.orderBy(key, answers.seq).limit(limit));
    },

    countGames: (of) => run(db.$count(games, of && where.gamesOf(of))),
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
