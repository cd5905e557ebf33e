import { LRUCache } from "lru-cache";
import { CACHE_ENTRIES } from "./limits.ts";

export const WINDOW_SECONDS = 60;

/** Counts what each address does in a fixed minute. */
export function createWindows(clock: () => number) {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({
    max: CACHE_ENTRIES.addresses,
  });
  return (address: string, uses: number): { used: number; secondsLeft: number } => {
    const now = clock();
    let window = windows.get(address);
    // A window that ends over a minute from now began before the clock was set back.
    if (!window || window.endsAt <= now || window.endsAt > now + WINDOW_SECONDS * 1000) {
      window = { used: 0, endsAt: now + WINDOW_SECONDS * 1000 };
      if (uses > 0) windows.set(address, window);
    }
    window.used += uses;
    return { used: window.used, secondsLeft: Math.ceil((window.endsAt - now) / 1000) };
  };
}

export type Windows = ReturnType<typeof createWindows>;
