import type Database from "better-sqlite3";
import { LRUCache } from "lru-cache";
import type { GameRecord } from "../store.ts";

const RECENT_GAMES = 2000;

/**
 * Games as this process last read or wrote them. They are forgotten if any other process commits,
 * which is checked once in each turn of the event loop: a query costs more than the rest of a read.
 */
export function recentGames(client: Database.Database) {
  const games = new LRUCache<string, GameRecord>({ max: RECENT_GAMES });
  const dataVersion = client.prepare("pragma data_version").pluck();
  let seenVersion: unknown;
  let isChecked = false;

  return {
    get(id: string): GameRecord | undefined {
      if (!isChecked) {
        const version = dataVersion.get();
        if (version !== seenVersion) games.clear();
        seenVersion = version;
        isChecked = true;
        setImmediate(() => {
          isChecked = false;
        });
      }
      return games.get(id);
    },
    set: (game: GameRecord) => void games.set(game.id, game),
    forget: (id: string) => void games.delete(id),
    clear: () => games.clear(),
  };
}
