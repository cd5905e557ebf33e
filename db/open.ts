import { join } from "node:path";
import { rootCause } from "../api/problems.ts";
import type { OpenOptions, Store } from "./store.ts";

export const isPostgresUrl = (url: string) => /^postgres(ql)?:\/\//i.test(url);

const ADVICE: [code: RegExp, advice: string][] = [
  [
    /CERT|UNABLE_TO_VERIFY/,
    " Add sslrootcert=FILE to the URL to trust its certificate, or set sslmode=no-verify to encrypt without checking it.",
  ],
  [
    /^(SQLITE_FULL|SQLITE_IOERR|ENOSPC)/,
    " The disk may be full: free some space, keep any -wal or -journal file, and start again.",
  ],
];

/** Drivers load on demand, so that neither costs the other's users anything. */
export async function openStore(
  url: string,
  packageRoot: string,
  options: OpenOptions,
): Promise<Store> {
  const dialect = isPostgresUrl(url) ? "postgres" : "sqlite";
  const driver = await (dialect === "postgres"
    ? import("./postgres/adapter.ts")
    : import("./sqlite/adapter.ts"));
  try {
    return await driver.open(url, join(packageRoot, "db", dialect, "migrations"), options);
  } catch (error) {
    // A URL can hold a password.
    const name = dialect === "postgres" ? "the PostgreSQL database" : url;
    const { message, code } = rootCause(error);
    const [, advice = ""] = ADVICE.find(([pattern]) => pattern.test(code ?? "")) ?? [];
    throw new Error(`Cannot open ${name}: ${message || code}.${advice}`);
  }
}
