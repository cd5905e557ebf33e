import Database from "better-sqlite3";
import { getTableName } from "drizzle-orm";
import pg from "pg";
import { ignore, settingsFor } from "./postgres/connection.ts";
import * as schema from "./postgres/schema.ts";

const BATCH_ROWS = 2000;

/** Games first, since other rows refer to them. */
const TABLES = [...new Set([schema.games, ...Object.values(schema)])].map(getTableName);

/** PostgreSQL has no slots: a column there holds what its slot holds here. */
function selected(column: string): string {
  const [, name] = /^(\w+)_slot$/.exec(column) ?? [];
  return name ? `(select json ->> '$' from slots where key = ${column}) as ${name}` : `"${column}"`;
}

type Row = Record<string, string | number | null>;

/**
 * Every row of one snapshot, in one transaction: whatever stops it, the destination stays empty.
 * Both databases must be in this release's format.
 */
export async function copyRows(
  file: string,
  url: string,
  onProgress: (table: string, done: number, total: number) => void,
): Promise<void> {
  const source = new Database(file, { fileMustExist: true });
  const target = new pg.Client(settingsFor(url)).on("error", ignore);
  const countIn = async (table: string) =>
    Number((await target.query<{ count: string }>(`select count(*) from ${table}`)).rows[0]?.count);

  async function copyTable(table: string): Promise<void> {
    const total = Number(source.prepare(`select count(*) from ${table}`).pluck().get());
    const stored = source.prepare(`select * from ${table}`).columns();
    const select = source.prepare<[], Row>(
      `select ${stored.map(({ name }) => selected(name))} from ${table}`,
    );
    const columns = select.columns().map(({ name }) => name);
    let batch: Row[] = [];
    let done = 0;
    for (const row of select.iterate()) {
      if (batch.push(row) < BATCH_ROWS && done + batch.length < total) continue;
      let place = 0;
      const rows = batch.map(() => `(${columns.map(() => `$${++place}`)})`);
      await target.query(
        `insert into ${table} (${columns.map(pg.escapeIdentifier)}) overriding system value values ${rows}`,
        batch.flatMap((copied) => columns.map((column) => copied[column])),
      );
      done += batch.length;
      batch = [];
      onProgress(table, done, total);
    }
    if ((await countIn(table)) !== total) throw new Error(`not all of ${table} arrived`);
  }

  try {
    await target.connect();
    source.exec("begin");
    await target.query(`begin; lock table ${TABLES} in exclusive mode`);
    for (const table of TABLES)
      if ((await countIn(table)) > 0) throw new Error("the destination is not empty");
    for (const table of TABLES) await copyTable(table);
    // A token works from its first game's key on, so no new game may get a lower one.
    await target.query(`select setval(pg_get_serial_sequence('games', 'key'),
      greatest(1, (select max(key) from games), (select max(first_game_key) from tokens)))`);
    await target.query("commit; analyze");
  } finally {
    source.close();
    await target.end();
  }
}
