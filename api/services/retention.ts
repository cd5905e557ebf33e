import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "../../db/store.ts";
import { unlinkFromRooms } from "./rooms/room.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const PAUSE_MS = 10;

export interface Retention {
  store: Store;
  clock(): number;
  /** Undefined keeps every game, room, variant and quiz. */
  days: number | undefined;
}

/** Deletes in small batches, with pauses, so that rolls never wait long behind it. */
export async function sweep({ store, clock, days }: Retention, stop?: AbortSignal) {
  async function prune(
    batch: (before: number, limit: number) => Promise<number>,
    age: number | undefined,
    limit: number,
  ) {
    let total = 0;
    while (age !== undefined && !stop?.aborted) {
      const deleted = await batch(clock() - age * DAY_MS, limit);
      total += deleted;
      if (deleted < limit) break;
      await sleep(PAUSE_MS);
    }
    return total;
  }
  async function pruneGames(before: number, limit: number) {
    const deleted = await store.deleteGames({ idleSince: before }, limit);
    await unlinkFromRooms(store, deleted);
    return deleted.length;
  }
  return {
    idempotencyKeys: await prune(store.pruneReceipts, 1, 500),
    games: await prune(pruneGames, days, 25),
    rooms: await prune(store.pruneRooms, days, 25),
    quizzes: await prune(store.pruneQuizzes, days, 10),
    variants: await prune(store.pruneVariants, days, 100),
  };
}
