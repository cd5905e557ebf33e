import { readMigrationFiles } from "drizzle-orm/migrator";
import type { OpenOptions } from "./store.ts";

/** `applied` is the stamp of the database's latest migration, or 0 if it has none. Says whether any is due. */
export function checkFormat(
  migrationsFolder: string,
  applied: number,
  { migrate }: OpenOptions,
): boolean {
  const known = Math.max(
    ...readMigrationFiles({ migrationsFolder }).map((file) => file.folderMillis),
  );
  if (applied > known) throw new Error("it is from a newer release; upgrade snakes-and-ladders");
  if (applied < known && !migrate)
    throw new Error("it is not set up for this release; run `serve` on it first");
  return applied < known;
}
