import { setTimeout as sleep } from "node:timers/promises";
import type Database from "better-sqlite3";

const RETRY_MS = 500;
const TRIES_AT_CLOSE = 3;
const WARNING =
  "Another process is still reading the database, so names that were just erased stay in its -wal file until the next start.";

/**
 * The write-ahead log keeps old copies of pages, so it is emptied after an erasure. A reader, such
 * as a backup, holds that up for as long as it reads.
 */
export function logEmptier(client: Database.Database, warn?: (message: string) => void) {
  let retry: NodeJS.Timeout | undefined;

  function tryToEmpty(): boolean {
    try {
      // It answers "busy" in its first column, and does not throw.
      return client.pragma("wal_checkpoint(truncate)", { simple: true }) === 0;
    } catch {
      // A full disk is reported by the writes that meet it.
      return false;
    }
  }

  /** Now if it can, and else as soon as it can. */
  function empty(): void {
    if (retry || tryToEmpty()) return;
    retry = setTimeout(() => {
      retry = undefined;
      empty();
    }, RETRY_MS).unref();
  }

  async function finish(): Promise<void> {
    for (let tries = 0; retry && tries < TRIES_AT_CLOSE; tries++) await sleep(RETRY_MS);
    if (retry && !tryToEmpty()) warn?.(WARNING);
    clearTimeout(retry);
  }

  return { empty, finish };
}
