import type { MiddlewareHandler } from "hono";
import { createAllowance } from "../../services/allowance.ts";
import { clientOf } from "../client.ts";
import type { Env } from "../context.ts";

/** Hands each request its address's allowance. Whatever stores something pays from it. */
export function writeLimit(requestsPerMinute: number, clock: () => number): MiddlewareHandler<Env> {
  const allowanceOf = createAllowance(requestsPerMinute, clock);
  return (c, next) => {
    c.set("pay", allowanceOf(clientOf(c).address));
    return next();
  };
}
