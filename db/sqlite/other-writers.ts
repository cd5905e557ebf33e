import type Database from "better-sqlite3";

const EVERY_MS = 250;
const WARNING =
  "Another process is writing to this SQLite file. Unless it is the delete command, each server may answer busy while the other writes. Run one server on a file, or use PostgreSQL.";

/** SQLite tells no one of another process's commits, so this asks. Returns the way to stop. */
export function noticeOtherWriters(
  client: Database.Database,
  onChange: () => void,
  warn?: (message: string) => void,
): () => void {
  const dataVersion = client.prepare("pragma data_version").pluck();
  let seen = dataVersion.get();
  let hasWarned = false;
  const timer = setInterval(() => {
    const before = seen;
    try {
      seen = dataVersion.get();
    } catch {
      // A locked or failing file is reported by the requests that meet it.
    }
    if (seen === before) return;
    if (!hasWarned) warn?.(WARNING);
    hasWarned = true;
    onChange();
  }, EVERY_MS).unref();
  return () => clearInterval(timer);
}
