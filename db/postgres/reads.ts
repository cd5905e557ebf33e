import { and, desc, eq, getTableColumns, gt, inArray, lte, sql } from "drizzle-orm";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import { idsOf } from "../conditions.ts";
import type { Reads } from "../reads.ts";
import {
  upgradeGame,
  upgradeMove,
  upgradeReceipt,
  upgradeRoom,
  upgradeVariant,
} from "../upgrade.ts";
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
import { keyOrZero, where } from "./writes.ts";

const { key, ...gameColumns } = getTableColumns(games);
const { gameKey: _, ...receiptColumns } = getTableColumns(receipts);

export const readsIn = (db: NodePgDatabase): Reads => ({
  getGame: async (id) =>
    (await db.select(gameColumns).from(games).where(eq(games.id, id))).map(upgradeGame)[0],
  getGames: async (ids) =>
    (await db.select(gameColumns).from(games).where(inArray(games.id, ids))).map(upgradeGame),
  async getMoves(id, after, limit) {
    const page = db
      .select({ move: moves.move })
      .from(moves)
      .innerJoin(games, eq(key, moves.gameKey))
      .where(and(eq(games.id, id), sql`${moves.seq} > ${after}::bigint`));
    return (await page.orderBy(moves.seq).limit(limit)).map((row) => upgradeMove(row.move));
  },
  async getReceipt(id, keyHash) {
    const rows = await db
      .select({ ...receiptColumns, seats: games.seats })
      .from(receipts)
      .innerJoin(games, eq(key, receipts.gameKey))
      .where(and(eq(games.id, id), eq(receipts.keyHash, keyHash)));
    return rows.map(upgradeReceipt)[0];
  },
  async getHolder(partyId, hash, gameId) {
    const token = and(
      eq(tokens.partyId, partyId),
      eq(tokens.hash, hash),
      lte(tokens.firstGameKey, keyOrZero(gameId)),
    );
    return (await db.select().from(tokens).where(token))[0]?.holder;
  },
  async listOverdue(now, limit) {
    const overdue = db.select({ id: games.id }).from(games).where(lte(games.deadline, now));
    return idsOf(await overdue.orderBy(games.deadline).limit(limit));
  },

  getRoom: async (id) =>
    (await db.select().from(rooms).where(eq(rooms.id, id))).map(upgradeRoom)[0],
  getRoomByCode: async (code) =>
    (await db.select().from(rooms).where(eq(rooms.code, code))).map(upgradeRoom)[0],
  getReturnCode: async (hash) =>
    (await db.select().from(returnCodes).where(eq(returnCodes.hash, hash)))[0],
  async listRoomGames(roomId, page) {
    const hasMember = (id: string) => sql`strpos(${games.seats}::text, ${id}) > 0`;
    const rows = await db
      .select(gameColumns)
      .from(games)
      .where(where.onPage(roomId, page, hasMember))
      .orderBy(page.isOldestFirst ? key : desc(key))
      .limit(page.limit);
    return rows.map(upgradeGame);
  },

  async getVariant(id) {
    const [row] = await db.select().from(variants).where(eq(variants.id, id));
    return row && { ...row, variant: upgradeVariant(row.variant) };
  },
  getPlayCounts: async (id) => ({
    wins: await db.select().from(winCounts).where(eq(winCounts.variantId, id)),
    faces: await db.select().from(faceCounts).where(eq(faceCounts.variantId, id)),
  }),

  getQuiz: async (id) => (await db.select().from(quizzes).where(eq(quizzes.id, id)))[0],
  listAnswers: (roomId, after, limit) =>
    db
      .select({ ...getTableColumns(answers), gameId: games.id })
      .from(games)
      .innerJoin(answers, eq(answers.gameKey, key))
      .where(where.answersAfter(roomId, after))
      .orderBy(key, answers.seq)
      .limit(limit),

  countGames: (of) => db.$count(games, of && where.gamesOf(of)),
  countRooms: () => db.$count(rooms),
  async sizeInBytes() {
    const { rows } = await db.execute(sql`select pg_database_size(current_database()) as bytes`);
    return Number(rows[0]?.bytes);
  },
  async listGameIds(afterId, limit) {
    const page = db.select({ id: games.id }).from(games).where(gt(games.id, afterId));
    return idsOf(await page.orderBy(games.id).limit(limit));
  },
});
