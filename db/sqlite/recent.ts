import type Database from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { CACHE_ENTRIES } from "../../api/load/limits.ts";
import type { Outcome } from "../changes.ts";
import type { GameRecord } from "../store.ts";

const holderKey = (partyId: string, hash: string, gameId: string) => partyId + hash + gameId;

/**
 * Games and tokens as this process last read or wrote them. They are forgotten if any other process
 * commits, which is checked once in each turn of the event loop: a query costs more than the rest
 * of a read.
 */
export function recentRows(client: Database.Database) {
  const rows = {
    games: new LRUCache<string, GameRecord>({ max: CACHE_ENTRIES.games }),
    holders: new LRUCache<string, string>({ max: CACHE_ENTRIES.tokens }),
  };
  const dataVersion = client.prepare("pragma data_version").pluck();
  let seenVersion: unknown;
  let isChecked = false;

  function check(): void {
    const version = dataVersion.get();
    if (version !== seenVersion) for (const cache of Object.values(rows)) cache.clear();
    seenVersion = version;
    isChecked = true;
    setImmediate(() => {
      isChecked = false;
    });
  }

  function recalled<T extends object | string>(
    cache: LRUCache<string, T>,
    key: string,
    read: () => T | undefined,
  ) {
    if (!isChecked) check();
    const known = cache.get(key);
    if (known) return known;
    const row = read();
    cache.set(key, row);
    return row;
  }

  return {
    game: (id: string, read: () => GameRecord | undefined) => recalled(rows.games, id, read),
    holder: (partyId: string, hash: string, gameId: string, read: () => string | undefined) =>
      recalled(rows.holders, holderKey(partyId, hash, gameId), read),
    lastKnown: (id: string) => rows.games.peek(id),
    /** A game that has just been made or moved is the likeliest to be asked for next. */
    learnFrom({ topics = [], games = [], granted = [], revokes, erases }: Outcome<unknown>): void {
      for (const id of topics) rows.games.delete(id);
      if (revokes || erases) rows.holders.clear();
      for (const game of games) {
        rows.games.set(game.id, game);
        for (const { partyId, hash, holder } of granted)
          rows.holders.set(holderKey(partyId, hash, game.id), holder);
      }
    },
  };
}

export type RecentRows = ReturnType<typeof recentRows>;
