import type { Store } from "../../db/store.ts";
import type { Outlet } from "../load/client.ts";
import { isOutage } from "../problems.ts";

/** After a look that found the database away. */
const RETRY_MS = 1000;

interface Watcher {
  /** Reads what has changed. Calls never overlap, and changes meanwhile make only one more. */
  look(): Promise<void>;
  ping(): void;
  /** The last follower has gone, and the watch is over. */
  onEmpty(): void;
}

/** Keeps a watcher up to date with a game or a room, for as long as it has followers. */
export function watch<Follower extends { outlet: Outlet<never> }>(
  store: Store,
  id: string,
  pingMs: number,
  watcher: Watcher,
) {
  const followers = new Set<Follower>();
  let isLooking = false;
  let isStale = false;
  let isStopped = false;
  let retry: NodeJS.Timeout | undefined;

  async function look(): Promise<void> {
    isStale = true;
    if (isLooking) return;
    isLooking = true;
    while (isStale && !isStopped) {
      isStale = false;
      await watcher.look().catch((error) => {
        if (!isOutage(error)) return endAll(error);
        clearTimeout(retry);
        retry = setTimeout(look, RETRY_MS).unref();
      });
    }
    isLooking = false;
  }

  function endAll(error?: unknown): void {
    for (const { outlet } of followers) outlet.end(error);
  }

  function add(follower: Follower): void {
    followers.add(follower);
    follower.outlet.onClose(() => {
      followers.delete(follower);
      if (followers.size > 0) return;
      isStopped = true;
      unsubscribe();
      clearInterval(pings);
      watcher.onEmpty();
    });
  }

  const unsubscribe = store.subscribe(id, look);
  const pings = setInterval(() => {
    watcher.ping();
    // In case a notification was lost.
    void look();
  }, pingMs);
  return { followers, add, look, endAll };
}
