import type { Store } from "../../db/store.ts";
import { Problem } from "../problems.ts";

/** After a look that found the database away. */
const RETRY_MS = 1000;

interface Watcher {
  /** Reads what has changed. Calls never overlap, and changes meanwhile make only one more. */
  look(): Promise<void>;
  ping(): void;
  fail(error: unknown): void;
}

/** Keeps a watcher up to date with a game or a room. */
export function watch(store: Store, id: string, pingMs: number, watcher: Watcher) {
  let [isLooking, isStale, isStopped] = [false, false, false];
  let retry: NodeJS.Timeout | undefined;

  async function look(): Promise<void> {
    isStale = true;
    if (isLooking) return;
    isLooking = true;
    while (isStale && !isStopped) {
      isStale = false;
      await watcher.look().catch((error) => {
        if (!isBusy(error)) return watcher.fail(error);
        clearTimeout(retry);
        retry = setTimeout(look, RETRY_MS).unref();
      });
    }
    isLooking = false;
  }

  const unsubscribe = store.subscribe(id, look);
  const pings = setInterval(() => {
    watcher.ping();
    // In case a notification was lost.
    void look();
  }, pingMs);
  return {
    look,
    stop() {
      isStopped = true;
      unsubscribe();
      clearInterval(pings);
    },
  };
}

export const isBusy = (error: unknown) => error instanceof Problem && error.code === "busy";
