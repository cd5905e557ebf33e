import { copyFileSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { connect } from "../../db/sqlite/connection.ts";
import { startApi } from "../support/api.ts";
import { codeOf } from "../support/client.ts";
import { runCommand } from "../support/process.ts";
import { expectToReplay } from "../support/replay.ts";
import { scratchDatabase } from "../support/scratch.ts";
import { storeContract } from "../support/store-contract.ts";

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

test("a locked database answers busy, still reads, and recovers by itself", async () => {
  const api = await startApi();
  const game = await api.newGame();
  const other = new Database(api.database);
  other.exec("begin immediate");
  expect(codeOf(await game.roll())).toBe("busy");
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

// The fixture is never regenerated. A new format adds a fixture of its own.
test("a database of format 1 opens whole, and its games play on", async () => {
  const recorded = JSON.parse(readFileSync("test/fixtures/format-1.json", "utf8"));
  const DATABASE_URL = scratchDatabase();
  copyFileSync("test/fixtures/format-1.sqlite", DATABASE_URL);
  const api = await startApi({ DATABASE_URL }, { clock: () => Date.parse(recorded.now) });
  for (const [path, answer] of Object.entries(recorded.answers))
    expect(await api.read(path), path).toMatchObject(answer);

  const { gameId, key, answer } = recorded.retry;
  const games = Object.entries(recorded.tokens).map(([id, tokens]) => api.gameAt(id, tokens));
  const retried = await games
    .find(({ id }) => id === gameId)
    .roll({}, { headers: { "Idempotency-Key": key } });
  expect(retried.body).toEqual(answer);
  for (const game of games) {
    const { status, dice } = await game.state();
    const next =
      status === "active"
        ? game.roll(dice.mode === "manual" ? { faces: [1] } : {})
        : game.post("/rematch", { token: game.tokens.seats[0] });
    expect((await next).status).toBeLessThan(300);
    await expectToReplay(api, game);
  }
  expect(await runCommand(["verify"], { DATABASE_URL })).toMatchObject({ code: 0 });
});
