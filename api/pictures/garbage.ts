import { setImmediate as nextTurn } from "node:timers/promises";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const MAX_GARBAGE_BYTES = 4_000_000;

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");
let leastBytes = Number.POSITIVE_INFINITY;

export async function collectNow(): Promise<void> {
  collect();
  // Native memory is given back a turn later, and counts until then.
  await nextTurn();
  await nextTurn();
}

/**
 * Pixels and matrices lie outside the heap, where V8 lets 64 MB pile up in each thread. resvg's own
 * buffers it cannot see at all, and they are freed only after a collection.
 */
export async function collectGarbage(): Promise<void> {
  // By then the task has let go of what it made.
  await nextTurn();
  const bytes = getHeapStatistics().external_memory;
  leastBytes = Math.min(leastBytes, bytes);
  if (bytes - leastBytes < MAX_GARBAGE_BYTES) return;
  await collectNow();
  leastBytes = getHeapStatistics().external_memory;
}
