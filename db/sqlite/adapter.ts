import { and, count, eq, gt, inArray, lt, ne, notExists, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import type { GameChange, GameRecord, NewGame, OpenOptions, Store } from "../store.ts";
import { createWatchers } from "../watchers.ts";
import { connect, translate } from "./connection.ts";
import { groupCommit } from "./group-commit.ts";
import { recentGames } from "./recent-games.ts";
import { faceCounts, games, receipts, variants, winCounts } from "./schema.ts";
import { prepareStatements } from "./statements.ts";

export async function open(
  path: string,
  migrationsFolder: string,
  options: OpenOptions,
): Promise<Store> {
  const client = connect(path, migrationsFolder, options);
  const db = drizzle(client);
  const statements = prepareStatements(db);
  const { write, flush } = groupCommit(client);
  const watchers = createWatchers();
  const recent = recentGames(client);

  async function read<T>(query: () => T): Promise<T> {
    try {
      return query();
    } catch (error) {
      throw translate(error);
    }
  }

  function latest(id: string): GameRecord | undefined {
    const known = recent.get(id);
    if (known) return known;
    const game = statements.getGame.get({ id });
    if (game) recent.set(game);
    return game;
  }

  function append({ game: { id, variantId }, moves, result }: NewGame): void {
    for (const move of moves) statements.insertMove.run({ id, seq: move.seq, move });
    if (!result) return;
    const { players, winnerSeat: seat, rounds, faces } = result;
    statements.countWin.run({ variantId, players, seat, games: 1, rounds });
    for (const face of faces) statements.countFace.run({ variantId, ...face });
  }

  function insert(created: NewGame): void {
    statements.insertGame.run({ ...created.game });
    append(created);
  }

  function update(change: GameChange): boolean {
    const { game, receipt, rematch, replacedToken } = change;
    if (statements.updateGame.run({ ...game }).changes === 0) return false;

    append(change);
    if (receipt) statements.insertReceipt.run({ id: game.id, ...receipt });
    if (rematch) insert(rematch);
    if (replacedToken) {
      const gameKey = sql`(select key from games where id = ${game.id})`;
      const oldHash = JSON.stringify(replacedToken.oldHash);
      const replacement = sql`iif(${games.key} > ${gameKey}, ${JSON.stringify(replacedToken.newHash)}, 'null')`;
      db.update(games)
        .set({
          seats: sql`replace(${games.seats}, ${oldHash}, ${replacement})`,
          version: sql`${games.version} + 1`,
        })
        .where(and(eq(games.hostTokenHash, game.hostTokenHash), ne(games.key, gameKey)))
        .run();
    }
    return true;
  }

  function gone(id: string): void {
    recent.forget(id);
    watchers.notify(id);
  }

  return {
    insertGame: (created) => write(() => insert(created)),
    getGame: (id) => read(() => latest(id)),
    async updateGame(change) {
      const saved = await write(() => update(change));
      if (!saved || change.replacedToken) recent.clear();
      if (!saved) return false;
      recent.set(change.game);
      watchers.notify(change.game.id);
      return true;
    },
    async deleteGame(id) {
      await write(() => db.delete(games).where(eq(games.id, id)).run());
      gone(id);
    },
    getMoves: (id, after, limit) =>
      read(() => statements.getMoves.all({ id, after, limit }).map((row) => row.move)),
    getReceipt: (id, keyHash) => read(() => statements.getReceipt.get({ id, keyHash })),
    subscribe: watchers.subscribe,

    saveVariant: (variant, usedAt) =>
      write(() => {
        const isNew =
          db.update(variants).set({ usedAt }).where(eq(variants.id, variant.id)).run().changes ===
          0;
        if (isNew) db.insert(variants).values({ id: variant.id, variant, usedAt }).run();
        return isNew;
      }),
    getVariant: (id) => read(() => db.select().from(variants).where(eq(variants.id, id)).get()),
    getPlayCounts: (id) =>
      read(() => ({
        wins: db.select().from(winCounts).where(eq(winCounts.variantId, id)).all(),
        faces: db.select().from(faceCounts).where(eq(faceCounts.variantId, id)).all(),
      })),

    pruneReceipts: (before, limit) =>
      write(
        () => db.delete(receipts).where(lt(receipts.createdAt, before)).limit(limit).run().changes,
      ),
    async pruneGames(before, limit) {
      const idle = and(lt(games.createdAt, before), lt(games.updatedAt, before));
      const batch = db.select({ key: games.key }).from(games).where(idle).limit(limit);
      const deleted = await write(() =>
        db.delete(games).where(inArray(games.key, batch)).returning({ id: games.id }).all(),
      );
      for (const { id } of deleted) gone(id);
      return deleted.length;
    },
    pruneVariants: (before, limit) =>
      write(() => {
        const itsGames = db
          .select({ key: games.key })
          .from(games)
          .where(eq(games.variantId, variants.id));
        const unused = and(lt(variants.usedAt, before), notExists(itsGames));
        const ids = db
          .select({ id: variants.id })
          .from(variants)
          .where(unused)
          .limit(limit)
          .all()
          .map(({ id }) => id);
        for (const counts of [winCounts, faceCounts])
          db.delete(counts).where(inArray(counts.variantId, ids)).run();
        return db.delete(variants).where(inArray(variants.id, ids)).run().changes;
      }),

    countGames: () => read(() => db.select({ total: count() }).from(games).get()?.total ?? 0),
    listGameIds: (afterId, limit) =>
      read(() => {
        const page = db
          .select({ id: games.id })
          .from(games)
          .where(gt(games.id, afterId))
          .orderBy(games.id)
          .limit(limit);
        return page.all().map(({ id }) => id);
      }),
    ping: () => read(() => void statements.getGame.get({ id: "" })),
    async close() {
      flush();
      client.close();
    },
  };
}
