import type { Handler } from "hono";
import { getMimeType } from "hono/utils/mime";
import { wordsIn } from "../languages/catalogues.ts";
import { DEFAULT_LANGUAGE, type Language, languageOf } from "../languages/languages.ts";
import { problem } from "../problems.ts";
import type { Services } from "../services/services.ts";
import { weightOf } from "./accept.ts";
import { ANY_BOARD, withHead } from "./board-page.ts";
import { type Env, type HeaderMap, headerOf, type RequestContext, rootUrlOf } from "./context.ts";
import { CACHING, entityOf, respond, respondWithEntity, respondWithProblem } from "./respond.ts";
import { type Encoded, siteFiles, zippedIf } from "./site-files.ts";

interface SiteOptions {
  services: Services;
  siteFolder: string;
  basePath: string;
  /** Origins, with spaces between. */
  frameAncestors: string | null;
}

const EMBED = /^(\/\w\w)?\/embed\/index\.html$/;
const BOARD = /^(?<folder>(?:\/(?<prefix>\w\w))?\/boards)\/(?<id>[\w-]{1,64})(?<slash>\/?)$/;

/** That of the address, or else the browser's first. */
function languageFor(c: RequestContext): Language | undefined {
  const [, prefix] = c.req.path.split("/");
  return languageOf(prefix) ?? languageOf(headerOf(c, "accept-language")?.split(/[,;]/)[0]);
}

const acceptedBy = (c: RequestContext) => (encoding: string) =>
  weightOf(c, "accept-encoding", encoding) > 0;

export function serveSite(options: SiteOptions): Handler<Env> {
  const { services, siteFolder, basePath, frameAncestors } = options;
  const files = siteFiles(siteFolder, basePath);
  // Search runs on WebAssembly, and Starlight uses inline styles and data: images.
  const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${files.inlineScriptHashes.join(" ")}; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'`;

  /** The embedded game shows nothing of a visitor's own, so any page may frame it. */
  function policyFor(file: string): HeaderMap {
    if (EMBED.test(file)) return { "Content-Security-Policy": policy };
    return {
      "Content-Security-Policy": `${policy}; frame-ancestors ${frameAncestors ?? "'none'"}`,
      ...(!frameAncestors && { "X-Frame-Options": "DENY" }),
    };
  }

  function send(c: RequestContext, file: string, { body, encoding }: Encoded, found: boolean) {
    const type = getMimeType(file) ?? "application/octet-stream";
    const headers: HeaderMap = {
      ...policyFor(file),
      "Referrer-Policy": "no-referrer",
      "Cross-Origin-Opener-Policy": "same-origin",
      Vary: "Accept-Encoding",
      ...(encoding && { "Content-Encoding": encoding }),
      "Cache-Control": file.startsWith("/_astro/")
        ? "public, max-age=31536000, immutable"
        : CACHING.revalidated,
    };
    return found
      ? respondWithEntity(c, entityOf(body), type, headers)
      : respond(c, 404, body, { ...headers, "Content-Type": type });
  }

  const sendFile = async (c: RequestContext, file: string, found: boolean) =>
    send(c, file, await files.read(file, acceptedBy(c)), found);

  async function sendBoard(c: RequestContext, folder: string, id: string, language: Language) {
    const isBuiltIn = files.has(`${folder}/${id}/index.html`);
    const file = `${folder}/${isBuiltIn ? id : ANY_BOARD}/index.html`;
    const t = wordsIn(language);
    const preview = await services.articles.preview(id, language);
    const built = (await files.readText(file)).replaceAll(
      `/boards/${ANY_BOARD}/`,
      `/boards/${id}/`,
    );
    const page = withHead(built, {
      ...(preview ?? { title: t("page.notFound"), description: t("reason.unknown-variant") }),
      site: t("common.game"),
      picture: preview && `${rootUrlOf(c)}/v1/variants/${id}/board.png?lang=${language}`,
      isIndexed: isBuiltIn,
    });
    return send(c, file, await zippedIf(acceptedBy(c), page), preview !== undefined);
  }

  return async (c) => {
    const { path, url } = c.req;
    const withSlash = () =>
      respond(c, 301, null, { Location: `${encodeURI(path)}/${new URL(url).search}` });
    const { folder = "", prefix, id, slash } = BOARD.exec(path)?.groups ?? {};
    if (id && id !== ANY_BOARD && files.has(`${folder}/${ANY_BOARD}/index.html`))
      return slash ? sendBoard(c, folder, id, languageOf(prefix) ?? DEFAULT_LANGUAGE) : withSlash();

    const file = path.endsWith("/") ? `${path}index.html` : path;
    if (files.has(file)) return sendFile(c, file, true);
    if (files.has(`${path}/index.html`)) return withSlash();
    if (path === basePath) return respond(c, 301, null, { Location: "/" });
    const notFound = [`/${languageFor(c)}/not-found/index.html`, "/404.html"].find(files.has);
    if (notFound) return sendFile(c, notFound, false);
    return respondWithProblem(c, problem("not-found.site"));
  };
}
