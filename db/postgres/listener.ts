import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Watchers } from "../watchers.ts";
import { settingsFor } from "./connection.ts";

export const CHANNEL = "game_changed";

const RECONNECT_MS = 250;

/** Passes on every instance's changes to this one's watchers. Returns the function that stops it. */
export function listenForChanges(url: string, watchers: Watchers): () => Promise<void> {
  let stopped = false;
  let client: pg.Client | undefined;

  async function listenUntilLost(connection: pg.Client): Promise<void> {
    const lost = new Promise<void>((resolve) =>
      connection.on("error", () => resolve()).on("end", resolve),
    );
    connection.on("notification", ({ payload }) => watchers.notify(payload ?? ""));
    await connection.connect();
    await connection.query(`listen ${CHANNEL}`);
    // Whatever was missed while nobody listened is in the log, so every watcher looks again.
    watchers.notifyAll();
    await lost;
  }

  void (async () => {
    while (!stopped) {
      client = new pg.Client(settingsFor(url));
      await listenUntilLost(client).catch(() => {});
      await client.end();
      if (!stopped) await sleep(RECONNECT_MS);
    }
  })();

  return async () => {
    stopped = true;
    await client?.end();
  };
}
