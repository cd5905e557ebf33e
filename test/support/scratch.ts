import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const cleanUps = [];

/** Runs when the test file ends, latest first. */
export const atEnd = (cleanUp) => cleanUps.push(cleanUp);

export async function cleanUp() {
  while (cleanUps.length > 0) await cleanUps.pop()();
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "snakes-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scratchDatabase = () => join(scratchFolder(), "games.sqlite");
