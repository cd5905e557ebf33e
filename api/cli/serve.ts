import { networkInterfaces } from "node:os";
import { pino } from "pino";
import type { Config } from "../config.ts";
import { startServer } from "../server.ts";

/** If whatever reads the log stalls, lines past this are dropped rather than kept in memory. */
const MAX_UNWRITTEN_LOG_BYTES = 8 * 1024 * 1024;
const STOP_WITHIN_MS = 8000;

export async function serve(config: Config): Promise<void> {
  const output = pino.destination({ sync: false, maxLength: MAX_UNWRITTEN_LOG_BYTES });
  // A full disk under the log must not stop the games.
  output.on("error", () => {});
  const logger = pino(
    { level: config.LOG_LEVEL, base: undefined, formatters: { level: (level) => ({ level }) } },
    output,
  );
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const server = await Promise.race([startServer(config, logger), stopped.then(() => undefined)]);
  // A migration is one transaction, so it is safe to leave.
  if (!server) process.exit(0);
  // For people, so not on stdout, which holds only JSON.
  console.error(`Snakes and Ladders is running at ${server.url}`);
  for (const url of networkUrls(server.url)) console.error(`On other devices, open ${url}`);
  logger.info({ url: server.url }, "listening");

  logger.info({ signal: await stopped }, "stopping");
  setTimeout(() => process.exit(1), STOP_WITHIN_MS).unref();
  await server.close();
}

/** A server that listens on every address is reached by those of this computer's networks. */
function networkUrls(url: string): string[] {
  const { hostname, port } = new URL(url);
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}${port && `:${port}`}`);
}
