import { desc, eq, getTableColumns, gt, like, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { Quiz } from "../../api/engine/quiz.ts";
import { idsOf } from "../conditions.ts";
import type { Reads } from "../reads.ts";
import {
  type StoredVariant,
  upgradeGame,
  upgradeMove,
  upgradeReceipt,
  upgradeRoom,
  upgradeVariant,
} from "../upgrade.ts";
import type { RecentRows } from "./recent.ts";
import {
  answers,
  faceCounts,
  games,
  quizzes,
  returnCodes,
  rooms,
  variants,
  winCounts,
} from "./schema.ts";
import { jsonIn, valueIn } from "./slots.ts";
import { gameColumns, key, roomColumns, type Statements } from "./statements.ts";
import { where } from "./writes.ts";

export function prepareReads(
  db: BetterSQLite3Database,
  statements: Statements,
  recent: RecentRows,
): Reads {
  const getGame = (id: string) =>
    recent.game(id, () => statements.getGame.all({ id }).map(upgradeGame)[0]);
  return {
    getGame,
    getGames: (ids) => ids.flatMap((id) => getGame(id) ?? []),
    getMoves: (id, after, limit) =>
      statements.getMoves.all({ id, after, limit }).map((row) => upgradeMove(row.move)),
    getReceipt: (id, keyHash) => statements.getReceipt.all({ id, keyHash }).map(upgradeReceipt)[0],
    getHolder: (partyId, hash, id = "") =>
      recent.holder(
        partyId,
        hash,
        id,
        () => statements.getHolder.get({ partyId, hash, id })?.holder,
      ),
    listOverdue: (now, limit) => idsOf(statements.listOverdue.all({ now, limit })),

    getRoom: (id) => statements.getRoom.all({ id }).map(upgradeRoom)[0],
    getRoomByCode: (code) =>
      db.select(roomColumns).from(rooms).where(eq(rooms.code, code)).all().map(upgradeRoom)[0],
    getReturnCode: (hash) => db.select().from(returnCodes).where(eq(returnCodes.hash, hash)).get(),
    listRoomGames(roomId, page) {
      const hasMember = (id: string) => like(jsonIn(games.seatsSlot), `%"memberId":"${id}"%`);
      return db
        .select(gameColumns)
        .from(games)
        .where(where.onPage(roomId, page, hasMember))
        .orderBy(page.isOldestFirst ? key : desc(key))
        .limit(page.limit)
        .all()
        .map(upgradeGame);
    },

    getVariant(id) {
      const columns = {
        variant: valueIn<StoredVariant>(variants.variantSlot),
        usedAt: variants.usedAt,
      };
      const row = db.select(columns).from(variants).where(eq(variants.id, id)).get();
      return row && { ...row, variant: upgradeVariant(row.variant) };
    },
    getPlayCounts: (id) => ({
      wins: db.select().from(winCounts).where(eq(winCounts.variantId, id)).all(),
      faces: db.select().from(faceCounts).where(eq(faceCounts.variantId, id)).all(),
    }),

    getQuiz(id) {
      const columns = { quiz: valueIn<Quiz>(quizzes.quizSlot), usedAt: quizzes.usedAt };
      return db.select(columns).from(quizzes).where(eq(quizzes.id, id)).get();
    },
    listAnswers(roomId, after, limit) {
      const { givenSlot, ...columns } = getTableColumns(answers);
      return db
        .select({ ...columns, given: valueIn<string>(givenSlot), gameId: games.id })
        .from(games)
        .innerJoin(answers, eq(answers.gameKey, key))
        .where(where.answersAfter(roomId, after))
        .orderBy(key, answers.seq)
        .limit(limit)
        .all();
    },

    countGames: (of) => db.$count(games, of && where.gamesOf(of)),
    countRooms: () => db.$count(rooms),
    sizeInBytes: () =>
      db.get<{ bytes: number }>(
        sql`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`,
      ).bytes,
    listGameIds(afterId, limit) {
      const page = db.select({ id: games.id }).from(games).where(gt(games.id, afterId));
      return idsOf(page.orderBy(games.id).limit(limit).all());
    },
  };
}
