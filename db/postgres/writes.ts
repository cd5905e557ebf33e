import { and, eq, ne, sql } from "drizzle-orm";
import type { NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import type { PgDatabase } from "drizzle-orm/pg-core";
import type { GameChange, NewGame } from "../store.ts";
import { CHANNEL } from "./listener.ts";
import { faceCounts, games, moves, receipts, winCounts } from "./schema.ts";

export type Transaction = PgDatabase<NodePgQueryResultHKT>;

/** Keeps one statement well under PostgreSQL's limit of 65,535 parameters. */
const MOVES_PER_INSERT = 1000;

/** Delivered when the transaction commits. */
export async function announce(tx: Transaction, gameId: string): Promise<void> {
  await tx.execute(sql`select pg_notify(${CHANNEL}, ${gameId})`);
}

export async function insertGame(tx: Transaction, created: NewGame): Promise<void> {
  for (const { key } of await tx.insert(games).values(created.game).returning({ key: games.key })) {
    await append(tx, key, created);
  }
}

export async function updateGame(tx: Transaction, change: GameChange): Promise<boolean> {
  const { game, receipt, rematch, replacedToken } = change;
  const { version, status, seats, state, rematchId, updatedAt } = game;
  if (rematch || replacedToken) {
    // One at a time in a series of rematches, or a new game could inherit a token that is being replaced.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${game.hostTokenHash}, 0))`);
  }
  const [saved] = await tx
    .update(games)
    .set({ version, status, seats, state, rematchId, updatedAt })
    .where(and(eq(games.id, game.id), eq(games.version, version - 1)))
    .returning({ key: games.key });
  if (!saved) return false;

  await append(tx, saved.key, change);
  if (receipt) await tx.insert(receipts).values({ gameKey: saved.key, ...receipt });
  if (rematch) await insertGame(tx, rematch);
  if (replacedToken) {
    const oldHash = JSON.stringify(replacedToken.oldHash);
    const replacement = sql`case when ${games.key} > ${saved.key} then ${JSON.stringify(replacedToken.newHash)} else 'null' end`;
    await tx
      .update(games)
      .set({
        seats: sql`replace(${games.seats}::text, ${oldHash}, ${replacement})::json`,
        version: sql`${games.version} + 1`,
      })
      .where(and(eq(games.hostTokenHash, game.hostTokenHash), ne(games.key, saved.key)));
  }
  await announce(tx, game.id);
  return true;
}

async function append(tx: Transaction, gameKey: number, change: NewGame): Promise<void> {
  const rows = change.moves.map((move) => ({ gameKey, seq: move.seq, move }));
  while (rows.length > 0) await tx.insert(moves).values(rows.splice(0, MOVES_PER_INSERT));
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
