import { and, eq, inArray, notExists, type SQL } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { Change, GameKeys, Progress } from "../store.ts";
import { games, rooms, tokens } from "./schema.ts";
import type { Statements } from "./statements.ts";

/** Each must run within a transaction. */
export function prepareWrites(db: BetterSQLite3Database, statements: Statements) {
  function append({ game: { id, variantId }, moves, result, receipt }: Progress): void {
    for (const move of moves) statements.insertMove.run({ id, seq: move.seq, move });
    if (receipt) statements.insertReceipt.run({ id, ...receipt });
    if (!result) return;
    const { players, winnerSeat: seat, rounds, faces } = result;
    statements.countWin.run({ variantId, players, seat, games: 1, rounds });
    for (const face of faces) statements.countFace.run({ variantId, ...face });
  }

  /** A series' tokens go with its last game. */
  function deleteGames(which: SQL): GameKeys[] {
    const { id, partyId, roomId } = games;
    const deleted = db.delete(games).where(which).returning({ id, partyId, roomId }).all();
    const series = deleted.filter((game) => !game.roomId).map((game) => game.partyId);
    const itsGames = db.select({ id }).from(games).where(eq(partyId, tokens.partyId));
    db.delete(tokens)
      .where(and(inArray(tokens.partyId, series), notExists(itsGames)))
      .run();
    return deleted;
  }

  function deleteRooms(ids: string[]): GameKeys[] {
    db.delete(rooms).where(inArray(rooms.id, ids)).run();
    db.delete(tokens).where(inArray(tokens.partyId, ids)).run();
    return deleteGames(inArray(games.roomId, ids));
  }

  function save({ room, updated, created = [], deleted, revoked, granted = [] }: Change): boolean {
    // Both versions are compared before anything is written: other changes share this transaction.
    if (room && (statements.getRoom.get({ id: room.id })?.version ?? 0) !== room.version - 1)
      return false;
    if (updated && statements.updateGame.run({ ...updated.game }).changes === 0) return false;

    if (updated) append(updated);
    if (room)
      db.insert(rooms).values(room).onConflictDoUpdate({ target: rooms.id, set: room }).run();
    for (const progress of created) {
      statements.insertGame.run({ ...progress.game });
      append(progress);
    }
    if (deleted) deleteGames(eq(games.id, deleted.id));
    if (revoked)
      db.delete(tokens)
        .where(and(eq(tokens.partyId, revoked.partyId), eq(tokens.holder, revoked.holder)))
        .run();
    for (const token of granted)
      statements.insertToken.run({ ...token, id: token.firstGameId ?? null });
    return true;
  }

  return { save, deleteGames, deleteRooms };
}
