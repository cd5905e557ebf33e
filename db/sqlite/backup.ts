import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import Database from "better-sqlite3";

/** A consistent copy, also while a server is writing. The copy has its name only once it is whole. */
export function backUp(source: string, destination: string): void {
  if (!existsSync(source)) throw new Error("there is no such database");
  if (existsSync(destination)) throw new Error("that file already exists");
  const partial = `${destination}.${process.pid}.partial`;
  const client = new Database(source, { fileMustExist: true });
  try {
    // It holds the secrets of games in play, so only its owner may read it.
    const file = openSync(partial, "wx", 0o600);
    try {
      client.prepare("vacuum into ?").run(partial);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, destination);
  } finally {
    client.close();
    rmSync(partial, { force: true });
  }
}
