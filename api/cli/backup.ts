import { isPostgresUrl } from "../../db/open.ts";
import { backUp } from "../../db/sqlite/backup.ts";
import type { Config } from "../config.ts";
import { rootCause } from "../problems.ts";

export function backup({ DATABASE_URL }: Config, file: string): void {
  if (isPostgresUrl(DATABASE_URL))
    throw new Error(
      'backup copies SQLite files. For PostgreSQL, run: pg_dump -Fc -f FILE "$DATABASE_URL"',
    );
  try {
    backUp(DATABASE_URL, file);
  } catch (error) {
    throw new Error(`Cannot back up ${DATABASE_URL} to ${file}: ${rootCause(error).message}.`);
  }
  console.log(`Backed up ${DATABASE_URL} to ${file}.`);
}
