import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { startApi } from "../support/api.ts";
import { seeded } from "../support/client.ts";
import { COMMAND, freePort, runCommand, spawnServer } from "../support/process.ts";
import { expectToReplay } from "../support/replay.ts";
import { scratchDatabase, scratchFolder } from "../support/scratch.ts";

async function expectRefusal(args, env, reason) {
  const { code, stdout, stderr } = await runCommand(args, env);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^snakes-and-ladders: [^\n]+\n$/);
  expect(stderr).toMatch(reason);
  return stderr;
}

function execute(file, sql) {
  new Database(file).exec(sql).close();
}

async function playedDatabase() {
  const api = await startApi();
  const game = await api.newGame({ dice: seeded() });
  await game.finish();
  await (await api.newGame()).roll();
  await api.close();
  return { DATABASE_URL: api.database, game };
}

test("--help lists the commands and settings, and --version the version", async () => {
  expect((await runCommand(["--help"])).stdout).toMatch(/backup FILE.*RETENTION_DAYS/s);
  expect(await runCommand(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test.each([[["dance"]], [["backup"]], [["--colour=red"]]])("%j is refused", (args) =>
  expectRefusal(args, {}, /commands are|no option/),
);

describe("a start that cannot work says why in one line, and touches nothing", () => {
  test.each(
    Object.entries({
      PORT: "70000",
      HOST: "a b",
      RATE_LIMIT: "-1",
      TRUST_PROXY: "true",
      PUBLIC_URL: 'https://example.com/"snakes"/',
      SIMULATION_MAX_ROLLS: "0",
      RETENTION_DAYS: "1.5",
      FONTS_DIR: "no-such-folder",
      LOG_LEVEL: "loud",
      METRICS: "yes",
    }),
  )("%s=%s", async (name, value) => {
    const DATABASE_URL = scratchDatabase();
    await expectRefusal([], { DATABASE_URL, [name]: value }, `${name} must be`);
    expect(existsSync(DATABASE_URL)).toBe(false);
  });

  test("a URL of another kind, whose password is not repeated", async () => {
    expect(
      await expectRefusal(
        [],
        { DATABASE_URL: "mysql://me:hunter2@127.0.0.1/db" },
        /DATABASE_URL must be/,
      ),
    ).not.toContain("hunter2");
  });

  test("a port in use", async () => {
    const DATABASE_URL = scratchDatabase();
    await expectRefusal(
      [],
      { DATABASE_URL, PORT: new URL((await startApi()).url).port },
      /port is in use/,
    );
    expect(existsSync(DATABASE_URL)).toBe(false);
  });

  test("a folder that cannot be written", async () => {
    const folder = scratchFolder();
    // Permissions do not stop root, but a file in place of the folder does.
    if (process.getuid?.() === 0) writeFileSync(join(folder, "data"), "");
    else chmodSync(folder, 0o500);
    await expectRefusal(
      [],
      { DATABASE_URL: join(folder, "data", "games.sqlite") },
      /Cannot open .*games.sqlite/,
    );
  });

  test.each([
    [
      "a file that is not a database",
      (file) => writeFileSync(file, "Dear diary,\n".repeat(100)),
      /not a database/,
    ],
    [
      "another program's database",
      (file) => execute(file, "create table recipes (name)"),
      /another program/,
    ],
    [
      "a database from a newer release",
      async (file) => {
        await (await startApi({ DATABASE_URL: file })).close();
        execute(file, "insert into __drizzle_migrations (hash, created_at) values ('x', 9e12)");
      },
      /newer release/,
    ],
  ])("%s", async (_, make, reason) => {
    const DATABASE_URL = scratchDatabase();
    await make(DATABASE_URL);
    const before = readFileSync(DATABASE_URL);
    await expectRefusal([], { DATABASE_URL }, reason);
    expect(readFileSync(DATABASE_URL).equals(before)).toBe(true);
    expect(readdirSync(dirname(DATABASE_URL))).toEqual(["games.sqlite"]);
  });
});

test("a backup made while games are played can be served, and overwrites nothing", async () => {
  const api = await startApi();
  const game = await api.newGame();
  await game.roll();
  const copy = scratchDatabase();
  let outcome;
  runCommand(["backup", copy], { DATABASE_URL: api.database }).then((exit) => {
    outcome = exit;
  });
  while (!outcome) await (await api.newGame()).roll();
  expect(outcome.code).toBe(0);
  await expectRefusal(["backup", copy], { DATABASE_URL: api.database }, /already exists/);
  expect((await runCommand(["verify"], { DATABASE_URL: copy })).stdout).toMatch(/all sound/);
  const restored = await startApi({ DATABASE_URL: copy });
  expect(await expectToReplay(restored, restored.gameAt(game.id, game.tokens))).toEqual(
    await game.moves(),
  );
});

test.each([["verify"], ["backup", "copy.sqlite"]])(
  "%s makes no database where there is none",
  async (...args) => {
    const DATABASE_URL = scratchDatabase();
    await expectRefusal(args, { DATABASE_URL }, /no such/);
    expect(existsSync(DATABASE_URL)).toBe(false);
  },
);

describe("verify", () => {
  test("shows its progress, and passes sound games", async () => {
    const { DATABASE_URL } = await playedDatabase();
    expect(await runCommand(["verify"], { DATABASE_URL })).toMatchObject({
      code: 0,
      stdout: "Checked 2 games: all sound.\n",
      stderr: expect.stringContaining("1 of 2"),
    });
  });

  test.each([
    [
      "update moves set move = json_set(move, '$.faces[0]', 5) where game_key = 1 and seq = 2",
      "move 2 has faces that its secret does not give",
    ],
    [
      "update moves set move = json_set(move, '$.to', 50) where game_key = 1 and seq = 3",
      "move 3 does not follow the rules",
    ],
    ["delete from moves where game_key = 1 and seq = 4", "its log does not have"],
    [
      "update games set state = json_set(state, '$.round', 1) where key = 1",
      "its positions, turn or places differ",
    ],
    ["update slots set json = '{' where key = 1", "it cannot be read"],
  ])("finds the damage of: %s", async (sql, fault) => {
    const { DATABASE_URL, game } = await playedDatabase();
    execute(DATABASE_URL, sql);
    const { code, stdout } = await runCommand(["verify"], { DATABASE_URL });
    expect(code).toBe(1);
    expect(stdout).toContain(`Game ${game.id}: ${fault}`);
    expect(stdout).toContain("2 games: 1 damaged");
  });
});

test("--host and --port override the environment, and each needs a value", async () => {
  const port = await freePort();
  const command = [...COMMAND, "--host", "localhost", "--port", String(port)];
  const server = await spawnServer(
    { HOST: "203.0.113.1", DATABASE_URL: scratchDatabase() },
    { command },
  );
  expect(new URL(server.url).port).toBe(String(port));
  await server.stop();
  expect((await runCommand(["--port"])).stderr).toContain("need a value");
});
