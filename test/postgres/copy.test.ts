import { copyFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { copyRows } from "../../db/copy.ts";
import { openStore } from "../../db/open.ts";
import { formatsSuite } from "../contracts/formats.ts";
import { startApi } from "../support/api.ts";
import { startPostgres } from "../support/postgres.ts";
import { runCommand } from "../support/process.ts";
import { scratchDatabase } from "../support/scratch.ts";

const { emptyDatabase, query } = startPostgres();

async function upgraded(name, sql = "") {
  const DATABASE_URL = scratchDatabase();
  copyFileSync(`test/fixtures/${name}.sqlite`, DATABASE_URL);
  new Database(DATABASE_URL).exec(sql).close();
  await (await openStore(DATABASE_URL, ".", { migrate: true })).close();
  return DATABASE_URL;
}

formatsSuite(["format-1", "format-2", "format-3", "format-4"], async (name, sql) => {
  const url = await emptyDatabase();
  const { code, stdout } = await runCommand(["copy", url], {
    DATABASE_URL: await upgraded(name, sql),
  });
  expect(stdout).toMatch(/moves: (\d+) of \1.*Checked/s);
  // A test's own SQL may leave games that do not replay.
  expect(code === 0 || sql !== undefined).toBe(true);
  return url;
});

test("a copy that is cut short leaves nothing, and a whole one is never made twice", async () => {
  const [DATABASE_URL, url] = [await upgraded("format-2"), await emptyDatabase()];
  const source = new Database(DATABASE_URL);
  source.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 4100)
    insert into face_counts select 'many', i, 1 from n`);
  const faces = source.prepare("select count(*) from face_counts").pluck().get();
  source.close();
  const count = async (table) =>
    (await query(url, `select count(*)::int from ${table}`)).rows[0].count;

  await (await startApi({ DATABASE_URL: url })).close();
  const cut = (table) => {
    if (table === "moves") throw new Error("cut");
  };
  await expect(copyRows(DATABASE_URL, url, cut)).rejects.toThrow("cut");
  expect(await count("games")).toBe(0);

  expect((await runCommand(["copy", url], { DATABASE_URL })).code).toBe(0);
  expect(await count("face_counts")).toBe(faces);
  expect((await runCommand(["copy", url], { DATABASE_URL })).stderr).toMatch(/not empty/);
  const api = await startApi({ DATABASE_URL: url });
  expect((await (await api.newGame()).roll()).status).toBe(201);
  await api.close();
});
