import { and, eq, inArray, lt, notExists, type SQL, sql } from "drizzle-orm";
import type { NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import type { PgDatabase } from "drizzle-orm/pg-core";
import type { Writes } from "../changes.ts";
import { conditionsIn, idsOf } from "../conditions.ts";
import { upgradeGame, upgradeRoom } from "../upgrade.ts";
import * as schema from "./schema.ts";

const {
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
} = schema;

export const where = conditionsIn(schema);

/** Keeps one statement well under PostgreSQL's limit of 65,535 parameters. */
const MOVES_PER_INSERT = 1000;
const SKIP_LOCKED = { skipLocked: true } as const;

export const keyOrZero = (gameId = "") =>
  sql`coalesce((select key from ${games} where id = ${gameId}), 0)`;

export function writesIn(tx: PgDatabase<NodePgQueryResultHKT>): Writes {
  const gamesWhere = (which: SQL | undefined) =>
    tx.select({ key: games.key }).from(games).where(which);
  return {
    lockParty: (partyId) =>
      tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${partyId}, 0))`),
    async getRoom(id, forUpdate) {
      const room = tx.select().from(rooms).where(eq(rooms.id, id));
      return (await (forUpdate ? room.for("update") : room)).map(upgradeRoom)[0];
    },
    putRoom: (room) =>
      tx.insert(rooms).values(room).onConflictDoUpdate({ target: rooms.id, set: room }),
    async idleRooms(before, limit) {
      const idle = and(
        lt(rooms.updatedAt, before),
        notExists(gamesWhere(eq(games.roomId, rooms.id))),
      );
      return idsOf(
        await tx
          .select({ id: rooms.id })
          .from(rooms)
          .where(idle)
          .limit(limit)
          .for("update", SKIP_LOCKED),
      );
    },
    deleteRooms: (ids) => tx.delete(rooms).where(inArray(rooms.id, ids)),

    insertGame: (game) => tx.insert(games).values(game),
    async updateGame(game) {
      const { id, version, status, seats, state, quiz, paused, rematchId } = game;
      const { resumedAt, deadline, endedAt, updatedAt } = game;
      const times = { resumedAt, deadline, endedAt, updatedAt };
      const { rowCount } = await tx
        .update(games)
        .set({ version, status, seats, state, quiz, paused, rematchId, ...times })
        .where(and(eq(games.id, id), eq(games.version, version - 1)));
      return rowCount === 1;
    },
    async lockGames(which) {
      return (await tx.select().from(games).where(where.gamesInRoom(which)).for("update")).map(
        upgradeGame,
      );
    },
    deleteGames(of, limit = Number.MAX_SAFE_INTEGER) {
      const { key, id, partyId, roomId } = games;
      // A game that is being played is not idle.
      const batch = gamesWhere(where.gamesOf(of))
        .limit(limit)
        .for("update", "idleSince" in of ? SKIP_LOCKED : {});
      return tx.delete(games).where(inArray(key, batch)).returning({ id, partyId, roomId });
    },
    async insertMoves(id, added) {
      const rows = added.map((move) => ({ gameKey: keyOrZero(id), seq: move.seq, move }));
      while (rows.length > 0) await tx.insert(moves).values(rows.splice(0, MOVES_PER_INSERT));
    },
    insertReceipt: (id, receipt) =>
      tx.insert(receipts).values({ gameKey: keyOrZero(id), ...receipt }),
    insertAnswer: (id, answer) => tx.insert(answers).values({ gameKey: keyOrZero(id), ...answer }),
    deleteAnswers(ids, which) {
      const gameKeys = gamesWhere(inArray(games.id, ids));
      return tx.delete(answers).where(where.answersIn(gameKeys, which));
    },
    async deleteReceipts(before, limit) {
      const { gameKey, keyHash, createdAt } = receipts;
      const batch = tx
        .select({ gameKey, keyHash })
        .from(receipts)
        .where(lt(createdAt, before))
        .limit(limit);
      return (
        (await tx.delete(receipts).where(sql`(${gameKey}, ${keyHash}) in ${batch}`)).rowCount ?? 0
      );
    },
    async countResult(variantId, { players, winnerSeat: seat, rounds, faces }) {
      await tx
        .insert(winCounts)
        .values({ variantId, players, seat, games: 1, rounds })
        .onConflictDoUpdate({
          target: [winCounts.variantId, winCounts.players, winCounts.seat],
          set: { games: sql`${winCounts.games} + 1`, rounds: sql`${winCounts.rounds} + ${rounds}` },
        });
      // In order of face, so that two games that finish together cannot deadlock.
      await tx
        .insert(faceCounts)
        .values(faces.toSorted((a, b) => a.face - b.face).map((face) => ({ variantId, ...face })))
        .onConflictDoUpdate({
          target: [faceCounts.variantId, faceCounts.face],
          set: { count: sql`${faceCounts.count} + excluded.count` },
        });
    },

    async putVariant(variant, usedAt) {
      const upsert = tx
        .insert(variants)
        .values({ id: variant.id, variant, usedAt })
        .onConflictDoUpdate({ target: variants.id, set: { usedAt } });
      // xmax is 0 in a row that was inserted rather than updated.
      return (await upsert.returning({ isNew: sql<boolean>`xmax = 0` })).some((row) => row.isNew);
    },
    putQuiz: (quiz, usedAt) =>
      tx
        .insert(quizzes)
        .values({ id: quiz.id, quiz, usedAt })
        .onConflictDoUpdate({ target: quizzes.id, set: { usedAt } }),
    async unused(shelf, which, limit) {
      const table = { variants, quizzes }[shelf];
      const unused = (among: SQL) =>
        tx
          .select({ id: table.id })
          .from(table)
          .where(and(among, notExists(gamesWhere(where.gamesUsing(shelf)))));
      const unwanted = where.unwanted(shelf, which);
      const locked = idsOf(await unused(unwanted).limit(limit).for("update", SKIP_LOCKED));
      // Asked again, for a game that was committed while the first look ran.
      return idsOf(await unused(inArray(table.id, locked)));
    },
    deleteQuizzes: (ids) => tx.delete(quizzes).where(inArray(quizzes.id, ids)),
    async deleteVariants(ids) {
      for (const counts of [winCounts, faceCounts])
        await tx.delete(counts).where(inArray(counts.variantId, ids));
      await tx.delete(variants).where(inArray(variants.id, ids));
    },

    insertTokens: (granted) =>
      tx
        .insert(tokens)
        .values(granted.map((token) => ({ ...token, firstGameKey: keyOrZero(token.firstGameId) }))),
    putReturnCode: (code) =>
      tx
        .insert(returnCodes)
        .values(code)
        .onConflictDoUpdate({ target: [returnCodes.roomId, returnCodes.memberId], set: code }),
    async deleteAccess(partyIds, holder) {
      await tx.delete(tokens).where(where.tokensOf(partyIds, holder));
      await tx.delete(returnCodes).where(where.returnCodesOf(partyIds, holder));
    },
    partiesWithGames: async (partyIds) =>
      idsOf(
        await tx
          .selectDistinct({ id: games.partyId })
          .from(games)
          .where(inArray(games.partyId, partyIds)),
      ),
  };
}
