import pg from "pg";
import { ignore, settingsFor } from "./connection.ts";

const backendOf = async (client: pg.Client) =>
  (await client.query<{ pid: number }>("select pg_backend_pid() as pid")).rows[0]?.pid;

/**
 * Notifications and the migration lock both need a connection to keep its backend. A pooler in
 * transaction mode shows itself by lending one client's backend to another, or by changing it.
 */
export async function refuseTransactionPooler(url: string): Promise<void> {
  const first = new pg.Client(settingsFor(url)).on("error", ignore);
  const second = new pg.Client(settingsFor(url)).on("error", ignore);
  try {
    await first.connect();
    await second.connect();
    // Whether it lends the last backend that was used or the next in turn, this order shows it.
    const backends = [];
    for (const client of [first, second, second, first]) backends.push(await backendOf(client));
    const [own, other, otherAgain, ownAgain] = backends;
    if (own === other || own !== ownAgain || other !== otherAgain)
      throw new Error(
        "it is behind a pooler in transaction mode, which loses live updates. Use session mode, or connect directly",
      );
  } finally {
    await Promise.all([first.end(), second.end()]);
  }
}
