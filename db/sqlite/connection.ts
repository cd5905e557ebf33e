import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { problem, rootCause } from "../../api/problems.ts";
import { checkFormat } from "../format.ts";
import type { OpenOptions } from "../store.ts";

/** Waiting for a lock blocks the event loop, so a locked database answers `busy` almost at once. */
const LOCK_WAIT_MS = 25;
const START_LOCK_WAIT_MS = 5000;

export function connect(
  path: string,
  migrationsFolder: string,
  options: OpenOptions,
): Database.Database {
  if (options.migrate) checkWritable(path);
  else if (!existsSync(path)) throw new Error("there is no such file");
  const client = new Database(path, { timeout: START_LOCK_WAIT_MS });
  try {
    const isBehind = checkFormat(migrationsFolder, latestMigration(client), options);
    client.pragma("secure_delete = ON");
    if (!options.migrate) return client;
    hideFromOthers(path);
    // The default for WAL can lose commits in a power cut.
    client.pragma("synchronous = FULL");
    if (isBehind) upgrade(client, migrationsFolder);
    client.pragma("journal_mode = WAL");
    // The first read opens the log, and a checkpoint before it would fail.
    client.pragma("schema_version");
    // Rolls rewrite the same few pages, and a checkpoint copies each only once. This is 16 MB.
    client.pragma("wal_autocheckpoint = 4000");
    client.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    return client;
  } catch (error) {
    client.close();
    throw error;
  }
}

function upgrade(client: Database.Database, migrationsFolder: string): void {
  try {
    // The write-ahead log would hold a second copy of every page that is written.
    client.pragma("journal_mode = DELETE");
  } catch (error) {
    // It must stay while another program has the file open.
    if (!isLocked(error)) throw error;
  }
  const cacheSize = client.pragma("cache_size", { simple: true });
  // Rows are sorted a cacheful at a time, and small batches go quicker on threads.
  client.exec("pragma cache_size = -2000; pragma threads = 4");
  // A migration that rebuilds a table would otherwise delete the rows that refer to it.
  client.pragma("foreign_keys = OFF");
  migrate(drizzle(client), { migrationsFolder });
  client.exec(`pragma foreign_keys = ON; pragma threads = 0; pragma cache_size = ${cacheSize}`);
}

function checkWritable(path: string): void {
  if (path === ":memory:") return;
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  // It holds the secrets of games in play. SQLite gives the files beside it the same mode.
  if (!existsSync(path)) writeFileSync(path, "", { mode: 0o600, flag: "a" });
  accessSync(path, constants.W_OK);
}

/** A group's access is the operator's choice, and only a file's owner can change its mode. */
function hideFromOthers(path: string): void {
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && stats.uid === process.getuid?.()) chmodSync(file, stats.mode & 0o770);
  }
}

function latestMigration(client: Database.Database): number {
  const tables = client
    .prepare("select name from sqlite_master where type = 'table'")
    .pluck()
    .all();
  if (tables.length === 0) return 0;
  if (
    !tables.includes("__drizzle_migrations") ||
    (tables.length > 1 && !tables.includes("games"))
  ) {
    throw new Error("it is another program's database");
  }
  return Number(client.prepare("select max(created_at) from __drizzle_migrations").pluck().get());
}

export const isLocked = (error: unknown) =>
  /^SQLITE_(BUSY|LOCKED)/.test(rootCause(error).code ?? "");

/** Trouble that can pass by itself becomes `busy`. */
export function translate(error: unknown): unknown {
  if (
    !isLocked(error) &&
    !/^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(rootCause(error).code ?? "")
  )
    return error;
  return problem("busy.database", {}, error);
}
