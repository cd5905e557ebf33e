import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const MAX_GARBAGE_BYTES = 4_000_000;

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");
let leastBytes = Number.POSITIVE_INFINITY;

/**
 * Pixels and matrices lie outside the heap, where V8 lets 64 MB pile up in each thread. resvg's own
 * buffers it cannot see at all, and they are freed only after a collection.
 */
export function collectGarbage(): void {
  const bytes = getHeapStatistics().external_memory;
  leastBytes = Math.min(leastBytes, bytes);
  if (bytes - leastBytes < MAX_GARBAGE_BYTES) return;
  collect();
  leastBytes = getHeapStatistics().external_memory;
}
