import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { openStore } from "../db/open.ts";
import type { Config } from "./config.ts";
import { createApp } from "./http/app.ts";
import { loggable } from "./http/failures.ts";
import { listen } from "./http/listener.ts";
import { createStreams } from "./http/streams.ts";
import { LIMITS } from "./load/limits.ts";
import { PACKAGE_ROOT, VERSION } from "./package-info.ts";
import { fontsIn } from "./pictures/fonts.ts";
import { runTimers } from "./services/games/timers.ts";
import { type Retention, sweep } from "./services/retention.ts";
import { createServices } from "./services/services.ts";
import { createWork } from "./work/work.ts";

/** What no setting changes, but a test may. */
const INTERNALS = {
  clock: Date.now,
  randomBytes: (length: number): Buffer => randomBytes(length),
  cores: Math.min(availableParallelism(), 8),
  workerFile: join(PACKAGE_ROOT, "dist", "worker.js"),
  siteFolder: join(PACKAGE_ROOT, "dist", "site"),
  maxStreams: LIMITS.streams.most,
  pingMs: 15_000,
  requestMs: LIMITS.requestSeconds.most * 1000,
  // Node waits a second period if a write was under way, so a stalled reader has up to twice this.
  stallMs: LIMITS.stallSeconds.most * 1000,
  drainMs: 3000,
  tickMs: 200,
  sweepMs: 10 * 60_000,
};

export async function startServer(
  config: Config,
  logger: Logger,
  overrides: Partial<typeof INTERNALS> = {},
) {
  const internals = { ...INTERNALS, ...overrides };
  const extraFonts = config.FONTS_DIR ? await fontsIn(config.FONTS_DIR) : [];
  const publicUrl = config.PUBLIC_URL ?? undefined;
  const listener = await listen(config.HOST, config.PORT, internals, publicUrl).catch(
    (error: NodeJS.ErrnoException) => {
      const reason =
        error.code === "EADDRINUSE"
          ? "the port is in use. Set PORT to a free one"
          : `${error.code}. Check HOST and PORT`;
      throw new Error(`Cannot listen on ${config.HOST}:${config.PORT}: ${reason}.`);
    },
  );
  const store = await openStore(config.DATABASE_URL, PACKAGE_ROOT, {
    migrate: true,
    poolSize: config.DATABASE_POOL,
    warn: (message) => logger.warn(message),
  }).catch(async (error) => {
    await listener.close();
    throw error;
  });

  const work = createWork({ ...internals, extraFonts });
  const services = createServices({
    ...internals,
    store,
    work,
    simulationMaxRolls: config.SIMULATION_MAX_ROLLS,
  });
  const streams = createStreams(internals.maxStreams);
  const app = createApp({
    ...internals,
    services,
    streams,
    logger,
    version: VERSION,
    rateLimit: config.RATE_LIMIT,
    trustProxy: config.TRUST_PROXY,
    publicUrl,
    basePath: publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, "") : "",
    frameAncestors: config.FRAME_ANCESTORS,
    metrics: config.METRICS,
  });
  listener.serve(app.fetch);

  const stopping = new AbortController();
  const retention = { store, clock: internals.clock, days: config.RETENTION_DAYS ?? undefined };
  const sweeping = keepSweeping(retention, internals.sweepMs, logger, stopping.signal);
  const timing = runTimers(services.context, {
    everyMs: internals.tickMs,
    stop: stopping.signal,
    onError: (error) =>
      logger.warn({ error: loggable(error) }, "a turn timer failed, and will run again"),
  });

  return {
    url: listener.url,
    app,
    /** Rolls in hand are finished and answered. Work that a client can simply ask for again is dropped. */
    async close() {
      stopping.abort();
      const drained = listener.close();
      streams.endAll();
      await Promise.all([drained, work.close(), sweeping, timing]);
      await store.close();
    },
  };
}

async function keepSweeping(
  retention: Retention,
  everyMs: number,
  logger: Logger,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    try {
      const deleted = await sweep(retention, signal);
      if (Object.values(deleted).some(Boolean)) logger.info({ deleted }, "retention");
    } catch (error) {
      logger.warn({ error: loggable(error) }, "retention failed, and will run again");
    }
    await sleep(everyMs, undefined, { signal }).catch(() => {});
  }
}
