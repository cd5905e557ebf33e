import { setTimeout as sleep } from "node:timers/promises";
import { LANGUAGES } from "../../api/languages/languages.ts";
import { LONG_BOARD, scatteredBoard } from "../support/hard-variants.ts";
import { startPostgres } from "../support/postgres.ts";
import { medians, millisecondsOf, openStream, startBare, startProduct } from "./tools.ts";

const WATCHERS = 2000;
const ROLLS = 40;

/** The server's CPU for each `act`, which must reach every watcher before the next. */
function cpuPerChange(cpuMs, streams, act) {
  return async () => {
    const before = await cpuMs();
    for (let roll = 0; roll < ROLLS; roll++) {
      const heard = streams.map((stream) => new Promise((hear) => stream.once("data", hear)));
      await Promise.all([act(), ...heard]);
    }
    return ((await cpuMs()) - before) / ROLLS;
  };
}

async function crowdOn(...urls) {
  const streams = [];
  while (streams.length < WATCHERS)
    streams.push(await openStream(urls[streams.length % urls.length]));
  await sleep(500);
  return streams;
}

export async function watchers() {
  const rows = [];
  const stores = { SQLite: undefined, PostgreSQL: await startPostgres().emptyDatabase() };
  for (const [store, DATABASE_URL] of Object.entries(stores)) {
    const [product, bare] = [await startProduct({ DATABASE_URL }), await startBare()];
    const [game] = await product.newGames(1, await product.variantId(LONG_BOARD));
    const roll = () => product.call("POST", `${game.path}/rolls`, {}, game.token);
    const streams = await crowdOn(`${product.url}${game.path}/events`);
    const [event] = await Promise.all([
      new Promise((hear) => streams[0].once("data", hear)),
      roll(),
    ]);
    await bare.answerWith(event);
    const [value, against] = await medians(
      cpuPerChange(product.cpuMs, streams, roll),
      cpuPerChange(bare.cpuMs, await crowdOn(`${bare.url}/stream`), bare.broadcast),
    );
    rows.push({
      what: `CPU for a roll with 2,000 watchers, ${store}`,
      unit: "ms",
      value,
      against,
      baseline: "a bare broadcast",
    });
    await Promise.all([product.stop(), bare.stop()]);
  }
  return [...rows, await inEveryLanguage()];
}

async function inEveryLanguage() {
  const product = await startProduct();
  const games = await product.newGames(2, await product.variantId(LONG_BOARD));
  const watchedIn = async ({ path, token }, codes) =>
    cpuPerChange(
      product.cpuMs,
      await crowdOn(...codes.map((code) => `${product.url}${path}/events?lang=${code}`)),
      () => product.call("POST", `${path}/rolls`, {}, token),
    );
  const [value, against] = await medians(
    await watchedIn(
      games[0],
      LANGUAGES.map(({ code }) => code),
    ),
    await watchedIn(games[1], ["en"]),
  );
  const what = "The same on SQLite, in eight languages";
  return { what, unit: "ms", value, against, baseline: "all in English" };
}

const repeat = (count, send) => Array.from({ length: count }, (_, index) => send(index));

/** Each starts its requests, as one address. */
const FLOODS = {
  "20 hard solves": async (send) =>
    repeat(20, (to) =>
      send("POST", "/v1/odds", {
        board: { size: 1000, snakes: [{ from: 999, to: to + 5 }] },
        rules: { sides: 2, bonusRoll: "highest", overshoot: "win" },
      }),
    ),
  "86 large pictures": async (send, product) => {
    const ids = [];
    for (let seed = 1; seed <= 86; seed++)
      ids.push(await product.variantId({ board: scatteredBoard(40, 0.2, seed), rules: {} }));
    return ids.map((id) => send("GET", `/v1/variants/${id}/board.png`));
  },
  "20 slow parses": async (send) =>
    repeat(20, (index) => send("POST", "/v1/boards/parse", "snakes:\n".repeat(8000 - index))),
  "16 endless simulations": async (send) =>
    repeat(16, () => send("GET", "/v1/variants/classic/simulation?games=100000000000")),
};

export async function floods() {
  const rows = [];
  for (const [name, flood] of Object.entries(FLOODS)) {
    const product = await startProduct({ TRUST_PROXY: "1" });
    const leaving = new AbortController();
    const send = (method, path, body) =>
      fetch(product.url + path, {
        method,
        headers: { "X-Forwarded-For": "192.0.2.1", "Content-Type": "application/json" },
        body: typeof body === "object" ? JSON.stringify(body) : body,
        signal: leaving.signal,
      }).catch(() => {});
    const [game] = await product.newGames(1);
    const flooding = await flood(send, product);
    await sleep(300);
    const waits = [];
    for (let seed = 1; seed <= 5; seed++) {
      await product.call("POST", `${game.path}/rolls`, {}, game.token);
      for (const [method, path, json] of [
        ["POST", "/v1/odds", { board: scatteredBoard(18, 0.5, seed * 977, 100), rules: {} }],
        ["GET", `${game.path}/odds`],
        ["GET", `${game.path}/board.png`],
        ["GET", "/v1/variants/yilan-merdiven/simulation?games=1000"],
      ])
        waits.push(await millisecondsOf(() => product.call(method, path, json)));
    }
    const left = await product.metric("heavy_jobs");
    leaving.abort();
    await Promise.all(flooding);
    await product.stop();
    rows.push({
      what: `Another address's slowest answer during ${name}`,
      unit: "ms",
      value: Math.max(...waits),
      note: `none refused; median ${Math.round(waits.toSorted((a, b) => a - b)[10])} ms; ${left} of the flood's jobs were left`,
    });
  }
  return rows;
}
