import { and, eq, inArray, notExists, type SQL, sql } from "drizzle-orm";
import type { NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import type { PgDatabase } from "drizzle-orm/pg-core";
import type { Change, GameKeys, GamePage, GameUpdate, RoomRecord } from "../store.ts";
import { upgradeGame, upgradeRoom } from "../upgrade.ts";
import { topicsOf, topicsOfGames } from "../watchers.ts";
import { CHANNEL } from "./listener.ts";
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

export type Transaction = PgDatabase<NodePgQueryResultHKT>;

/** Keeps one statement well under PostgreSQL's limit of 65,535 parameters. */
const MOVES_PER_INSERT = 1000;

export const keyOrZero = (gameId = "") =>
  sql`coalesce((select key from ${games} where id = ${gameId}), 0)`;

export const inRoom = (roomId: string, { status, memberId }: Partial<GamePage>) =>
  and(
    eq(games.roomId, roomId),
    status && eq(games.status, status),
    memberId ? sql`strpos(${games.seats}::text, ${memberId}) > 0` : undefined,
  );

/** Rolls back a change to a record that has moved on since it was read. */
export class OutOfDate extends Error {}

/** Delivered when the transaction commits. */
async function announce(tx: Transaction, topics: string[]): Promise<void> {
  if (topics.length === 0) return;
  await tx.execute(
    sql`select pg_notify(${CHANNEL}, topic) from unnest(${sql.param(topics)}::text[]) as topic`,
  );
}

/** Locks are taken in one order, so that none can deadlock: party, games, statistics, room. */
export async function lockParty(tx: Transaction, partyId: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${partyId}, 0))`);
}

export async function save(tx: Transaction, change: Change): Promise<void> {
  const { room, updated, created = [], deleted, revoked, variant } = change;
  const partyId = room?.id ?? revoked?.partyId ?? deleted?.partyId;
  if (partyId) await lockParty(tx, partyId);
  const updatedKey = updated && (await updateGame(tx, updated));
  const amended = change.amendedGames ? await amendGames(tx, change.amendedGames) : [];
  if (updated && updatedKey) await append(tx, updatedKey, updated);

  if (variant)
    await tx
      .insert(variants)
      .values({ id: variant.variant.id, ...variant })
      .onConflictDoUpdate({ target: variants.id, set: { usedAt: variant.usedAt } });
  for (const update of created) {
    const inserted = await tx.insert(games).values(update.game).returning({ key: games.key });
    for (const { key } of inserted) await append(tx, key, update);
  }
  if (deleted) await deleteGames(tx, eq(games.id, deleted.id));
  if (room) await saveRoom(tx, room);
  if (change.amendedRoom) await amendRoom(tx, change.amendedRoom);
  await changeAccess(tx, change);
  await announce(tx, topicsOf(change, amended));
}

async function updateGame(tx: Transaction, { game }: GameUpdate): Promise<number> {
  const { id, version, status, seats, state, rematchId, deadline, updatedAt } = game;
  const [saved] = await tx
    .update(games)
    .set({ version, status, seats, state, rematchId, deadline, updatedAt })
    .where(and(eq(games.id, id), eq(games.version, version - 1)))
    .returning({ key: games.key });
  if (!saved) throw new OutOfDate();
  return saved.key;
}

async function amendGames(tx: Transaction, amendment: NonNullable<Change["amendedGames"]>) {
  const rows = await tx
    .select()
    .from(games)
    .where(inRoom(amendment.roomId, amendment))
    .for("update");
  for (const { key, ...row } of rows)
    await tx
      .update(games)
      .set(amendment.amend(upgradeGame(row)))
      .where(eq(games.key, key));
  return rows;
}

async function saveRoom(tx: Transaction, room: RoomRecord): Promise<void> {
  const isLatest = and(eq(rooms.id, room.id), eq(rooms.version, room.version - 1));
  const { rowCount } = await (room.version === 1
    ? tx.insert(rooms).values(room).onConflictDoNothing({ target: rooms.id })
    : tx.update(rooms).set(room).where(isLatest));
  if (rowCount === 0) throw new OutOfDate();
}

async function amendRoom(tx: Transaction, { id, amend }: NonNullable<Change["amendedRoom"]>) {
  const [row] = await tx.select().from(rooms).where(eq(rooms.id, id)).for("update");
  if (row)
    await tx
      .update(rooms)
      .set(amend(upgradeRoom(row)))
      .where(eq(rooms.id, id));
}

async function changeAccess(tx: Transaction, { revoked, granted = [], returnCode }: Change) {
  if (revoked) {
    const { partyId, holder } = revoked;
    await tx.delete(tokens).where(and(eq(tokens.partyId, partyId), eq(tokens.holder, holder)));
    await tx
      .delete(returnCodes)
      .where(and(eq(returnCodes.roomId, partyId), eq(returnCodes.memberId, holder)));
  }
  const rows = granted.map((token) => ({ ...token, firstGameKey: keyOrZero(token.firstGameId) }));
  if (rows.length > 0) await tx.insert(tokens).values(rows);
  if (!returnCode) return;
  const target = [returnCodes.roomId, returnCodes.memberId];
  await tx.insert(returnCodes).values(returnCode).onConflictDoUpdate({ target, set: returnCode });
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
  await deleteGames(tx, inArray(games.roomId, ids));
  await tx.delete(rooms).where(inArray(rooms.id, ids));
  await tx.delete(tokens).where(inArray(tokens.partyId, ids));
  await tx.delete(returnCodes).where(inArray(returnCodes.roomId, ids));
  await announce(tx, ids);
}

/** Only those that no game uses. */
export async function deleteVariants(tx: Transaction, which: SQL, limit: number): Promise<number> {
  const itsGames = tx.select({ id: games.id }).from(games).where(eq(games.variantId, variants.id));
  const unused = (among: SQL) =>
    tx
      .select({ id: variants.id })
      .from(variants)
      .where(and(among, notExists(itsGames)));
  const locked = await unused(which).limit(limit).for("update", { skipLocked: true });
  // Asked again, for a game that was committed while the first look ran.
  const lockedIds = locked.map(({ id }) => id);
  const ids = (await unused(inArray(variants.id, lockedIds))).map(({ id }) => id);
  for (const counts of [winCounts, faceCounts])
    await tx.delete(counts).where(inArray(counts.variantId, ids));
  await tx.delete(variants).where(inArray(variants.id, ids));
  return ids.length;
}

async function append(tx: Transaction, gameKey: number, change: GameUpdate): Promise<void> {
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
