import { once } from "node:events";
import { openSync } from "node:fs";
import { Agent, get, request } from "node:http";
import { join } from "node:path";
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
  const settings = {
    METRICS: "true",
    RATE_LIMIT: "1000000000",
    SIMULATION_MAX_ROLLS: "100000000000000",
    ...env,
  };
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
  const metric = async (name) =>
    Number(new RegExp(`^${name} (\\S+)`, "m").exec(await call("GET", "/metrics"))[1]);
  return {
    ...server,
    call,
    metric,
    megabytes: async () => (await metric("process_resident_memory_bytes")) / 1e6,
    cpuMs: async () => (await metric("process_cpu_seconds_total")) * 1000,
    variantId: async (draft) => JSON.parse(await call("POST", "/v1/variants", draft)).id,
    async newGames(count, variant = "yilan-merdiven", players = 2) {
      const games = [];
      let asked = 0;
      await inParallel(async () => {
        while (asked++ < count) {
          const { game, tokens } = JSON.parse(
            await call("POST", "/v1/games", { variant, players: Array(players).fill({}) }),
          );
          games.push({ id: game.id, path: `/v1/games/${game.id}`, token: tokens.host });
        }
      });
      return games;
    },
  };
}

export const inParallel = (run) => Promise.all(Array.from({ length: CONNECTIONS }, run));

export async function startBare() {
  const bare = await spawnServer({}, { command: [process.execPath, "test/bench/bare-server.js"] });
  const read = async (path) => (await fetch(bare.url + path)).text();
  return {
    ...bare,
    answerWith: (text) => read(`/size/${Buffer.byteLength(text)}`),
    broadcast: () => read("/broadcast"),
    async cpuMs() {
      const { user, system } = JSON.parse(await read("/cpu"));
      return (user + system) / 1000;
    },
  };
}

export async function openStream(url, headers) {
  const [response] = await once(
    get(url, { agent: false, headers: { Accept: "text/event-stream", ...headers } }),
    "response",
  );
  if (response.statusCode !== 200) throw new Error(`A stream got ${response.statusCode}.`);
  return response.on("error", () => {}).resume();
}
