import type { MiddlewareHandler } from "hono";
import { createAllowance } from "../../load/allowance.ts";
import { createWindows, WINDOW_SECONDS } from "../../load/windows.ts";
import { problem } from "../../problems.ts";
import { clientOf } from "../client.ts";
import type { Env } from "../context.ts";

/**
 * A fixed window for each client, with the headers of the IETF's RateLimit draft. It also hands the
 * request its client's allowance, which pays for whatever is stored.
 */
export function rateLimit(perMinute: number, clock: () => number): MiddlewareHandler<Env> {
  const count = createWindows(clock);
  const allowanceOf = createAllowance(perMinute, clock);
  const policy = `"minute";q=${perMinute};w=${WINDOW_SECONDS}`;
  return (c, next) => {
    const { address } = clientOf(c);
    c.set("pay", allowanceOf(address));
    const { used, secondsLeft } = count(address, 1);
    const headers = c.get("headers");
    headers["RateLimit-Policy"] = policy;
    headers.RateLimit = `"minute";r=${Math.max(perMinute - used, 0)};t=${secondsLeft}`;
    if (used <= perMinute) return next();
    throw problem("rate-limited.requests", { limit: perMinute, retryAfter: secondsLeft });
  };
}
