import { isIP } from "node:net";
import { isPostgresUrl } from "../db/open.ts";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];

interface Setting<T> {
  fallback: T;
  meaning: string;
  expected: string;
  /** Undefined for a bad value. */
  read(text: string): T | undefined;
}

const whole = (min: number, max: number) => ({
  expected: `a whole number from ${min} to ${max}`,
  read: (text: string) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
});

const setting = <T>(definition: Setting<T>) => definition;

/** Every setting. The command's help and the site's table come from here. */
export const SETTINGS = {
  PORT: setting({
    fallback: 3000,
    meaning: "The port to listen on; 0 picks a free one",
    ...whole(0, 65_535),
  }),
  HOST: setting<string>({
    fallback: "127.0.0.1",
    meaning: "The address to listen on; 0.0.0.0 lets other devices in",
    expected: "an IP address or a host name",
    read: (text) => (isIP(text) || /^[\w.-]+$/.test(text) ? text : undefined),
  }),
  DATABASE_URL: setting<string>({
    fallback: "./data/games.sqlite",
    meaning: "A SQLite file, or a postgres:// URL",
    expected: "the path of a SQLite file, or a postgres:// URL",
    read: (text) =>
      isPostgresUrl(text) || !/^(\w{2,}:\/\/|file:|sqlite:)/i.test(text) ? text : undefined,
  }),
  DATABASE_POOL: setting({
    fallback: 8,
    meaning: "PostgreSQL connections for queries; an instance opens one more, to listen",
    ...whole(1, 1000),
  }),
  RATE_LIMIT: setting({
    fallback: 3000,
    meaning: "API requests a minute from one address; 0 is off",
    ...whole(0, 1e9),
  }),
  TRUST_PROXY: setting({
    fallback: 0,
    meaning: "Proxies in front; only then is X-Forwarded-For believed",
    ...whole(0, 16),
  }),
  PUBLIC_URL: setting<string | null>({
    fallback: null,
    meaning: "The address that visitors use, with its path, if a proxy stands in front",
    expected:
      "an address such as https://example.com/snakes/, with only letters, digits and - . _ ~ in its path",
    // The path is written into pages and scripts as it is.
    read: (text) =>
      /^https?:\/\/[^/?#@\\\s]+(\/[\w~-][\w.~-]*)*\/?$/i.test(text) && URL.canParse(text)
        ? new URL(text).href.replace(/\/$/, "")
        : undefined,
  }),
  FRAME_ANCESTORS: setting<string | null>({
    fallback: null,
    meaning: "Origins that may put any page in a frame, such as a school's Moodle",
    expected: "origins with commas or spaces between, such as https://moodle.example.org",
    read(text) {
      const origins = text.split(/[\s,]+/).filter(Boolean);
      const isOrigin = (origin: string) => /^https?:\/\/(\*\.)?[\w.-]+(:\d+)?\/?$/i.test(origin);
      return origins.length > 0 && origins.every(isOrigin) ? origins.join(" ") : undefined;
    },
  }),
  SIMULATION_MAX_ROLLS: setting({
    fallback: 1e9,
    meaning: "The most expected rolls in one simulation",
    ...whole(1, 1e14),
  }),
  RETENTION_DAYS: setting<number | null>({
    fallback: null,
    meaning: "Delete games, rooms, custom variants and quizzes left unused for this long",
    ...whole(1, 36_500),
  }),
  FONTS_DIR: setting<string | null>({
    fallback: null,
    meaning: "A folder of .ttf, .otf or .ttc fonts, for other scripts in PNGs",
    expected: "the path of a folder",
    read: (text) => text,
  }),
  LOG_LEVEL: setting<string>({
    fallback: "info",
    meaning: "The least level to log; info has a line for each request",
    expected: `one of ${LOG_LEVELS.join(", ")}`,
    read: (text) => LOG_LEVELS.find((level) => level === text.toLowerCase()),
  }),
  METRICS: setting<boolean>({
    fallback: false,
    meaning: "Serve /metrics for Prometheus",
    expected: "true or false",
    read: (text) => (/^(true|false)$/i.test(text) ? /^true$/i.test(text) : undefined),
  }),
};

export type Config = { [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["fallback"] };

/** An empty variable counts as unset. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const entries = Object.entries(SETTINGS).map(([name, { fallback, expected, read }]) => {
    const text = env[name]?.trim();
    const value = text ? read(text) : fallback;
    if (value !== undefined) return [name, value];
    // A URL can hold a password.
    throw new Error(
      `${name} must be ${expected}${name.endsWith("_URL") ? "" : `, not ${JSON.stringify(text)}`}.`,
    );
  });
  return Object.fromEntries(entries);
}
