import pg from "pg";
import { expect, test } from "vitest";
import { translate } from "../../db/postgres/connection.ts";
import { startApi } from "../support/api.ts";
import { startPostgres } from "../support/postgres.ts";
import { COMMAND, freePort, launch, runCommand } from "../support/process.ts";
import { expectToReplay } from "../support/replay.ts";

const postgres = startPostgres();

async function expectToPlay(DATABASE_URL) {
  const api = await startApi({ DATABASE_URL });
  const game = await api.newGame({ players: [{ name: "Ayşe" }] });
  expect((await game.roll()).status).toBe(201);
  await expectToReplay(api, game);
  await api.close();
}

test("it works behind PgBouncer in session mode", async () => {
  await expectToPlay(await postgres.pooled(await postgres.emptyDatabase()));
});

test("a pooler in transaction mode is refused, with the remedy", async () => {
  const DATABASE_URL = await postgres.pooled(await postgres.emptyDatabase(), "transaction", 6433);
  expect((await runCommand([], { DATABASE_URL })).stderr).toMatch(/transaction mode.*session mode/);
});

test("so is one that lends its backends in turn, and no lock is left behind", async () => {
  const url = await postgres.emptyDatabase();
  const DATABASE_URL = await postgres.pooled(url, "transaction", 6434, "server_round_robin = 1");
  await Promise.all([1, 2].map(() => postgres.query(DATABASE_URL, "select pg_sleep(0.2)")));
  expect((await runCommand([], { DATABASE_URL })).stderr).toMatch(/transaction mode/);
  expect(
    (await postgres.query(url, "select 1 from pg_locks where locktype = 'advisory'")).rows,
  ).toEqual([]);
});

test("an instance opens DATABASE_POOL connections, and one to listen", async () => {
  const DATABASE_URL = await postgres.emptyDatabase();
  const api = await startApi({ DATABASE_URL, DATABASE_POOL: "2" });
  await Promise.all(Array.from({ length: 20 }, () => api.newGame({})));
  const others =
    "select count(*)::int from pg_stat_activity where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()";
  await expect
    .poll(async () => (await postgres.query(DATABASE_URL, others)).rows)
    .toEqual([{ count: 3 }]);
  await api.close();
});

test("a role needs only a schema of its own", async () => {
  const url = await postgres.emptyDatabase();
  await postgres.query(url, "create role tenant login; create schema authorization tenant");
  for (const _ of ["first start", "second start"])
    await expectToPlay(url.replace("test@", "tenant@"));
  const { rows } = await postgres.query(url, "select count(*)::int from tenant.games");
  expect(rows).toEqual([{ count: 2 }]);
});

test("once migrated, a role needs no right to create anything", async () => {
  const url = await postgres.emptyDatabase();
  await expectToPlay(url);
  await postgres.query(
    url,
    "create role app login; grant select, insert, update, delete on all tables in schema public to app",
  );
  await expectToPlay(url.replace("test@", "app@"));
});

test("a new database that is not UTF-8 is refused", async () => {
  const DATABASE_URL = await postgres.emptyDatabase("encoding 'LATIN1' template template0");
  expect((await runCommand([], { DATABASE_URL })).stderr).toMatch(/LATIN1.*ENCODING 'UTF8'/);
});

test("one that already holds games still opens, with a warning", async () => {
  const DATABASE_URL = await postgres.emptyDatabase("encoding 'LATIN1' template template0");
  const source = await postgres.emptyDatabase();
  await (await startApi({ DATABASE_URL: source })).close();
  await postgres.query(DATABASE_URL, postgres.dump(source));
  const api = await startApi({ DATABASE_URL });
  expect(api.logs.join()).toMatch(/The database opens, but its encoding is LATIN1/);
  await api.close();
});

test("a self-signed certificate is refused with advice, and both its remedies work", async () => {
  const port = await freePort();
  const certificate = startPostgres().serveTls(port);
  const url = `postgres://test@localhost:${port}/postgres`;
  const { stderr } = await runCommand([], { DATABASE_URL: `${url}?sslmode=require` });
  expect(stderr).toMatch(/self.signed.*sslrootcert=FILE.*sslmode=no-verify/);
  await expectToPlay(`${url}?sslmode=require&sslrootcert=${certificate}`);
  await expectToPlay(`${url}?sslmode=no-verify`);
});

test("a start that waits for another's migration says so, and stops when asked", async () => {
  const DATABASE_URL = await postgres.emptyDatabase();
  const other = new pg.Client(DATABASE_URL);
  await other.connect();
  await other.query("select pg_advisory_lock(7627537)");
  const { output, stop } = launch(COMMAND, { env: { DATABASE_URL, PORT: "0" } });
  await expect.poll(() => output.stdout).toContain("Waiting for another instance");
  expect((await stop()).code).toBe(0);
  await other.end();
});

test.each([new Error("no such seat"), new RangeError("too far"), new SyntaxError("bad JSON")])(
  "%s is not passed off as busy",
  (error) => expect(translate(error)).toBe(error),
);

test("a read-only database is not healthy", async () => {
  const url = await postgres.emptyDatabase();
  await expectToPlay(url);
  await postgres.query(
    url,
    "create role reader login superuser; alter role reader set default_transaction_read_only = on",
  );
  const api = await startApi({ DATABASE_URL: url.replace("test@", "reader@") });
  expect((await api.call("GET", "/healthz")).status).toBe(503);
  await api.close();
});
