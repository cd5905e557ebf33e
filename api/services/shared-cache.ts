import { LRUCache } from "lru-cache";

/** A cache of bounded size, in which callers that want the same thing at once share one computation. */
export function sharedCache<T extends object>(maxBytes: number, bytesOf: (value: T) => number) {
  const done = new LRUCache<string, T>({ maxSize: maxBytes, sizeCalculation: bytesOf });
  const underway = new Map<string, Promise<T>>();
  return (key: string, compute: () => Promise<T>): T | Promise<T> => {
    const known = done.get(key) ?? underway.get(key);
    if (known) return known;
    const computing = compute()
      .then((value) => {
        done.set(key, value);
        return value;
      })
      .finally(() => underway.delete(key));
    underway.set(key, computing);
    return computing;
  };
}

export const MEGABYTE = 1024 * 1024;
