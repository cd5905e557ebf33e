import { EventSource } from "eventsource";
import pg from "pg";
import { expect, test } from "vitest";
import { racesSuite } from "../contracts/races.ts";
import { startApi } from "../support/api.ts";
import { clientOf, codeOf, humans, times } from "../support/client.ts";
import { openStream, upTo } from "../support/events.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";
import { startPostgres } from "../support/postgres.ts";
import { runCommand, spawnServer } from "../support/process.ts";
import { expectToReplay } from "../support/replay.ts";

const postgres = startPostgres();
const DATABASE_URL = await postgres.emptyDatabase();
// Three processes, started at the same moment on an empty database.
const instances = (await times(3, () => spawnServer({ DATABASE_URL }))).map(({ url }) =>
  clientOf(url),
);
const [api] = instances;
// With no pings to make it look again, this one's streams depend on notifications alone.
const watcher = await startApi({ DATABASE_URL }, { pingMs: 3_600_000 });

async function watchedGame() {
  const game = await api.newGame({ variant: await api.variantId(LONG_BOARD), players: humans(2) });
  const stream = await openStream(`${watcher.url}${game.path}/events`);
  await game.roll();
  await expect.poll(stream.seqs).toEqual([1]);
  return { game, stream };
}

racesSuite(instances);

test("a stream catches up on moves made while its instance was not listening", async () => {
  const { game, stream } = await watchedGame();
  const listeners =
    "select pg_terminate_backend(pid) from pg_stat_activity where query like 'listen %'";
  expect((await postgres.query(DATABASE_URL, listeners)).rowCount).toBe(4);
  await times(3, () => game.roll());
  await expect.poll(stream.seqs).toEqual(upTo(4));
  await api.call("DELETE", game.path, { token: game.tokens.host });
  expect(await stream.ended).toBe("closed");
});

test("a locked game answers busy, and then recovers", async () => {
  const game = await api.newGame();
  const other = new pg.Client(DATABASE_URL);
  await other.connect();
  await other.query("begin; select from games for update");
  expect(codeOf(await game.roll())).toBe("busy");
  await other.end();
  expect(codeOf(await game.roll({ expectedMoveCount: 0 }))).toBe(201);
});

test("a database that crashes under load gives busy, and loses nothing when it is back", async () => {
  const { game, stream } = await watchedGame();
  const keyed = (key) =>
    instances[key % 3]
      .gameAt(game.id, game.tokens)
      .roll({}, { headers: { "Idempotency-Key": String(key) } });
  const rolling = Array.from({ length: 30 }, (_, key) => keyed(key));
  await Promise.race(rolling);
  postgres.crash();
  for (const answer of await Promise.all(rolling)) expect(codeOf(answer)).toBeOneOf([201, "busy"]);
  expect(codeOf(await api.call("GET", "/healthz"))).toBe("busy");
  expect((await runCommand([], { DATABASE_URL })).stderr).toMatch(
    /^snakes-and-ladders: Cannot open the PostgreSQL database.*\n$/,
  );

  postgres.start();
  for (let key = 0; key < 30; key++)
    await expect.poll(async () => codeOf(await keyed(key))).toBe(201);
  expect(await expectToReplay(api, game)).toHaveLength(31);
  // A stream that was reading at the crash is cut, and resumes as any client would.
  const resumed = await openStream(`${watcher.url}${game.path}/events`, { "Last-Event-ID": "1" });
  await game.roll();
  await expect.poll(resumed.seqs).toEqual(upTo(32, 2));
  expect(stream.seqs()).toEqual(upTo(stream.seqs().length));
});

test("an EventSource that connects during an outage outlives it", async () => {
  const game = await api.newGame({ players: humans(2) });
  postgres.crash();
  const source = new EventSource(`${watcher.url}${game.path}/events`);
  const seqs = [];
  source.addEventListener("move", ({ data }) => seqs.push(JSON.parse(data).seq));
  await new Promise((resolve) => source.addEventListener("error", resolve));
  postgres.start();
  await expect.poll(async () => codeOf(await game.roll())).toBe(201);
  await expect.poll(() => seqs).toEqual([1]);
  source.close();
});

test("during an outage, every kind of stream is told to come back", async () => {
  const { room, token } = (await api.call("POST", "/v1/rooms")).body;
  const headers = { Accept: "text/event-stream", Authorization: `Bearer ${token}` };
  const variant = await api.variantId(LONG_BOARD);
  const stranger = await startApi({ DATABASE_URL });
  postgres.crash();
  const paths = [`/v1/rooms/${room.id}/events`, `/v1/variants/${variant}/simulation`];
  const answers = await Promise.all(paths.map((path) => fetch(stranger.url + path, { headers })));
  postgres.start();
  for (const answer of answers)
    expect([answer.status, await answer.text()]).toEqual([200, "retry: 1000\n"]);
  await stranger.close();
  await expect.poll(async () => codeOf(await api.call("GET", "/healthz"))).toBe(200);
});

test("rolls in line for a stalled database fail together, and SIGTERM exits 0", async () => {
  const server = await spawnServer({ DATABASE_URL });
  const game = await clientOf(server.url).newGame({ players: humans(2) });
  const thaw = await postgres.freeze();
  try {
    // One after another, their time-outs would outlast this test's own.
    const answers = await times(100, () => game.roll());
    expect(new Set(answers.map(codeOf))).toEqual(new Set(["busy"]));
  } finally {
    thaw();
  }
  await expect.poll(async () => codeOf(await game.roll({ expectedMoveCount: 0 }))).toBe(201);

  const thawAgain = await postgres.freeze();
  const cut = game.roll().catch(() => {});
  expect((await server.stop().finally(thawAgain)).code).toBe(0);
  await cut;
});

test("verify reads it, backup points to pg_dump, and SIGTERM exits 0", async () => {
  expect((await runCommand(["verify"], { DATABASE_URL })).stdout).toMatch(/all sound/);
  expect((await runCommand(["backup", "file"], { DATABASE_URL })).stderr).toMatch(/pg_dump/);
  expect((await (await spawnServer({ DATABASE_URL })).stop()).code).toBe(0);
});

test("a database from a newer release is refused", async () => {
  const newer = await postgres.emptyDatabase();
  await (await startApi({ DATABASE_URL: newer })).close();
  await postgres.query(
    newer,
    "insert into snakes_and_ladders (hash, created_at) values ('x', 9e12)",
  );
  expect(await runCommand([], { DATABASE_URL: newer })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("newer release"),
  });
});
