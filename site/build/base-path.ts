import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Stands in for the base path, which the server learns only when it starts. */
export const BASE_MARK = "/__base__";

/**
 * Takes the mark out, which leaves a site that works at the root. Records how long each file's
 * pieces between marks are, so that the server can put a path where they meet.
 */
export async function liftBaseMarks(folder: string, files: string[]): Promise<void> {
  const pieceLengths: Record<string, number[]> = {};
  for (const file of files) {
    const pieces = (await readFile(join(folder, file), "utf8")).split(BASE_MARK);
    if (pieces.length === 1) continue;
    pieceLengths[`/${file}`] = pieces.map(({ length }) => length);
    await writeFile(join(folder, file), pieces.join(""));
  }
  await writeFile(join(folder, "base-paths.json"), JSON.stringify(pieceLengths));
}
