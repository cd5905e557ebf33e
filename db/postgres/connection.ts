import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { Problem, rootCause } from "../../api/problems.ts";
import { checkFormat } from "../format.ts";
import type { OpenOptions } from "../store.ts";

/** Any number will do, so long as every instance uses the same one. */
const MIGRATION_LOCK = 7_627_537;
const MIGRATIONS = { migrationsSchema: "drizzle", migrationsTable: "snakes_and_ladders" };

export const settingsFor = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  connectionTimeoutMillis: 3000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

/** A lost connection fails the query in hand; its `error` event must not end the process too. */
const ignore = () => {};

export async function prepareDatabase(
  url: string,
  migrationsFolder: string,
  options: OpenOptions,
): Promise<void> {
  const client = new pg.Client(settingsFor(url)).on("error", ignore);
  await client.connect();
  try {
    // Drizzle's migrator takes no lock. This one is held until the connection ends.
    await client.query("select pg_advisory_lock($1)", [MIGRATION_LOCK]);
    checkFormat(migrationsFolder, await latestMigration(client), options);
    if (options.migrate) await migrate(drizzle(client), { migrationsFolder, ...MIGRATIONS });
  } finally {
    await client.end();
  }
}

async function latestMigration(client: pg.Client): Promise<number> {
  const table = `${MIGRATIONS.migrationsSchema}.${MIGRATIONS.migrationsTable}`;
  const found = await client.query<{ name: string | null }>("select to_regclass($1) as name", [
    table,
  ]);
  if (!found.rows[0]?.name) return 0;
  const latest = await client.query<{ stamp: string | null }>(
    `select max(created_at) as stamp from ${table}`,
  );
  return Number(latest.rows[0]?.stamp);
}

export function createPool(url: string): pg.Pool {
  // Set once connected, since PgBouncer refuses them as start-up parameters.
  const onConnect = (client: pg.ClientBase) =>
    client.query("set lock_timeout = 2000; set idle_in_transaction_session_timeout = 10000");
  return new pg.Pool({ ...settingsFor(url), query_timeout: 10_000, onConnect })
    .on("error", ignore)
    .on("connect", (client) => client.on("error", ignore));
}

/** SQLSTATEs: connection, read-only, rollback, resources, lock, operator and system errors. */
const PASSING_TROUBLE = /^(08|25006|25P03|40|53|55P03|57|58)/;

/** Trouble that can pass by itself becomes `busy`. An error with no SQLSTATE is the network's. */
export function translate(error: unknown): unknown {
  const cause = rootCause(error);
  const passing =
    cause instanceof pg.DatabaseError
      ? PASSING_TROUBLE.test(cause.code ?? "")
      : !(cause instanceof TypeError);
  if (!passing) return error;
  return new Problem("busy", "The database is locked or out of reach. Try again shortly.", {
    cause: error,
  });
}
