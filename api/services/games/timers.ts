import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { SERVER } from "../../load/client.ts";
import { Problem } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { changeGame, TIMER } from "./change.ts";
import { withResults } from "./results.ts";
import { awaitsComputer, playOn } from "./turns.ts";

const BATCH = 2000;
/** Enough to share commits, and few enough to leave players' rolls a way in. */
const AT_ONCE = 32;
const RETRY_FAILED_MS = 60_000;

/** Rolls a game's turn if it is still overdue. Of several who try at once, one succeeds. */
export function timeOut(context: Context, gameId: string): Promise<void> {
  return changeGame(context, { gameId, token: TIMER, client: SERVER }, async ({ game, course }) => {
    if (game.deadline === null || game.deadline > context.clock()) return { answer: undefined };
    const opening = awaitsComputer(game) ? undefined : "timeout";
    const played = await playOn(SERVER, course, revised(context, game), opening);
    return { answer: undefined, change: await withResults(context, { game, course }, played) };
  });
}

/** Deadlines live only in the database, so any instance keeps them, and a restart loses none. */
export async function runTimers(
  context: Context,
  options: { everyMs: number; stop: AbortSignal; onError(error: unknown): void },
): Promise<void> {
  const { everyMs, stop, onError } = options;
  const failed = new LRUCache<string, true>({ max: BATCH, ttl: RETRY_FAILED_MS });
  const waiting = new Set<string>();
  const inHand = new Map<string, Promise<void>>();

  function takeUp(): void {
    for (const id of waiting) {
      if (inHand.size >= AT_ONCE || stop.aborted) return;
      waiting.delete(id);
      const rolling = timeOut(context, id)
        .catch((error) => {
          // A game that was deleted needs nothing, and one that was locked is tried at the next look.
          if (error instanceof Problem) return;
          failed.set(id, true);
          onError(error);
        })
        .finally(() => {
          inHand.delete(id);
          takeUp();
        });
      inHand.set(id, rolling);
    }
  }

  let wasFailing = false;
  while (!stop.aborted) {
    try {
      for (const id of await context.store.listOverdue(context.clock(), BATCH + failed.size))
        if (!inHand.has(id) && !failed.has(id)) waiting.add(id);
      takeUp();
      wasFailing = false;
    } catch (error) {
      if (!wasFailing) onError(error);
      wasFailing = true;
    }
    await sleep(everyMs, undefined, { signal: stop }).catch(() => {});
  }
  await Promise.all(inHand.values());
}
