import { and, eq, inArray, like, notExists, type SQL } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { Variant } from "../../api/engine/variant.ts";
import type { Change, GameKeys, GamePage, GameRecord, GameUpdate, RoomRecord } from "../store.ts";
import { upgradeGame, upgradeRoom } from "../upgrade.ts";
import { faceCounts, games, returnCodes, rooms, tokens, variants, winCounts } from "./schema.ts";
import { jsonIn, prepareSlots } from "./slots.ts";
import { gameColumns, type Statements } from "./statements.ts";

export const inRoom = (roomId: string, { status, memberId }: Partial<GamePage>) =>
  and(
    eq(games.roomId, roomId),
    status && eq(games.status, status),
    memberId ? like(jsonIn(games.seatsSlot), `%"memberId":"${memberId}"%`) : undefined,
  );

/** Each must run within a transaction. */
export function prepareWrites(
  db: BetterSQLite3Database,
  statements: Statements,
  /** The game as it was last read or written, if that is still known. */
  lastKnown: (id: string) => GameRecord | undefined,
) {
  const keep = prepareSlots(db);

  function saveSeats({ id, seats }: GameRecord): void {
    const isGame = eq(games.id, id);
    const before = db.select({ slot: games.seatsSlot }).from(games).where(isGame).get()?.slot;
    const seatsSlot = keep(seats, before);
    if (seatsSlot !== before) db.update(games).set({ seatsSlot }).where(isGame).run();
  }

  function saveRoom({ name, members, ...room }: RoomRecord): void {
    const { nameSlot, membersSlot } = rooms;
    const before = db
      .select({ nameSlot, membersSlot })
      .from(rooms)
      .where(eq(rooms.id, room.id))
      .get();
    const row = {
      ...room,
      nameSlot: keep(name, before?.nameSlot),
      membersSlot: keep(members, before?.membersSlot),
    };
    db.insert(rooms).values(row).onConflictDoUpdate({ target: rooms.id, set: row }).run();
  }

  /** Marks it as used, and says whether it is new. */
  function saveVariant(variant: Variant, usedAt: number): boolean {
    const { id } = variant;
    if (db.update(variants).set({ usedAt }).where(eq(variants.id, id)).run().changes > 0)
      return false;
    db.insert(variants)
      .values({ id, variantSlot: keep(variant), usedAt })
      .run();
    return true;
  }

  function append({ game: { id, variantId }, moves, result, receipt }: GameUpdate): void {
    for (const move of moves) statements.insertMove.run({ id, seq: move.seq, move });
    if (receipt) statements.insertReceipt.run({ id, ...receipt });
    if (!result) return;
    const { players, winnerSeat: seat, rounds, faces } = result;
    statements.countWin.run({ variantId, players, seat, games: 1, rounds });
    for (const face of faces) statements.countFace.run({ variantId, ...face });
  }

  /** False if the stored game is no longer the one before it. */
  function updateGame(game: GameRecord): boolean {
    const { id, version, status, seats, state, rematchId, deadline, updatedAt } = game;
    const changing = { id, version, status, state, rematchId, deadline, updatedAt };
    if (statements.updateGame.run(changing).changes === 0) return false;
    const before = lastKnown(id);
    if (before?.version !== version - 1 || before.seats !== seats) saveSeats(game);
    return true;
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
    db.delete(returnCodes).where(inArray(returnCodes.roomId, ids)).run();
    return deleteGames(inArray(games.roomId, ids));
  }

  /** Only those that no game uses. */
  function deleteVariants(which: SQL, limit: number): number {
    const itsGames = db
      .select({ id: games.id })
      .from(games)
      .where(eq(games.variantId, variants.id));
    const unused = db
      .select({ id: variants.id })
      .from(variants)
      .where(and(which, notExists(itsGames)));
    const ids = unused
      .limit(limit)
      .all()
      .map(({ id }) => id);
    for (const counts of [winCounts, faceCounts])
      db.delete(counts).where(inArray(counts.variantId, ids)).run();
    return db.delete(variants).where(inArray(variants.id, ids)).run().changes;
  }

  function amendGames(amendment: NonNullable<Change["amendedGames"]>): GameKeys[] {
    const rows = db
      .select(gameColumns)
      .from(games)
      .where(inRoom(amendment.roomId, amendment))
      .all();
    for (const row of rows) {
      const game = amendment.amend(upgradeGame(row));
      const { id, seats: _, ...amended } = game;
      db.update(games).set(amended).where(eq(games.id, id)).run();
      saveSeats(game);
    }
    return rows;
  }

  function amendRoom({ id, amend }: NonNullable<Change["amendedRoom"]>): void {
    const row = statements.getRoom.get({ id });
    if (row) saveRoom(amend(upgradeRoom(row)));
  }

  function changeAccess({ revoked, granted = [], returnCode }: Change): void {
    if (revoked) {
      const { partyId, holder } = revoked;
      db.delete(tokens)
        .where(and(eq(tokens.partyId, partyId), eq(tokens.holder, holder)))
        .run();
      db.delete(returnCodes)
        .where(and(eq(returnCodes.roomId, partyId), eq(returnCodes.memberId, holder)))
        .run();
    }
    for (const token of granted)
      statements.insertToken.run({ ...token, id: token.firstGameId ?? null });
    if (!returnCode) return;
    const target = [returnCodes.roomId, returnCodes.memberId];
    db.insert(returnCodes).values(returnCode).onConflictDoUpdate({ target, set: returnCode }).run();
  }

  /** Gives the games that it amended, or nothing if the change was out of date. */
  function save(change: Change): GameKeys[] | undefined {
    const { room, updated, created = [], deleted, variant, amendedRoom, amendedGames } = change;
    // Both versions are compared before anything is written: other changes share this transaction.
    if (room && (statements.getRoom.get({ id: room.id })?.version ?? 0) !== room.version - 1)
      return undefined;
    if (updated && !updateGame(updated.game)) return undefined;

    if (updated) append(updated);
    if (room) saveRoom(room);
    if (amendedRoom) amendRoom(amendedRoom);
    if (variant) saveVariant(variant.variant, variant.usedAt);
    for (const update of created) {
      statements.insertGame.run({ ...update.game, seatsSlot: keep(update.game.seats) });
      append(update);
    }
    if (deleted) deleteGames(eq(games.id, deleted.id));
    changeAccess(change);
    return amendedGames ? amendGames(amendedGames) : [];
  }

  return { save, saveVariant, deleteGames, deleteRooms, deleteVariants };
}
