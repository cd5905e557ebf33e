import { and, count, desc, eq, gt, inArray, lt, notExists } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import type { GameKeys, GameRecord, GamesOf, OpenOptions, Store } from "../store.ts";
import {
  type StoredVariant,
  upgradeGame,
  upgradeMove,
  upgradeReceipt,
  upgradeRoom,
  upgradeVariant,
} from "../upgrade.ts";
import { createWatchers, topicsOf, topicsOfGames } from "../watchers.ts";
import { connect, translate } from "./connection.ts";
import { logEmptier } from "./empty-log.ts";
import { groupCommit } from "./group-commit.ts";
import { noticeOtherWriters } from "./other-writers.ts";
import { recentRows } from "./recent.ts";
import { faceCounts, games, receipts, returnCodes, rooms, variants, winCounts } from "./schema.ts";
import { valueIn } from "./slots.ts";
import { gameColumns, key, prepareStatements, roomColumns } from "./statements.ts";
import { inRoom, prepareWrites } from "./writes.ts";

const gamesOf = (of: GamesOf) =>
  "roomId" in of ? eq(games.roomId, of.roomId) : eq(games.variantId, of.variantId);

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
  const log = logEmptier(client, options.warn);
  // A crash, or the delete command, may have left what was erased in the log.
  if (options.migrate) log.empty();
  const stopNoticing = noticeOtherWriters(
    client,
    () => {
      watchers.notifyAll();
      if (options.migrate) log.empty();
    },
    options.warn,
  );
  const recent = recentRows(client);
  const writes = prepareWrites(db, statements, (id) => recent.games.peek(id));

  async function read<T>(query: () => T): Promise<T> {
    try {
      return query();
    } catch (error) {
      throw translate(error);
    }
  }

  function getGame(id: string): GameRecord | undefined {
    recent.check();
    const known = recent.games.get(id);
    if (known) return known;
    const row = statements.getGame.get({ id });
    const game = row && upgradeGame(row);
    recent.games.set(id, game);
    return game;
  }

  function getHolder(partyId: string, hash: string, id = ""): string | undefined {
    recent.check();
    const known = recent.holders.get(partyId + hash + id);
    if (known) return known;
    const holder = statements.getHolder.get({ partyId, hash, id })?.holder;
    recent.holders.set(partyId + hash + id, holder);
    return holder;
  }

  function forget(deleted: GameKeys[]): GameKeys[] {
    for (const { id } of deleted) recent.games.delete(id);
    for (const topic of topicsOfGames(deleted)) watchers.notify(topic);
    return deleted;
  }

  return {
    async save(change) {
      const amended = await write(() => writes.save(change));
      const { updated, deleted, revoked, erases } = change;
      if (updated) recent.games.set(updated.game.id, amended && updated.game);
      if (!amended) return false;
      for (const { id } of deleted ? [deleted] : amended) recent.games.delete(id);
      if (revoked || deleted) recent.holders.clear();
      for (const topic of topicsOf(change, amended)) watchers.notify(topic);
      if (deleted || erases) log.empty();
      return true;
    },
    getGame: (id) => read(() => getGame(id)),
    getGames: (ids) => read(() => ids.flatMap((id) => getGame(id) ?? [])),
    getMoves: (id, after, limit) =>
      read(() => statements.getMoves.all({ id, after, limit }).map((row) => upgradeMove(row.move))),
    getReceipt: (id, keyHash) =>
      read(() => statements.getReceipt.all({ id, keyHash }).map(upgradeReceipt)[0]),
    getHolder: (partyId, hash, gameId) => read(() => getHolder(partyId, hash, gameId)),
    listOverdue: (now, limit) =>
      read(() => statements.listOverdue.all({ now, limit }).map(({ id }) => id)),
    subscribe: watchers.subscribe,

    getRoom: (id) => read(() => statements.getRoom.all({ id }).map(upgradeRoom)[0]),
    getRoomByCode: (code) =>
      read(
        () =>
          db.select(roomColumns).from(rooms).where(eq(rooms.code, code)).all().map(upgradeRoom)[0],
      ),
    getReturnCode: (hash) =>
      read(() => db.select().from(returnCodes).where(eq(returnCodes.hash, hash)).get()),
    listRoomGames: (roomId, { after, limit, ...which }) =>
      read(() => {
        const cursor = (id: string) => db.select({ key }).from(games).where(eq(games.id, id));
        const wanted = and(inRoom(roomId, which), after ? lt(key, cursor(after)) : undefined);
        const page = db.select(gameColumns).from(games).where(wanted).orderBy(desc(key));
        return page.limit(limit).all().map(upgradeGame);
      }),
    async deleteGames(of, limit) {
      const batch = db.select({ key }).from(games).where(gamesOf(of)).limit(limit);
      return forget(await write(() => writes.deleteGames(inArray(key, batch))));
    },
    async deleteRoom(id) {
      forget(await write(() => writes.deleteRooms([id])));
      watchers.notify(id);
      log.empty();
    },

    saveVariant: (variant, usedAt) => write(() => writes.saveVariant(variant, usedAt)),
    getVariant: (id) =>
      read(() => {
        const columns = {
          variant: valueIn<StoredVariant>(variants.variantSlot),
          usedAt: variants.usedAt,
        };
        const row = db.select(columns).from(variants).where(eq(variants.id, id)).get();
        return row && { ...row, variant: upgradeVariant(row.variant) };
      }),
    async deleteVariant(id) {
      const deleted = await write(() => writes.deleteVariants(eq(variants.id, id), 1));
      log.empty();
      return deleted > 0;
    },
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
      const batch = db.select({ key }).from(games).where(idle).limit(limit);
      const deleted = forget(await write(() => writes.deleteGames(inArray(key, batch))));
      if (deleted.length < limit) log.empty();
      return deleted;
    },
    async pruneRooms(before, limit) {
      const deleted = await write(() => {
        const itsGames = db.select({ key }).from(games).where(eq(games.roomId, rooms.id));
        const idle = and(lt(rooms.updatedAt, before), notExists(itsGames));
        const batch = db.select({ id: rooms.id }).from(rooms).where(idle).limit(limit).all();
        writes.deleteRooms(batch.map(({ id }) => id));
        return batch.length;
      });
      if (deleted < limit) log.empty();
      return deleted;
    },
    async pruneVariants(before, limit) {
      const deleted = await write(() => writes.deleteVariants(lt(variants.usedAt, before), limit));
      if (deleted < limit) log.empty();
      return deleted;
    },

    countGames: (of) =>
      read(
        () =>
          db
            .select({ total: count() })
            .from(games)
            .where(of && gamesOf(of))
            .get()?.total ?? 0,
      ),
    countRooms: () => read(() => db.select({ total: count() }).from(rooms).get()?.total ?? 0),
    sizeInBytes: () =>
      read(() => {
        const numberOf = (pragma: string) => Number(client.pragma(pragma, { simple: true }));
        return numberOf("page_count") * numberOf("page_size");
      }),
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
    // Changes nothing, but has to be written.
    ping: () => write(() => void client.pragma("user_version = 0")),
    async close() {
      stopNoticing();
      flush();
      await log.finish();
      client.close();
    },
  };
}
