import type { MiddlewareHandler } from "hono";
import { type Env, type HttpSettings, isApiPath } from "../context.ts";
import type { Metrics } from "../metrics.ts";
import { commonHeaders } from "./common-headers.ts";

/** Sets a request up, then logs and counts it. It logs routes, not paths: a game's id lets anyone read it. */
export function observe(
  settings: HttpSettings,
  metrics: Metrics | undefined,
): MiddlewareHandler<Env> {
  return async (c, next) => {
    const began = performance.now();
    const headers = commonHeaders();
    c.set("headers", headers);
    c.set("settings", settings);
    await next();
    const { method } = c.req;
    const { status } = c.res;
    const route = c.get("route") ?? (isApiPath(c.req.path) ? "unmatched" : "site");
    const ms = Math.round((performance.now() - began) * 10) / 10;
    metrics?.observe({ method, route, status }, ms / 1000);
    settings.logger.info(
      { requestId: headers["X-Request-Id"], method, route, status, ms },
      "request",
    );
  };
}
