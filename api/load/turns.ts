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

/** An address's long plays go one at a time, which bounds their memory. */
export async function asLongPlay(client: Client, playToEnd: () => Promise<void>): Promise<void> {
  const { address } = client;
  const release = longPlays.take(address);
  const play = () => {
    // Those ahead in line may have spent the allowance.
    client.pay?.(0);
    return playToEnd();
  };
  const turn = lastPlays.get(address)?.then(play, play) ?? Promise.resolve().then(play);
  lastPlays.set(address, turn);
  await turn.finally(() => {
    release();
    if (lastPlays.get(address) === turn) lastPlays.delete(address);
  });
}
