import { and, eq, getTableColumns, gt, lte, type Placeholder, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { StoredMember, StoredSeat } from "../upgrade.ts";
import { answers, faceCounts, games, moves, receipts, rooms, tokens, winCounts } from "./schema.ts";
import { valueIn } from "./slots.ts";

const { key, ...gameRow } = getTableColumns(games);
const { seatsSlot, ...plainGameColumns } = gameRow;
const roomRow = getTableColumns(rooms);
const { nameSlot, membersSlot, ...plainRoomColumns } = roomRow;

export { key };
export const gameColumns = { ...plainGameColumns, seats: valueIn<StoredSeat[]>(seatsSlot) };
export const roomColumns = {
  ...plainRoomColumns,
  name: valueIn<string>(nameSlot),
  members: valueIn<StoredMember[]>(membersSlot),
};

const param = sql.placeholder;

/** A placeholder for each column, under the column's own name. */
function params<Columns extends object>(columns: Columns) {
  const entries = Object.keys(columns).map((name) => [name, param(name)]);
  return Object.fromEntries(entries) as Record<keyof Columns, Placeholder>;
}

/** In an upsert: each column, as it would have been inserted. */
const asInserted = (columns: Record<string, SQLiteColumn>) =>
  Object.fromEntries(
    Object.entries(columns).map(([key, { name }]) => [key, sql`excluded.${sql.identifier(name)}`]),
  );

/** The queries on the path of a roll, prepared once. */
export function prepareStatements(db: BetterSQLite3Database) {
  const { gameKey: _, ...receiptColumns } = getTableColumns(receipts);
  const isGame = eq(games.id, param("id"));
  const isRoom = eq(rooms.id, param("id"));
  // Quicker than `returning` it from the update.
  const gameKey = sql`(select ${key} from ${games} where ${isGame})`;
  // `set` is typed without placeholders, so they go in as SQL, with each column's own encoder.
  const next = (name: keyof typeof gameRow) => sql`${sql.param(param(name), games[name])}`;

  return {
    getGame: db.select(gameColumns).from(games).where(isGame).prepare(),
    getSeatsSlot: db.select({ slot: seatsSlot }).from(games).where(isGame).prepare(),
    insertGame: db.insert(games).values(params(gameRow)).prepare(),
    updateGame: db
      .update(games)
      .set({
        version: next("version"),
        status: next("status"),
        state: next("state"),
        quiz: next("quiz"),
        paused: next("paused"),
        resumedAt: next("resumedAt"),
        rematchId: next("rematchId"),
        deadline: next("deadline"),
        endedAt: next("endedAt"),
        updatedAt: next("updatedAt"),
      })
      .where(and(isGame, eq(games.version, sql`${param("version")} - 1`)))
      .prepare(),
    listOverdue: db
      .select({ id: games.id })
      .from(games)
      .where(lte(games.deadline, param("now")))
      .orderBy(games.deadline)
      .limit(param("limit"))
      .prepare(),
    getRoom: db.select(roomColumns).from(rooms).where(isRoom).prepare(),
    getRoomSlots: db.select({ nameSlot, membersSlot }).from(rooms).where(isRoom).prepare(),
    putRoom: db
      .insert(rooms)
      .values(params(roomRow))
      .onConflictDoUpdate({ target: rooms.id, set: asInserted(roomRow) })
      .prepare(),
    insertToken: db
      .insert(tokens)
      .values({ ...params(getTableColumns(tokens)), firstGameKey: sql`coalesce(${gameKey}, 0)` })
      .prepare(),
    getHolder: db
      .select({ holder: tokens.holder })
      .from(tokens)
      .where(
        and(
          eq(tokens.partyId, param("partyId")),
          eq(tokens.hash, param("hash")),
          sql`${tokens.firstGameKey} <= coalesce(${gameKey}, 0)`,
        ),
      )
      .prepare(),
    insertMove: db
      .insert(moves)
      .values({ ...params(getTableColumns(moves)), gameKey })
      .prepare(),
    getMoves: db
      .select({ move: moves.move })
      .from(moves)
      .innerJoin(games, eq(key, moves.gameKey))
      .where(and(isGame, gt(moves.seq, param("after"))))
      .orderBy(moves.seq)
      .limit(param("limit"))
      .prepare(),
    insertAnswer: db
      .insert(answers)
      .values({ ...params(getTableColumns(answers)), gameKey })
      .prepare(),
    insertReceipt: db
      .insert(receipts)
      .values({ ...params(receiptColumns), gameKey })
      .prepare(),
    getReceipt: db
      .select({ ...receiptColumns, seats: gameColumns.seats })
      .from(receipts)
      .innerJoin(games, eq(key, receipts.gameKey))
      .where(and(isGame, eq(receipts.keyHash, param("keyHash"))))
      .prepare(),
    countWin: db
      .insert(winCounts)
      .values(params(getTableColumns(winCounts)))
      .onConflictDoUpdate({
        target: [winCounts.variantId, winCounts.players, winCounts.seat],
        set: {
          games: sql`${winCounts.games} + 1`,
          rounds: sql`${winCounts.rounds} + excluded.rounds`,
        },
      })
      .prepare(),
    countFace: db
      .insert(faceCounts)
      .values(params(getTableColumns(faceCounts)))
      .onConflictDoUpdate({
        target: [faceCounts.variantId, faceCounts.face],
        set: { count: sql`${faceCounts.count} + excluded.count` },
      })
      .prepare(),
  };
}

export type Statements = ReturnType<typeof prepareStatements>;
