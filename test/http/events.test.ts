import { once } from "node:events";
import { connect, createServer } from "node:net";
import { EventSource } from "eventsource";
import fc from "fast-check";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, humans, seeded, times } from "../support/client.ts";
import { openStream, upTo } from "../support/events.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";
import { atEnd } from "../support/scratch.ts";

const api = await startApi({ METRICS: "true" });
const summary = (stream) => stream.events().map(({ event, id }) => `${event} ${id}`);

test("a stream sends the backlog, the state, each change, and the ending", async () => {
  const game = await api.newGame({ dice: seeded() });
  await game.roll();
  const stream = await openStream(`${api.url}${game.path}/events`);
  await expect.poll(() => summary(stream)).toEqual(["move 1", "move 2", "game 2"]);
  await game.patch(0, { name: "New\u2028line" });
  await expect.poll(() => stream.events().at(-1).data.players[0].name).toBe("New\u2028line");
  await game.roll();
  await expect
    .poll(() => summary(stream).slice(3))
    .toEqual(["game 2", "move 3", "move 4", "game 4"]);
  const abandoned = await game.post("/abandon");
  expect(await stream.ended).toBe("closed");
  expect(stream.events().at(-1)).toEqual({ event: "game", id: "end", data: abandoned.body });
});

test("Last-Event-ID wins over after, and only `end` gets 204", async () => {
  const game = await api.newGame({ dice: seeded() });
  await game.roll();
  await game.post("/abandon");
  const resume = async (headers) => {
    const stream = await openStream(`${api.url}${game.path}/events?after=1`, headers);
    await stream.ended;
    return summary(stream);
  };
  expect(await resume({})).toEqual(["move 2", "game end"]);
  expect(await resume({ "Last-Event-ID": "0" })).toEqual(["move 1", "move 2", "game end"]);
  expect(await resume({ "Last-Event-ID": "2" })).toEqual(["game end"]);
  const withId = async (id) =>
    codeOf(await api.call("GET", `${game.path}/events`, { headers: { "Last-Event-ID": id } }));
  expect([await withId("end"), await withId("-1")]).toEqual([204, "invalid-request"]);
});

/** Passes on each connection's answer only up to a byte count, as a bad network would. */
async function cuttingProxy(budgets) {
  let connections = 0;
  const proxy = createServer((client) => {
    let left = budgets[connections++] ?? Number.POSITIVE_INFINITY;
    const server = connect(new URL(api.url).port, "127.0.0.1");
    client.pipe(server).on("data", (bytes) => {
      if (left <= 0) return;
      client.write(bytes.subarray(0, Math.min(left, bytes.length)));
      left -= bytes.length;
      if (left <= 0) client.end();
    });
    client.on("error", () => {}).on("close", () => server.destroy());
    server.on("error", () => {}).on("close", () => client.end());
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  atEnd(() => proxy.close());
  return { url: `http://127.0.0.1:${proxy.address().port}`, connections: () => connections };
}

test.each(["finished", "abandoned"])(
  "an EventSource cut off at random sees every move once, learns the game is %s, and stops",
  async (ending) => {
    const proxy = await cuttingProxy(
      fc.sample(fc.noBias(fc.integer({ min: 900, max: 3500 })), {
        numRuns: 5,
        seed: ending.length,
      }),
    );
    const game = await api.newGame({ players: humans(4), dice: seeded() });
    const source = new EventSource(`${proxy.url}${game.path}/events`);
    const seen = { moves: [], status: undefined };
    source.addEventListener("move", ({ data }) => seen.moves.push(JSON.parse(data)));
    source.addEventListener("game", ({ data }) =>
      Object.assign(seen, { status: JSON.parse(data).status }),
    );
    // Each reconnection finds a backlog, with more moves landing as it is sent.
    for (let burst = 1; burst <= 5; burst++) {
      await expect.poll(proxy.connections).toBeGreaterThanOrEqual(burst);
      for (let roll = 0; roll < 10; roll++) await game.roll();
    }
    await (ending === "finished" ? game.finish() : game.post("/abandon"));
    await expect.poll(() => source.readyState).toBe(EventSource.CLOSED);
    expect(seen).toEqual({ moves: await game.moves(), status: ending });
    expect(proxy.connections()).toBeGreaterThan(5);
  },
);

test("streams that are left, deleted, or asked for with HEAD leave nothing behind", async () => {
  const game = await api.newGame();
  const streams = await times(10, () => openStream(`${api.url}${game.path}/events`));
  await api.call("HEAD", `${game.path}/events`);
  await expect.poll(() => api.gauge("open_streams")).toBe(10);
  for (const stream of streams.slice(1)) stream.leave();
  await expect.poll(() => api.gauge("open_streams")).toBe(1);
  await api.call("DELETE", game.path, { token: game.tokens.host });
  expect(await streams[0].ended).toBe("closed");
  await expect.poll(() => api.gauge("open_streams")).toBe(0);
});

test("a quiet stream is pinged, and an address past its share is told to wait", async () => {
  const small = await startApi({ TRUST_PROXY: "1" }, { pingMs: 20, maxStreams: 1 });
  const game = await small.newGame();
  const stream = await openStream(`${small.url}${game.path}/events`);
  await expect.poll(() => summary(stream).slice(0, 3)).toEqual(["game 0", "ping 0", "ping 0"]);
  expect(codeOf(await small.call("GET", `${game.path}/events`))).toBe("busy");
  const other = await openStream(`${small.url}${game.path}/events`, {
    "X-Forwarded-For": "192.0.2.1",
  });
  await expect.poll(() => summary(other)[0]).toBe("game 0");
});

test("a reader that stalls is dropped, and others carry on", async () => {
  const strict = await startApi({ METRICS: "true" }, { stallMs: 1000, pingMs: 50 });
  const players = [{}, ...Array(7).fill({ type: "computer" })];
  const game = await strict.newGame({ variant: await strict.variantId(LONG_BOARD), players });
  await times(250, () => game.roll({ entropy: "🐍".repeat(64) }));
  const reader = await openStream(`${strict.url}${game.path}/events`);
  // Downloads pipelined ahead of the stream fill the kernel's buffers, which one log would not.
  const stalled = connect(new URL(strict.url).port, "127.0.0.1")
    .on("error", () => {})
    .pause();
  const request = (suffix) => `GET ${game.path}${suffix} HTTP/1.1\r\nHost: test\r\n\r\n`;
  stalled.write(request("/moves.csv").repeat(20) + request("/events"));
  await expect.poll(() => strict.gauge("open_streams")).toBe(2);
  await expect.poll(() => strict.gauge("open_streams")).toBe(1);
  await game.post("/abandon");
  expect(await reader.ended).toBe("closed");
  expect(reader.seqs()).toEqual(upTo(2000));
  stalled.destroy();
});

test("a second server on one SQLite file passes on the first's moves, and warns once", async () => {
  const first = await startApi();
  const game = await first.newGame({ players: humans(2) });
  const second = await startApi({ DATABASE_URL: first.database }, { pingMs: 3_600_000 });
  const warnings = () => second.logs.filter((line) => line.includes("Another process"));
  const stream = await openStream(`${second.url}${game.path}/events`);
  expect(warnings()).toEqual([]);
  for (const last of [1, 2]) {
    await game.roll();
    await expect.poll(stream.seqs).toEqual(upTo(last));
  }
  expect(warnings()).toHaveLength(1);
});
