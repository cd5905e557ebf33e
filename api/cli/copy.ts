import { copyRows } from "../../db/copy.ts";
import { isPostgresUrl, openStore } from "../../db/open.ts";
import type { Config } from "../config.ts";
import { PACKAGE_ROOT } from "../package-info.ts";
import { rootCause } from "../problems.ts";
import { verify } from "./verify.ts";

const PROGRESS_MS = 2000;

export async function copy(config: Config, url: string): Promise<void> {
  if (isPostgresUrl(config.DATABASE_URL) || !isPostgresUrl(url))
    throw new Error("copy goes from the SQLite file in DATABASE_URL to a postgres:// URL.");
  await (await openStore(config.DATABASE_URL, PACKAGE_ROOT, { migrate: false })).close();
  await (await openStore(url, PACKAGE_ROOT, { migrate: true })).close();

  let reportedAt = performance.now();
  await copyRows(config.DATABASE_URL, url, (table, done, total) => {
    if (done < total && performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    console.log(`${table}: ${done} of ${total}`);
  }).catch((error) => {
    throw new Error(`Nothing was copied: ${rootCause(error).message}.`);
  });
  console.log("Copied. Now replaying every game from the copy.");
  await verify({ ...config, DATABASE_URL: url });
}
