import createClient from "openapi-fetch";
import type { Ask } from "../../../api/engine/asking.ts";
import { DEFAULT_LANGUAGE } from "../../../api/languages/languages.ts";
import type { paths } from "../generated/api.d.ts";
import { t } from "../language.ts";
import type { Fault, Problem, Variant } from "./types.ts";

/** Longer than the slowest solve, so that only a dead connection meets it. */
const GIVE_UP_MS = 20_000;

export const API_URL = (
  import.meta.env.SSR ? import.meta.env.BUILD_API_URL : import.meta.env.BROWSER_API_URL
).replace(/\/$/, "");

/** For links, which lead a browser to the API even when they are written during the build. */
export const browserUrl = (path: string) =>
  import.meta.env.BROWSER_API_URL.replace(/\/$/, "") + path;

let clockSkewMs = 0;

/** The time by the server's clock, which deadlines are set by. A device's own can be minutes out. */
export const serverNow = () => Date.now() + clockSkewMs;

/** For an answer that no cache can have served. */
export function setClockBy({ headers }: Response): void {
  const skew = Date.parse(headers.get("Date") ?? "") - Date.now();
  // The header counts whole seconds, so a small gap is noise.
  clockSkewMs = Math.abs(skew) > 2000 ? skew : 0;
}

export const api = createClient<paths>({
  baseUrl: API_URL,
  async fetch(request) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), GIVE_UP_MS);
    const response = await fetch(request, { signal: patience.signal });
    // The time runs until the body is in. In a build, a timer left running would hold up the exit.
    if (import.meta.env.SSR) clearTimeout(timer);
    if (/\/v1\/(games|rooms)/.test(request.url)) setClockBy(response);
    return response;
  },
});

export const bearerHeader = (token: string | undefined) => ({ Authorization: `Bearer ${token}` });

/** A refusal, or, with no `problem`, no answer from the API at all. */
export class ApiError extends Error {
  readonly problem?: Problem;
  /** How long the server, or a proxy, asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(body?: Problem, response?: Response) {
    // A proxy's error page is not one of the API's problems.
    const problem = body?.code ? body : undefined;
    super(problem?.detail ?? "The API cannot be reached.");
    this.problem = problem;
    this.retryAfterMs = 1000 * (Number(response?.headers.get("Retry-After")) || 0);
  }

  get faults(): Fault[] {
    return this.problem?.errors ?? [];
  }

  /** Whether the same call may work a moment later. */
  get isRetryable(): boolean {
    return !this.problem || this.problem.status === 429 || this.problem.status >= 500;
  }
}

/** The body of a successful call. Anything else becomes an `ApiError`. */
export async function answerOf<T>(
  call: Promise<{ data?: T; error?: Problem; response: Response }>,
): Promise<T> {
  const answer = await call.catch(() => undefined);
  if (answer?.response.ok) return answer.data as T;
  throw new ApiError(answer?.error, answer?.response);
}

/** For `catch` clauses: lets a bug through, so that it is not shown as the API's fault. */
export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

/** For a call whose refusal means that there is nothing left to do. */
export function rethrowIfRetryable(error: unknown): void {
  if (asApiError(error).isRetryable) throw error;
}

/** A file goes as its bytes, for the API to decode. */
export const upload = (content: string | Blob) => ({
  headers: { "Content-Type": "text/plain" },
  body: "",
  bodySerializer: () => content,
});

/** Has the API write its own words, such as a built-in board's name, in the page's language. */
export const languageQuery = () => (t.language === DEFAULT_LANGUAGE ? {} : { lang: t.language });

export const getVariant = (variantId: string) =>
  answerOf(
    api.GET("/v1/variants/{variantId}", {
      params: { path: { variantId }, query: languageQuery() },
    }),
  ) as Promise<Variant>;

export const getPosition = (variantId: string, squares: number[]) =>
  answerOf(
    api.GET("/v1/variants/{variantId}/position", {
      params: { path: { variantId }, query: { squares: squares.join() } },
    }),
  );

export const getOdds = (
  variantId: string,
  players: number,
  asking?: { ask: Ask; accuracy?: string },
) =>
  answerOf(
    api.GET("/v1/variants/{variantId}/odds", {
      params: { path: { variantId }, query: { players, ...asking } },
    }),
  );
