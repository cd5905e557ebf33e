import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { createCache } from "../../api/load/cache.ts";

test.each([
  [undefined, 1],
  [5, 2],
])("with idleMs %s, an answer left alone is worked out %i times", async (idleMs, times) => {
  const cache = createCache(100, () => 1, idleMs);
  const compute = vi.fn(async () => ({}));
  await cache("key", compute);
  await sleep(50);
  await cache("key", compute);
  expect(compute).toHaveBeenCalledTimes(times);
});
