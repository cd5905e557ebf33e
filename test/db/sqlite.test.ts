import { chmodSync, copyFileSync, readFileSync, statSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { connect } from "../../db/sqlite/connection.ts";
import { formatsSuite } from "../contracts/formats.ts";
import { storeContract } from "../contracts/store.ts";
import { startApi } from "../support/api.ts";
import { codeOf } from "../support/client.ts";
import { quizId } from "../support/quizzes.ts";
import { scratchDatabase } from "../support/scratch.ts";

storeContract(scratchDatabase);

test("every commit is synced to disk", () => {
  const client = connect(scratchDatabase(), "db/sqlite/migrations", { migrate: true });
  const FULL = 2;
  expect(
    ["journal_mode", "synchronous", "foreign_keys"].map((name) =>
      client.pragma(name, { simple: true }),
    ),
  ).toEqual(["wal", FULL, 1]);
  client.close();
});

test("a new game and its tokens are remembered as another process reads them", async () => {
  const api = await startApi();
  const game = await api.newGame({
    players: [{ type: "computer" }, { name: "Second", start: 4 }],
    quiz: { id: await quizId(api), ask: "rolls" },
    turnSeconds: 600,
  });
  const stranger = await api.newGame();
  const [remembered, refusal] = [
    await game.state(),
    await api.gameAt(game.id, stranger.tokens).roll(),
  ];
  const other = await startApi({ DATABASE_URL: api.database });
  expect(await other.read(game.path)).toEqual(remembered);
  expect(codeOf(refusal)).toBe("unauthorized");
});

test("nobody else can read the files, new or old", async () => {
  const api = await startApi();
  const modes = () => ["", "-wal", "-shm"].map((end) => statSync(api.database + end).mode & 0o777);
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
  await api.close();
  chmodSync(api.database, 0o644);
  await startApi({ DATABASE_URL: api.database });
  expect(modes()).toEqual([0o640, 0o640, 0o640]);
});

test("a deleted game's names leave the files", async () => {
  const api = await startApi();
  const game = await api.newGame({ players: [{ name: "Unforgettable" }] });
  await game.roll();
  const isKept = () =>
    ["", "-wal"].some((end) => readFileSync(api.database + end).includes("Unforgettable"));
  expect(isKept()).toBe(true);
  const headers = { Authorization: `Bearer ${game.tokens.host}` };
  expect((await fetch(api.url + game.path, { method: "DELETE", headers })).status).toBe(204);
  expect(isKept()).toBe(false);
});

test("so are those of games and rooms that retention removes", async () => {
  let now = Date.now();
  const api = await startApi({ RETENTION_DAYS: "1" }, { clock: () => now, sweepMs: 20 });
  await api.newGame({ players: [{ name: "Unforgettable" }] });
  await api.call("POST", "/v1/rooms", { json: { name: "Unforgettable too" } });
  const isKept = () =>
    ["", "-wal"].some((end) => readFileSync(api.database + end).includes("Unforgettable"));
  expect(isKept()).toBe(true);
  now += 2 * 24 * 60 * 60 * 1000;
  await expect.poll(isKept).toBe(false);
});

test("a locked database answers busy, still reads, and recovers by itself", async () => {
  const api = await startApi();
  const game = await api.newGame();
  const other = new Database(api.database);
  other.exec("begin immediate");
  expect(codeOf(await game.roll())).toBe("busy");
  expect(codeOf(await api.call("GET", "/healthz"))).toBe("busy");
  expect((await game.state()).moveCount).toBe(0);
  other.close();
  expect(codeOf(await game.roll({ expectedMoveCount: 0 }))).toBe(201);
});

test("a running server deletes games past RETENTION_DAYS", async () => {
  let now = Date.now();
  const api = await startApi({ RETENTION_DAYS: "2" }, { clock: () => now, sweepMs: 10 });
  const old = await api.newGame();
  now += 3 * 86_400_000;
  const recent = await api.newGame();
  await expect.poll(async () => codeOf(await api.call("GET", old.path))).toBe("not-found");
  expect((await recent.state()).status).toBe("active");
});

formatsSuite(["format-1", "format-2", "format-3", "format-4"], (name, sql = "") => {
  const file = scratchDatabase();
  copyFileSync(`test/fixtures/${name}.sqlite`, file);
  new Database(file).exec(sql).close();
  return file;
});

function firstFormat() {
  const file = scratchDatabase();
  copyFileSync("test/fixtures/format-1.sqlite", file);
  return file;
}

test("no migration leaves a row that belongs to no game", () => {
  const client = connect(firstFormat(), "db/sqlite/migrations", { migrate: true });
  expect(client.pragma("foreign_key_check")).toEqual([]);
  client.close();
});

test("an upgrade puts no copy of the games in the log, and leaves the settings of any other start", () => {
  const file = firstFormat();
  const settingsAtStart = () => {
    const client = connect(file, "db/sqlite/migrations", { migrate: true });
    const settings = ["journal_mode", "synchronous", "foreign_keys", "cache_size", "threads"];
    const values = settings.map((name) => client.pragma(name, { simple: true }));
    expect(client.pragma("wal_checkpoint")).toEqual([{ busy: 0, log: 0, checkpointed: 0 }]);
    client.close();
    return values;
  };
  expect(settingsAtStart()).toEqual(settingsAtStart());
});

test("a file that another program has open is upgraded too", () => {
  const file = firstFormat();
  const other = new Database(file);
  other.pragma("journal_mode = WAL");
  const games = other.prepare("select count(*) from games").pluck().get();
  connect(file, "db/sqlite/migrations", { migrate: true }).close();
  expect(other.prepare("select count(seats_slot) from games").pluck().get()).toBe(games);
  other.close();
});
