import { and, eq, inArray, lt, notExists, type SQL } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { Writes } from "../changes.ts";
import { conditionsIn, idsOf } from "../conditions.ts";
import type { GameRecord } from "../store.ts";
import { upgradeGame, upgradeRoom } from "../upgrade.ts";
import * as schema from "./schema.ts";
import { prepareSlots } from "./slots.ts";
import { gameColumns, key, type Statements } from "./statements.ts";

const {
  answers,
  faceCounts,
  games,
  quizzes,
  receipts,
  returnCodes,
  rooms,
  tokens,
  variants,
  winCounts,
} = schema;

export const where = conditionsIn(schema);

/** To SQLite, a negative limit is none. */
const NO_LIMIT = -1;

/** A transaction has the whole database to itself, so there is nothing to lock. */
export function prepareWrites(
  db: BetterSQLite3Database,
  statements: Statements,
  /** The game as it was last read or written, if that is still known. */
  lastKnown: (id: string) => GameRecord | undefined,
): Writes {
  const keep = prepareSlots(db);
  const gamesWhere = (which: SQL) => db.select({ key }).from(games).where(which);

  function saveSeats({ id, seats }: GameRecord): void {
    const before = statements.getSeatsSlot.get({ id })?.slot;
    const seatsSlot = keep(seats, before);
    if (seatsSlot !== before) db.update(games).set({ seatsSlot }).where(eq(games.id, id)).run();
  }

  return {
    lockParty() {},
    getRoom: (id) => statements.getRoom.all({ id }).map(upgradeRoom)[0],
    putRoom(room) {
      const before = statements.getRoomSlots.get({ id: room.id });
      const nameSlot = keep(room.name, before?.nameSlot);
      const membersSlot = keep(room.members, before?.membersSlot);
      statements.putRoom.run({ nameSlot, membersSlot, ...room });
    },
    idleRooms(before, limit) {
      const idle = and(
        lt(rooms.updatedAt, before),
        notExists(gamesWhere(eq(games.roomId, rooms.id))),
      );
      return idsOf(db.select({ id: rooms.id }).from(rooms).where(idle).limit(limit).all());
    },
    deleteRooms: (ids) => db.delete(rooms).where(inArray(rooms.id, ids)).run(),

    insertGame: (game) => statements.insertGame.run({ ...game, seatsSlot: keep(game.seats) }),
    updateGame(game) {
      if (statements.updateGame.run({ ...game }).changes === 0) return false;
      const before = lastKnown(game.id);
      if (before?.version !== game.version - 1 || before.seats !== game.seats) saveSeats(game);
      return true;
    },
    lockGames(which) {
      return db
        .select(gameColumns)
        .from(games)
        .where(where.gamesInRoom(which))
        .all()
        .map(upgradeGame);
    },
    deleteGames(of, limit = NO_LIMIT) {
      const { id, partyId, roomId } = games;
      const batch = db.select({ key }).from(games).where(where.gamesOf(of)).limit(limit);
      return db.delete(games).where(inArray(key, batch)).returning({ id, partyId, roomId }).all();
    },
    insertMoves(id, moves) {
      for (const move of moves) statements.insertMove.run({ id, seq: move.seq, move });
    },
    insertReceipt: (id, receipt) => statements.insertReceipt.run({ id, ...receipt }),
    insertAnswer: (id, answer) =>
      statements.insertAnswer.run({ id, ...answer, givenSlot: keep(answer.given) }),
    deleteAnswers(ids, which) {
      const gameKeys = gamesWhere(inArray(games.id, ids));
      db.delete(answers).where(where.answersIn(gameKeys, which)).run();
    },
    deleteReceipts: (before, limit) =>
      db.delete(receipts).where(lt(receipts.createdAt, before)).limit(limit).run().changes,
    countResult(variantId, { players, winnerSeat: seat, rounds, faces }) {
      statements.countWin.run({ variantId, players, seat, games: 1, rounds });
      for (const face of faces) statements.countFace.run({ variantId, ...face });
    },

    putVariant(variant, usedAt) {
      const { id } = variant;
      if (db.update(variants).set({ usedAt }).where(eq(variants.id, id)).run().changes > 0)
        return false;
      db.insert(variants)
        .values({ id, variantSlot: keep(variant), usedAt })
        .run();
      return true;
    },
    putQuiz(quiz, usedAt) {
      const { id } = quiz;
      if (db.update(quizzes).set({ usedAt }).where(eq(quizzes.id, id)).run().changes > 0) return;
      db.insert(quizzes)
        .values({ id, quizSlot: keep(quiz), usedAt })
        .run();
    },
    unused(shelf, which, limit) {
      const table = { variants, quizzes }[shelf];
      const unwanted = where.unwanted(shelf, which);
      const unused = and(unwanted, notExists(gamesWhere(where.gamesUsing(shelf))));
      return idsOf(db.select({ id: table.id }).from(table).where(unused).limit(limit).all());
    },
    deleteQuizzes: (ids) => db.delete(quizzes).where(inArray(quizzes.id, ids)).run(),
    deleteVariants(ids) {
      for (const counts of [winCounts, faceCounts])
        db.delete(counts).where(inArray(counts.variantId, ids)).run();
      db.delete(variants).where(inArray(variants.id, ids)).run();
    },

    insertTokens(granted) {
      for (const token of granted)
        statements.insertToken.run({ ...token, id: token.firstGameId ?? null });
    },
    putReturnCode(code) {
      const target = [returnCodes.roomId, returnCodes.memberId];
      db.insert(returnCodes).values(code).onConflictDoUpdate({ target, set: code }).run();
    },
    deleteAccess(partyIds, holder) {
      db.delete(tokens).where(where.tokensOf(partyIds, holder)).run();
      db.delete(returnCodes).where(where.returnCodesOf(partyIds, holder)).run();
    },
    partiesWithGames: (partyIds) =>
      idsOf(
        db
          .selectDistinct({ id: games.partyId })
          .from(games)
          .where(inArray(games.partyId, partyIds))
          .all(),
      ),
  };
}
