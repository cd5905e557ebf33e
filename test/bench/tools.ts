import { openSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import autocannon from "autocannon";
import { spawnServer } from "../support/process.ts";
import { scratchDatabase, scratchFolder } from "../support/scratch.ts";

export const CONNECTIONS = 64;
const ROUNDS = 5;

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export async function millisecondsOf(run) {
  const began = performance.now();
  await run();
  return performance.now() - began;
}

/** The median of each measure, taken in alternation after a warm-up, so that noise hits all alike. */
export async function medians(...measures) {
  const results = measures.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map((values) => percentile(values.slice(1), 0.5));
}

/** The product as it ships: the rate limiter runs, with room to spare, and each request is logged to a file. */
export async function startProduct(env = {}) {
  const log = openSync(join(scratchFolder(), "log"), "w");
  const settings = { RATE_LIMIT: "1000000000", SIMULATION_MAX_ROLLS: "100000000000000", ...env };
  const server = await spawnServer(
    { ...settings, DATABASE_URL: env.DATABASE_URL ?? scratchDatabase() },
    { stdio: ["ignore", log, "pipe"] },
  );
  const agent = new Agent({ keepAlive: true });
  const call = (method, path, json, token) =>
    new Promise((resolve, reject) => {
      const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
      request(server.url + path, { method, headers, agent }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        if (response.statusCode < 300 || response.statusCode === 422) resolve(text);
        else reject(new Error(text));
      })
        .on("error", reject)
        .end(json && JSON.stringify(json));
    });
  return {
    ...server,
    call,
    async newGames(count, variant = "yilan-merdiven") {
      const games = [];
      let asked = 0;
      await inParallel(async () => {
        while (asked++ < count) {
          const { game, tokens } = JSON.parse(
            await call("POST", "/v1/games", { variant, players: [{}, {}] }),
          );
          games.push({ path: `/v1/games/${game.id}`, token: tokens.host });
        }
      });
      return games;
    },
    /** Needs METRICS=true. */
    megabytes: async () =>
      Number(/^process_resident_memory_bytes (\d+)/m.exec(await call("GET", "/metrics"))[1]) / 1e6,
  };
}

export const inParallel = (run) => Promise.all(Array.from({ length: CONNECTIONS }, run));

/** Answers a second. Any that is not a success spoils the run. */
export async function throughput(options) {
  const began = performance.now();
  let ended = began;
  const result = await autocannon({ connections: CONNECTIONS, sampleInt: 50, ...options }).on(
    "response",
    () => {
      ended = performance.now();
    },
  );
  if (result.non2xx + result.errors > 0)
    throw new Error(`${result.non2xx + result.errors} requests failed.`);
  return (result["2xx"] * 1000) / (ended - began);
}
