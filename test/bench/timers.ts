import { copyFileSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { startPostgres } from "../support/postgres.ts";
import { scratchDatabase } from "../support/scratch.ts";
import { productWith, rollsPerSecond } from "./requests.ts";
import { medians, millisecondsOf, startProduct } from "./tools.ts";

const DUE_TOGETHER = 1000;
const IDLE_SECONDS = 10;

async function stores() {
  const postgres = startPostgres();
  const [file, url] = [scratchDatabase(), await postgres.emptyDatabase()];
  return {
    SQLite: { DATABASE_URL: file, run: (sql) => new Database(file).exec(sql).close() },
    PostgreSQL: { DATABASE_URL: url, run: (sql) => postgres.query(url, sql) },
  };
}

async function waitingTimers() {
  const products = [
    await productWith(100_000, `86400, ${Date.now() + 86_400_000}`),
    await productWith(100_000),
  ];
  await sleep(10_000);
  const cpu = () => Promise.all(products.map((product) => product.cpuMs()));
  const [before, after] = [await cpu(), await sleep(IDLE_SECONDS * 1000).then(cpu)];
  const [idle, idleWithout] = after.map((ms, index) => (ms - before[index]) / IDLE_SECONDS);
  const [value, against] = await medians(
    ...products.map((product) => () => rollsPerSecond(product)),
  );
  const baseline = "no timers";
  return [
    { what: "Rolls with 100,000 timers waiting", unit: "a second", value, against, baseline },
    {
      what: "Idle CPU with them",
      unit: "ms a second",
      value: idle,
      against: idleWithout,
      baseline,
    },
  ];
}

export async function timers() {
  const rows = await waitingTimers();
  for (const [store, { DATABASE_URL, run }] of Object.entries(await stores())) {
    const product = await startProduct({ DATABASE_URL });
    const games = await product.newGames(DUE_TOGETHER);
    const due = Date.now() + 1000;
    await run(`update games set turn_seconds = 3600, deadline = ${due}`);
    await sleep(8000);
    let last = 0;
    for (const { path } of games) {
      const { moves } = JSON.parse(await product.call("GET", `${path}/moves`));
      last = Math.max(last, Date.parse(moves[0].at));
    }
    rows.push({
      what: `The last of 1,000 timers due together, ${store}`,
      unit: "ms late",
      value: last - due,
    });
  }
  return rows;
}

/** Copies one game of a format 1 fixture, each time with tokens of its own. */
export async function upgrade() {
  const { SQLite, PostgreSQL } = await stores();
  const copies = (random) => `
    with recursive copies(n) as (select 1 union all select n + 1 from copies where n < 1000000)
    insert into games (id, variant_id, version, status, seats, state, host_token_hash, dice_mode, created_at, updated_at)
    select ${random}, variant_id, version, status, seats, state, ${random} || '12345678901', dice_mode, created_at, updated_at
    from copies cross join games where games.key = 2`;
  copyFileSync("test/fixtures/format-1.sqlite", SQLite.DATABASE_URL);
  SQLite.run(`pragma cache_size = -500000; ${copies("hex(randomblob(16))")}`);
  await PostgreSQL.run(readFileSync("test/fixtures/format-1-postgres.sql", "utf8"));
  await PostgreSQL.run(copies("md5(random()::text || n)"));
  const rows = [];
  for (const [store, { DATABASE_URL }] of Object.entries({ SQLite, PostgreSQL })) {
    const ms = await millisecondsOf(() => startProduct({ DATABASE_URL }));
    rows.push({ what: `Upgrading 1,000,000 games, ${store}`, unit: "s", value: ms / 1000 });
  }
  return rows;
}
