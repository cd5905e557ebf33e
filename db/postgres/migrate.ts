import { readMigrationFiles } from "drizzle-orm/migrator";
import pg from "pg";
import { checkFormat } from "../format.ts";
import type { OpenOptions } from "../store.ts";
import { ignore, settingsFor } from "./connection.ts";

/** Any number will do, so long as every instance uses the same one. */
const MIGRATION_LOCK = 7_627_537;
const JOURNAL = "snakes_and_ladders";

/** Not by Drizzle's migrator, which takes no lock and always needs the right to create a schema. */
export async function prepareDatabase(
  url: string,
  migrationsFolder: string,
  options: OpenOptions,
): Promise<void> {
  const client = new pg.Client(settingsFor(url)).on("error", ignore);
  await client.connect();
  const ask = async <T>(query: string, ...values: unknown[]) =>
    (await client.query<{ value: T }>(`select (${query}) as value`, values)).rows[0]?.value;
  try {
    // The lock ends with the transaction, so no pooler can be left holding it.
    await client.query("begin");
    const locking = client.query("select pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    const notice = setTimeout(
      () => options.warn?.("Waiting for another instance to finish migrating the database."),
      1000,
    );
    await locking.finally(() => clearTimeout(notice));

    // Release 1.0 kept its tables in `public`, and its journal in a schema of its own.
    const released = await ask<boolean>(
      `select count(*) > 0 from pg_tables where schemaname = 'drizzle' and tablename = $1
        and to_regclass($1) is null and to_regclass('games') is not null`,
      JOURNAL,
    );
    const journal = released ? `drizzle.${JOURNAL}` : JOURNAL;
    const hasJournal = await ask("to_regclass($1)", journal);
    const applied = hasJournal ? Number(await ask(`select max(created_at) from ${journal}`)) : 0;
    checkFormat(migrationsFolder, applied, options);

    const encoding = await ask<string>("current_setting('server_encoding')");
    if (encoding !== "UTF8") {
      const trouble = `its encoding is ${encoding}, which cannot hold every name; use a database made with ENCODING 'UTF8'`;
      // Games that are already stored must keep opening.
      if (applied === 0) throw new Error(trouble);
      options.warn?.(`The database opens, but ${trouble}.`);
    }

    if (!hasJournal)
      await client.query(
        `create table ${journal} (id serial primary key, hash text not null, created_at bigint)`,
      );
    for (const { sql, hash, folderMillis } of readMigrationFiles({ migrationsFolder })) {
      if (folderMillis <= applied) continue;
      for (const statement of sql) await client.query(statement);
      await client.query(`insert into ${journal} (hash, created_at) values ($1, $2)`, [
        hash,
        folderMillis,
      ]);
    }
    await client.query("commit");
  } finally {
    await client.end();
  }
}
