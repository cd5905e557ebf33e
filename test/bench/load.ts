import { setTimeout as sleep } from "node:timers/promises";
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
  // A board this long keeps every game going, and so every stream open.
  const { id } = JSON.parse(
    await product.call("POST", "/v1/variants", { board: { size: 1000 }, rules: {} }),
  );
  const games = await product.newGames(STREAMS / 2, id);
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
