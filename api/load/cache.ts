import { LRUCache } from "lru-cache";
import { PROBLEMS, Problem } from "../problems.ts";

const isRefusal = (error: unknown): error is Problem =>
  error instanceof Problem && PROBLEMS[error.code].status === 422;

/**
 * Remembers answers, and refusals too, since finding that there is no answer can cost as much.
 * With `idleMs`, it lets go of any that has not been asked for in that time.
 */
export function createCache<T extends object>(
  maxBytes: number,
  bytesOf: (value: T) => number,
  idleMs?: number,
) {
  const known = new LRUCache<string, T | Problem>({
    maxSize: maxBytes,
    ...(idleMs && { ttl: idleMs, ttlAutopurge: true, updateAgeOnGet: true }),
    sizeCalculation: (value) =>
      value instanceof Problem ? 2000 + 4 * JSON.stringify(value.faults).length : bytesOf(value),
  });
  return async (key: string, compute: () => Promise<T>): Promise<T> => {
    const remembered = known.get(key);
    if (remembered instanceof Problem) throw remembered;
    if (remembered) return remembered;
    try {
      const value = await compute();
      known.set(key, value);
      return value;
    } catch (error) {
      if (isRefusal(error)) known.set(key, error);
      throw error;
    }
  };
}
