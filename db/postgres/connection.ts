import pg from "pg";
import { problem, rootCause } from "../../api/problems.ts";

export const settingsFor = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  connectionTimeoutMillis: 3000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

/** A lost connection fails the query in hand; its `error` event must not end the process too. */
export const ignore = () => {};

export function createPool(url: string, max?: number): pg.Pool {
  // Set once connected, since PgBouncer refuses them as start-up parameters.
  const onConnect = (client: pg.ClientBase) =>
    client.query("set lock_timeout = 2000; set idle_in_transaction_session_timeout = 10000");
  return new pg.Pool({ ...settingsFor(url), max, query_timeout: 10_000, onConnect })
    .on("error", ignore)
    .on("connect", (client) => client.on("error", ignore));
}

/** SQLSTATEs: connection, read-only, rollback, resources, lock, operator and system errors. */
const PASSING_TROUBLE = /^(08|25006|25P03|40|53|55P03|57|58)/;

/** The driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|Query read timeout|timeout e|Client .* not queryable)/;

/** Trouble that can pass by itself becomes `busy`. Anything else may be a fault of ours, and shows as one. */
export function translate(error: unknown): unknown {
  const cause = rootCause(error);
  const passing =
    cause instanceof pg.DatabaseError
      ? PASSING_TROUBLE.test(cause.code ?? "")
      : /^E(?!RR_)[A-Z_]+$/.test(cause.code ?? "") || LOST_CONNECTION.test(cause.message);
  if (!passing) return error;
  return problem("busy.database", {}, error);
}
