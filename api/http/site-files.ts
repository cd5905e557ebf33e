import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const ENCODINGS = [
  ["br", ".br"],
  ["gzip", ".gz"],
] as const;

interface Encoded {
  body: Uint8Array;
  encoding?: string;
}

/** The built site, as it is under `basePath`. Only files that were there at start can be named, so no path can escape. */
export function siteFiles(folder: string, basePath: string) {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" })
    : [];
  const files = new Set(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => `/${name.replaceAll(sep, "/")}`),
  );
  const fromBuild = <T>(file: string, none: T): T =>
    files.has(file) ? JSON.parse(readFileSync(join(folder, file), "utf8")) : none;
  /** The base path goes wherever two of a file's pieces meet. */
  const pieceLengths = basePath ? fromBuild<Record<string, number[]>>("/base-paths.json", {}) : {};
  const zipped = new Map<string, Uint8Array>();

  async function rebased(file: string, lengths: number[]): Promise<Buffer> {
    const text = await readFile(join(folder, file), "utf8");
    let end = 0;
    const pieces = lengths.map((length) => {
      end += length;
      return text.slice(end - length, end);
    });
    return Buffer.from(pieces.join(basePath));
  }

  async function read(file: string, accepts: (encoding: string) => boolean): Promise<Encoded> {
    const lengths = pieceLengths[file];
    if (!lengths) {
      const [encoding, suffix = ""] =
        ENCODINGS.find(([name, ending]) => accepts(name) && files.has(file + ending)) ?? [];
      return { body: await readFile(join(folder, file + suffix)), encoding };
    }
    if (!accepts("gzip")) return { body: await rebased(file, lengths) };
    const body = zipped.get(file) ?? (await promisify(gzip)(await rebased(file, lengths)));
    zipped.set(file, body);
    return { body, encoding: "gzip" };
  }

  return {
    has: (file: string) => files.has(file),
    read,
    inlineScriptHashes: fromBuild<string[]>("/script-hashes.json", []),
  };
}
