import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";

/** If whatever reads the log stalls, lines past this are dropped rather than kept in memory. */
const MAX_UNWRITTEN_BYTES = 8 * 1024 * 1024;
const FLUSH_WITHIN_MS = 1000;

/** JSON lines on standard output. A blocked reader or a full disk holds up neither play nor exit. */
export function openLog(level: string) {
  const output = pino.destination({ sync: false, maxLength: MAX_UNWRITTEN_BYTES });
  output.on("error", () => {});
  // Pino's own exit hook would retry the last lines for ever.
  process.prependListener("exit", () => output.destroy());
  return {
    logger: pino({ level, base: undefined, formatters: { level: (level) => ({ level }) } }, output),
    async flush(): Promise<void> {
      const written = once(output, "close").catch(() => {});
      output.end();
      await Promise.race([written, sleep(FLUSH_WITHIN_MS)]);
    },
  };
}
