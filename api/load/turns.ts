/* Work that must stay on the main thread, and grows with what is stored. */
import type { Client } from "./client.ts";
import { LIMITS } from "./limits.ts";
import { sharedLimit } from "./shared-limit.ts";

/** By address. The one that was served last comes last. */
const lines = new Map<string, (() => void)[]>();

function serveNext(): void {
  const [[address, line] = ["", []]] = lines;
  lines.delete(address);
  line.shift()?.();
  if (line.length > 0) lines.set(address, line);
  if (lines.size > 0) setImmediate(serveNext);
}

/** Await it between pages. One page runs in each turn of the event loop, so a roll waits for few. */
export function takeTurn({ address }: Pick<Client, "address">): Promise<void> {
  if (lines.size === 0) setImmediate(serveNext);
  return new Promise((resolve) => lines.set(address, [...(lines.get(address) ?? []), resolve]));
}

const longReads = sharedLimit(LIMITS.longReads);

/** Holds a place until the client has its answer, or refuses before any work is done. */
export const admitLongRead = (client: Client) => client.onClose(longReads.take(client.address));

const longPlays = sharedLimit(LIMITS.longPlays);
const lastPlays = new Map<string, Promise<unknown>>();

/** Storing a play is one transaction, which holds everyone up for under a tenth of this. */
const REST_MS_PER_MOVE = 0.6;

/**
 * An address's long plays go one at a time, which bounds their memory. Each gives its number of
 * moves, and the next waits in proportion, which bounds their share of the server's time.
 */
export async function asLongPlay(client: Client, playToEnd: () => Promise<number>): Promise<void> {
  const { address, pay } = client;
  const release = longPlays.take(address);
  const turn = Promise.resolve(lastPlays.get(address)).then(() => {
    // Those ahead in line may have spent the allowance.
    pay?.(0);
    return playToEnd();
  });
  // With no allowance, nothing is held back.
  const rest = (moves: number) =>
    pay && new Promise((resolve) => setTimeout(resolve, moves * REST_MS_PER_MOVE).unref());
  const rested = turn.then(rest, () => {});
  lastPlays.set(address, rested);
  void rested.then(() => lastPlays.get(address) === rested && lastPlays.delete(address));
  await turn.finally(release);
}
