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
    const own = await backendOf(first);
    await second.query("begin");
    const isShared = (await backendOf(second)) === own || (await backendOf(first)) !== own;
    await second.query("rollback");
    if (isShared)
      throw new Error(
        "it is behind a pooler in transaction mode, which loses live updates. Use session mode, or connect directly",
      );
  } finally {
    await Promise.all([first.end(), second.end()]);
  }
}
