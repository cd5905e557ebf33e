import { setTimeout as sleep } from "node:timers/promises";

/** Storing a play is one transaction, which holds everyone up for under a tenth of this. */
const REST_MS_PER_MOVE = 0.6;

let lastInLine: Promise<unknown> = Promise.resolve();

/**
 * Plays of more than a page go one at a time, which bounds their memory. Each gives the number of
 * moves to rest for before the next, which bounds their share of the server's time.
 */
export function afterOtherLongPlays(playToEnd: () => Promise<number>): Promise<number> {
  const turn = lastInLine.then(playToEnd);
  lastInLine = turn.then(
    (moves) => sleep(moves * REST_MS_PER_MOVE, undefined, { ref: false }),
    () => {},
  );
  return turn;
}
