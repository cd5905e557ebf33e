import type { MiddlewareHandler } from "hono";
import { Problem } from "../../problems.ts";
import { createWindows, WINDOW_SECONDS } from "../../services/windows.ts";
import { clientOf } from "../client.ts";
import type { Env } from "../context.ts";

/** A fixed window for each client, with the headers of the IETF's RateLimit draft. */
export function rateLimit(perMinute: number, clock: () => number): MiddlewareHandler<Env> {
  const count = createWindows(clock);
  const policy = `"minute";q=${perMinute};w=${WINDOW_SECONDS}`;
  return (c, next) => {
    const { used, secondsLeft } = count(clientOf(c).address, 1);
    const headers = c.get("headers");
    headers["RateLimit-Policy"] = policy;
    headers.RateLimit = `"minute";r=${Math.max(perMinute - used, 0)};t=${secondsLeft}`;
    if (used <= perMinute) return next();
    const detail = `The limit is ${perMinute} requests a minute. Try again in ${secondsLeft} s.`;
    throw new Problem("rate-limited", detail, { retryAfter: secondsLeft });
  };
}
