import type { MiddlewareHandler } from "hono";
import { LRUCache } from "lru-cache";
import { Problem } from "../../problems.ts";
import { clientOf } from "../client.ts";
import type { Env } from "../context.ts";
import { respondWithProblem } from "../respond.ts";

const WINDOW_SECONDS = 60;
const MAX_CLIENTS = 50_000;

/** A fixed window for each client, with the headers of the IETF's RateLimit draft. */
export function rateLimit(perMinute: number, clock: () => number): MiddlewareHandler<Env> {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({ max: MAX_CLIENTS });
  const policy = `"minute";q=${perMinute};w=${WINDOW_SECONDS}`;
  return async (c, next) => {
    const client = clientOf(c).address;
    const now = clock();
    let window = windows.get(client);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + WINDOW_SECONDS * 1000 };
      windows.set(client, window);
    }
    const left = perMinute - ++window.used;
    const seconds = Math.ceil((window.endsAt - now) / 1000);
    const headers = c.get("headers");
    headers["RateLimit-Policy"] = policy;
    headers.RateLimit = `"minute";r=${Math.max(left, 0)};t=${seconds}`;
    if (left >= 0) return next();
    const problem = new Problem(
      "rate-limited",
      `The limit is ${perMinute} requests a minute. Try again in ${seconds} s.`,
    );
    return respondWithProblem(c, problem, { "Retry-After": String(seconds) });
  };
}
