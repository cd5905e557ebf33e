import { hash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { AstroIntegration } from "astro";
import { BASE_MARK, liftBaseMarks } from "./base-path.ts";
import { brokenLinks } from "./links.ts";

const COMPRESSIBLE = /\.(html|css|js|json|svg)$/;
/** The top quality is far slower, and every install builds the site. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Checks the built site's links, and writes what the server needs to serve it. */
export function finish(): AstroIntegration {
  let base = "/";
  return {
    name: "finish",
    hooks: {
      "astro:config:done": ({ config }) => {
        base = config.base;
      },
      "astro:build:done": async ({ dir }) => {
        const folder = fileURLToPath(dir);
        const names = await readdir(folder, { recursive: true });
        const files = names.map((name) => name.replaceAll(sep, "/"));
        const pages = new Map<string, string>();
        for (const file of files.filter((name) => name.endsWith(".html")))
          pages.set(file, await readFile(join(folder, file), "utf8"));

        const broken = brokenLinks(base, files, pages);
        if (broken.length > 0) throw new Error(`Broken links:\n${broken.join("\n")}`);
        const hashes = new Set([...pages.values()].flatMap(inlineScriptHashes));
        await writeFile(join(folder, "script-hashes.json"), JSON.stringify([...hashes]));
        const texts = files.filter((file) => COMPRESSIBLE.test(file));
        await liftBaseMarks(folder, texts);
        await Promise.all(texts.map((file) => compress(join(folder, file))));
      },
    },
  };
}

function inlineScriptHashes(page: string): string[] {
  return [
    ...page.matchAll(/<script\b(?! type="application\/json")[^>]*>(.*?)<\/script>/gs),
  ].flatMap(([, script]) => {
    if (script?.includes(BASE_MARK))
      throw new Error(
        `An inline script holds the base path, which would change its hash: ${script}`,
      );
    return script ? `'sha256-${hash("sha256", script, "base64")}'` : [];
  });
}

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, BROTLI));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes));
}
