import { setTimeout as sleep } from "node:timers/promises";
import { LONG_BOARD, LONGEST_GAME } from "../support/hard-variants.ts";
import { millisecondsOf, openStream, percentile, startProduct } from "./tools.ts";

const ROLLS_A_SECOND = 200;
const STREAMS = 2000;

/** Sends on schedule whether or not earlier rolls are answered, so that a pause cannot hide. */
async function rollSteadily(product, games, seconds) {
  const began = performance.now();
  const latencies = [];
  for (let roll = 0; roll < seconds * ROLLS_A_SECOND; roll++) {
    const wait = began + (roll * 1000) / ROLLS_A_SECOND - performance.now();
    if (wait > 0) await sleep(wait);
    const { path, token } = games[roll % games.length];
    latencies.push(millisecondsOf(() => product.call("POST", `${path}/rolls`, {}, token)));
  }
  return Promise.all(latencies);
}

export async function load() {
  const product = await startProduct();
  const games = await product.newGames(STREAMS / 2, await product.variantId(LONG_BOARD));
  await rollSteadily(product, games, 3);
  const quiet = await rollSteadily(product, games, 15);
  await openStream(`${product.url}/v1/variants/yilan-merdiven/simulation?games=100000000000`);
  const busy = await rollSteadily(product, games, 15);

  for (const { path } of [...games, ...games]) await openStream(`${product.url}${path}/events`);
  const sizes = [];
  for (let sample = 0; sample < 2; sample++) {
    await rollSteadily(product, games, 15);
    sizes.push(Math.round(await product.megabytes()));
  }
  return [
    {
      what: "p99 of a roll during a large simulation",
      unit: "ms",
      value: percentile(busy, 0.99),
      against: percentile(quiet, 0.99),
      baseline: "no simulation",
    },
    {
      what: "Memory under that load with 2,000 streams",
      unit: "MB",
      value: Math.max(...sizes),
      note: `every 15 s: ${sizes.join(", ")}`,
    },
  ];
}

/** Plays the longest game again and again, from one address, until it is told to wait. */
async function playLongGames(product, variant) {
  const post = (path, json, headers) =>
    fetch(product.url + path, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Forwarded-For": "192.0.2.1", ...headers },
      body: JSON.stringify(json),
    });
  for (let played = 0; ; played++) {
    const created = await post("/v1/games", { ...LONGEST_GAME, variant });
    if (created.status === 429) return played;
    const { game, tokens } = await created.json();
    const headers = { Authorization: `Bearer ${tokens.host}`, "Idempotency-Key": "1" };
    const rolled = await post(`/v1/games/${game.id}/rolls`, {}, headers);
    await rolled.arrayBuffer();
    if (!rolled.ok) throw new Error(`The long roll got ${rolled.status}.`);
  }
}

export async function longGames() {
  const product = await startProduct({ RATE_LIMIT: "3000", TRUST_PROXY: "1" });
  const variant = await product.variantId(LONGEST_GAME.variant);
  const games = await product.newGames(100, await product.variantId(LONG_BOARD));
  await rollSteadily(product, games, 1);
  const quiet = await rollSteadily(product, games, 3);
  const [busy, played] = await Promise.all([
    rollSteadily(product, games, 10),
    playLongGames(product, variant),
  ]);
  return [
    {
      what: "p90 of a roll in the 10 s after the longest games begin",
      unit: "ms",
      value: percentile(busy, 0.9),
      against: percentile(quiet, 0.9),
      baseline: "no such game",
    },
    {
      what: "The slowest of those rolls",
      unit: "ms",
      value: Math.max(...busy),
      note: `${played} long games were played, and the next was told to wait`,
    },
  ];
}
