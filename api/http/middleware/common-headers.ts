import { randomUUID } from "node:crypto";
import type { Handler } from "hono";
import type { Env, HeaderMap } from "../context.ts";
import { respond } from "../respond.ts";

/** For every answer, errors and 304s included. The site's pages replace the policy with their own. */
export function commonHeaders(): HeaderMap {
  return {
    "X-Request-Id": randomUUID(),
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers":
      "Allow, Content-Disposition, Date, ETag, Idempotent-Replayed, Location, RateLimit, RateLimit-Policy, Retry-After, WWW-Authenticate, X-Request-Id",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
  };
}

export const preflight: Handler<Env> = (c) =>
  respond(c, 204, null, {
    "Access-Control-Allow-Methods": "GET, HEAD, POST, PATCH, DELETE",
    // The wildcard does not cover Authorization.
    "Access-Control-Allow-Headers":
      "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, *",
    "Access-Control-Max-Age": "86400",
  });
