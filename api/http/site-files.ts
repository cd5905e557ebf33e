import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const ENCODINGS = [
  ["br", ".br"],
  ["gzip", ".gz"],
] as const;

export interface Encoded {
  body: Uint8Array;
  encoding?: string;
}

type Accepts = (encoding: string) => boolean;

export async function zippedIf(accepts: Accepts, text: string): Promise<Encoded> {
  if (!accepts("gzip")) return { body: Buffer.from(text) };
  return { body: await promisify(gzip)(text), encoding: "gzip" };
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
  const zipped = new Map<string, Encoded>();

  async function readText(file: string): Promise<string> {
    const text = await readFile(join(folder, file), "utf8");
    const lengths = pieceLengths[file] ?? [text.length];
    let end = 0;
    const pieces = lengths.map((length) => {
      end += length;
      return text.slice(end - length, end);
    });
    return pieces.join(basePath);
  }

  async function read(file: string, accepts: Accepts): Promise<Encoded> {
    if (!pieceLengths[file]) {
      const [encoding, suffix = ""] =
        ENCODINGS.find(([name, ending]) => accepts(name) && files.has(file + ending)) ?? [];
      return { body: await readFile(join(folder, file + suffix)), encoding };
    }
    const known = accepts("gzip") && zipped.get(file);
    if (known) return known;
    const encoded = await zippedIf(accepts, await readText(file));
    if (encoded.encoding) zipped.set(file, encoded);
    return encoded;
  }

  return {
    has: (file: string) => files.has(file),
    read,
    readText,
    inlineScriptHashes: fromBuild<string[]>("/script-hashes.json", []),
  };
}
