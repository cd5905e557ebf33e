import { and, eq, inArray, notExists, type SQL, sql } from "drizzle-orm";
import type { NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import type { PgDatabase } from "drizzle-orm/pg-core";
import type { Change, GameKeys, Progress } from "../store.ts";
import { topicsOf, topicsOfGames } from "../watchers.ts";
import { CHANNEL } from "./listener.ts";
import { faceCounts, games, moves, receipts, rooms, tokens, winCounts } from "./schema.ts";

export type Transaction = PgDatabase<NodePgQueryResultHKT>;

/** Keeps one statement well under PostgreSQL's limit of 65,535 parameters. */
const MOVES_PER_INSERT = 1000;

export const keyOrZero = (gameId = "") =>
  sql`coalesce((select key from ${games} where id = ${gameId}), 0)`;

/** Delivered when the transaction commits. */
async function announce(tx: Transaction, topics: string[]): Promise<void> {
  if (topics.length === 0) return;
  await tx.execute(
    sql`select pg_notify(${CHANNEL}, topic) from unnest(${sql.param(topics)}::text[]) as topic`,
  );
}

/** Locks are taken in one order, a party's before a game's, so that none can deadlock. */
export async function lockParty(tx: Transaction, partyId: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${partyId}, 0))`);
}

export async function save(tx: Transaction, change: Change): Promise<boolean> {
  const { room, updated, created = [], deleted, revoked, granted = [] } = change;
  const partyId = room?.id ?? revoked?.partyId ?? deleted?.partyId;
  if (partyId) await lockParty(tx, partyId);
  if (room) {
    const saved = tx.select({ version: rooms.version }).from(rooms).where(eq(rooms.id, room.id));
    const [{ version } = { version: 0 }] = await saved.for("update");
    if (version !== room.version - 1) return false;
  }
  if (updated) {
    const { id, version, status, seats, state, rematchId, deadline, updatedAt } = updated.game;
    const [saved] = await tx
      .update(games)
      .set({ version, status, seats, state, rematchId, deadline, updatedAt })
      .where(and(eq(games.id, id), eq(games.version, version - 1)))
      .returning({ key: games.key });
    if (!saved) return false;
    await append(tx, saved.key, updated);
  }

  if (room) await tx.insert(rooms).values(room).onConflictDoUpdate({ target: rooms.id, set: room });
  for (const progress of created) {
    for (const { key } of await tx
      .insert(games)
      .values(progress.game)
      .returning({ key: games.key }))
      await append(tx, key, progress);
  }
  if (deleted) await deleteGames(tx, eq(games.id, deleted.id));
  if (revoked)
    await tx
      .delete(tokens)
      .where(and(eq(tokens.partyId, revoked.partyId), eq(tokens.holder, revoked.holder)));
  const rows = granted.map((token) => ({ ...token, firstGameKey: keyOrZero(token.firstGameId) }));
  if (rows.length > 0) await tx.insert(tokens).values(rows);
  await announce(tx, topicsOf(change));
  return true;
}

/** A series' tokens go with its last game. */
export async function deleteGames(tx: Transaction, which: SQL): Promise<GameKeys[]> {
  const { id, partyId, roomId } = games;
  const deleted = await tx.delete(games).where(which).returning({ id, partyId, roomId });
  const series = deleted.filter((game) => !game.roomId).map((game) => game.partyId);
  const itsGames = tx.select({ id }).from(games).where(eq(partyId, tokens.partyId));
  await tx.delete(tokens).where(and(inArray(tokens.partyId, series), notExists(itsGames)));
  await announce(tx, topicsOfGames(deleted));
  return deleted;
}

export async function deleteRooms(tx: Transaction, ids: string[]): Promise<void> {
  await tx.delete(rooms).where(inArray(rooms.id, ids));
  await tx.delete(tokens).where(inArray(tokens.partyId, ids));
  await deleteGames(tx, inArray(games.roomId, ids));
  await announce(tx, ids);
}

async function append(tx: Transaction, gameKey: number, change: Progress): Promise<void> {
  const rows = change.moves.map((move) => ({ gameKey, seq: move.seq, move }));
  while (rows.length > 0) await tx.insert(moves).values(rows.splice(0, MOVES_PER_INSERT));
  if (change.receipt) await tx.insert(receipts).values({ gameKey, ...change.receipt });
  if (!change.result) return;
  const { variantId } = change.game;
  const { players, winnerSeat: seat, rounds, faces } = change.result;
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
}
