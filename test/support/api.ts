import { createHash } from "node:crypto";
import { pino } from "pino";
import { readConfig } from "../../api/config.ts";
import { startServer } from "../../api/server.ts";
import { clientOf } from "./client.ts";
import { atEnd, scratchDatabase } from "./scratch.ts";

/** In place of the server's randomness, so that its dice and its boards are the same on every run. */
export function seededBytes(seed = "") {
  let draws = 0;
  return (outputLength) =>
    createHash("shake256", { outputLength }).update(`${seed} ${draws++}`).digest();
}

/** A listening server in this process, on a database of its own unless given one. */
export async function startApi(env = {}, internals = {}) {
  const config = readConfig({
    PORT: "0",
    RATE_LIMIT: "0",
    ...env,
    DATABASE_URL: env.DATABASE_URL ?? scratchDatabase(),
  });
  const logs = [];
  const server = await startServer(
    config,
    pino({ level: "trace" }, { write: (line) => logs.push(line) }),
    internals,
  );
  let closing;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  atEnd(close);
  const client = clientOf(server.url);
  const gauge = async (name) =>
    Number(new RegExp(`^${name} (\\d+)`, "m").exec(await client.read("/metrics"))[1]);
  return { ...client, logs, close, app: server.app, gauge, database: config.DATABASE_URL };
}
