import type { Handler } from "hono";
import { getMimeType } from "hono/utils/mime";
import { type Language, languageOf } from "../languages/languages.ts";
import { problem } from "../problems.ts";
import { weightOf } from "./accept.ts";
import { type Env, type HeaderMap, headerOf, type RequestContext } from "./context.ts";
import { CACHING, entityOf, respond, respondWithEntity, respondWithProblem } from "./respond.ts";
import { siteFiles } from "./site-files.ts";

/** That of the address, or else the browser's first. */
function languageFor(c: RequestContext): Language | undefined {
  const [, prefix] = c.req.path.split("/");
  return languageOf(prefix) ?? languageOf(headerOf(c, "accept-language")?.split(/[,;]/)[0]);
}

export function serveSite(folder: string, basePath: string): Handler<Env> {
  const files = siteFiles(folder, basePath);
  const pageHeaders = {
    // Search runs on WebAssembly, and Starlight uses inline styles and data: images.
    // A large workbook is unzipped by a worker, which its library makes from a blob.
    "Content-Security-Policy": `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${files.inlineScriptHashes.join(" ")}; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; child-src 'self' blob:; frame-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'`,
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Frame-Options": "DENY",
    Vary: "Accept-Encoding",
  };

  async function send(c: RequestContext, file: string, found: boolean): Promise<Response> {
    const accepts = (encoding: string) => weightOf(c, "accept-encoding", encoding) > 0;
    const { body, encoding } = await files.read(file, accepts);
    const type = getMimeType(file) ?? "application/octet-stream";
    const headers: HeaderMap = {
      ...pageHeaders,
      ...(encoding && { "Content-Encoding": encoding }),
      "Cache-Control": file.startsWith("/_astro/")
        ? "public, max-age=31536000, immutable"
        : CACHING.revalidated,
    };
    return found
      ? respondWithEntity(c, entityOf(body), type, headers)
      : respond(c, 404, body, { ...headers, "Content-Type": type });
  }

  return async (c) => {
    const { path, url } = c.req;
    const file = path.endsWith("/") ? `${path}index.html` : path;
    if (files.has(file)) return send(c, file, true);
    if (files.has(`${path}/index.html`))
      return respond(c, 301, null, { Location: `${encodeURI(path)}/${new URL(url).search}` });
    if (path === basePath) return respond(c, 301, null, { Location: "/" });
    const notFound = [`/${languageFor(c)}/not-found/index.html`, "/404.html"].find(files.has);
    if (notFound) return send(c, notFound, false);
    return respondWithProblem(c, problem("not-found.site"));
  };
}
