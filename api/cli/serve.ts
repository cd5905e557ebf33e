import { networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { Config } from "../config.ts";
import { hasVectorInstructions } from "../odds/simulation/kernel/kernel.ts";
import { startServer } from "../server.ts";
import { openLog } from "./log.ts";

/** Longer than clients are given to take their answers, so that nothing is owed to anyone by then. */
const STOP_WITHIN_MS = 5000;

export async function serve(config: Config): Promise<void> {
  // On a machine with memory to spare, V8 would let a heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=25");
  const { logger, flush } = openLog(config.LOG_LEVEL);
  const exit = () => flush().then(() => process.exit(0));
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const server = await Promise.race([startServer(config, logger), stopped.then(() => undefined)]);
  // A migration is one transaction, so it is safe to leave.
  if (!server) return exit();
  // For people, so not on stdout, which holds only JSON.
  console.error(`Snakes and Ladders is running at ${server.url}`);
  if (config.PUBLIC_URL) console.error(`Visitors reach it at ${config.PUBLIC_URL}/`);
  for (const url of networkUrls(server.url)) console.error(`On other devices, open ${url}`);
  logger.info({ url: server.url }, "listening");
  if (!hasVectorInstructions())
    logger.warn(
      "this processor has no SSE4.1, so simulations use a slower simulator, with the same results",
    );

  logger.info({ signal: await stopped }, "stopping");
  const isStalled = await Promise.race([server.close(), sleep(STOP_WITHIN_MS, true)]);
  if (isStalled) logger.warn("the database is not answering, so it is left to end the session");
  await exit();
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
