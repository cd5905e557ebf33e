import { hash } from "node:crypto";
import { wordsIn } from "../languages/catalogues.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { faultInWords, problemInWords } from "../languages/problems.ts";
import { PROBLEMS, type Problem, type ProblemCode } from "../problems.ts";
import { type HeaderMap, headerOf, type RequestContext, rootUrlOf } from "./context.ts";
import { languageAskedIn } from "./voice.ts";

export const JSON_TYPE = "application/json";
export const PROBLEM_TYPE = "application/problem+json";

export const CACHING = {
  shared: "public, max-age=3600",
  revalidated: "no-cache",
  game: "private, no-cache",
  never: "no-store",
} as const;

type Body = string | Uint8Array;

export interface Entity {
  body: Body;
  etag: string;
}

/** These, and those that every answer to this request has. */
export function headersFor(c: RequestContext, headers?: HeaderMap): HeaderMap {
  const all = Object.assign(c.get("headers"), headers);
  if (headers?.Location) all.Location = c.get("settings").basePath + headers.Location;
  all["Cache-Control"] ??= /^\/v1\/(games|rooms)/.test(c.req.path) ? CACHING.game : CACHING.never;
  return all;
}

export function respond(
  c: RequestContext,
  status: number,
  body: Body | null,
  headers?: HeaderMap,
): Response {
  return new Response(body, { status, headers: headersFor(c, headers) });
}

export const entityOf = (body: Body): Entity => ({
  body,
  etag: `"${hash("sha1", body, "base64url")}"`,
});

/** 200, or 304 if the client already has it. */
export function respondWithEntity(
  c: RequestContext,
  { body, etag }: Entity,
  type: string,
  headers?: HeaderMap,
): Response {
  const known = headerOf(c, "if-none-match");
  const unchanged = known !== undefined && (known.trim() === "*" || known.includes(etag));
  const all = Object.assign(c.get("headers"), headers);
  all.ETag = etag;
  if (unchanged) return respond(c, 304, null);
  all["Content-Type"] = type;
  return respond(c, 200, body);
}

export function problemBody(rootUrl: string, { code, message, faults, facts }: Problem) {
  const { title, status } = PROBLEMS[code];
  const errors = faults.length > 0 ? { errors: faults } : {};
  return {
    type: `${rootUrl}/reference/errors/#${code}`,
    title,
    status,
    detail: message,
    code,
    currentSeat: facts.currentSeat,
    ...errors,
  };
}

const PROBLEM_HEADERS: Partial<Record<ProblemCode, HeaderMap>> = {
  unauthorized: { "WWW-Authenticate": 'Bearer realm="game"' },
};

export function respondWithProblem(
  c: RequestContext,
  problem: Problem,
  headers?: HeaderMap,
): Response {
  const body = problemBody(rootUrlOf(c), problem);
  const language = languageAskedIn(c.req.url);
  const t = language && wordsIn(language);
  const messages = t && {
    message: problemInWords(t, body),
    errors: body.errors?.map((fault) => ({ ...fault, message: faultInWords(t, fault) })),
  };
  return respond(c, body.status, JSON.stringify({ ...body, ...messages }), {
    "Content-Language": language ?? DEFAULT_LANGUAGE,
    "Content-Type": PROBLEM_TYPE,
    ...PROBLEM_HEADERS[problem.code],
    ...(problem.facts.retryAfter !== undefined && {
      "Retry-After": String(problem.facts.retryAfter),
    }),
    ...headers,
  });
}
