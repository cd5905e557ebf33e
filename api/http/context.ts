import type { Context } from "hono";
import type { Logger } from "pino";
import { type Connection, standardConnection } from "./connection.ts";

export type HeaderMap = Record<string, string>;

export interface HttpSettings {
  logger: Logger;
  /** How many proxies stand in front. */
  trustProxy: number;
}

export interface Env {
  Bindings: { connection?: Connection };
  Variables: {
    /** Sent with whatever the answer turns out to be. A plain object: `Headers` is slow. */
    headers: HeaderMap;
    /** The path as the reference writes it, with no ids in it. */
    route?: string;
    settings: HttpSettings;
  };
}

export type RequestContext = Context<Env>;

export const headerOf = (c: RequestContext, name: Lowercase<string>) => c.req.header(name);

export function connectionOf(c: RequestContext): Connection {
  c.env ??= {};
  c.env.connection ??= standardConnection(c.req.raw);
  return c.env.connection;
}

export const isApiPath = (path: string) => path === "/v1" || path.startsWith("/v1/");

/** The scheme and host by which the client knows this server. */
export function originOf(c: RequestContext): string {
  const url = new URL(c.req.url);
  if (c.get("settings").trustProxy > 0 && headerOf(c, "x-forwarded-proto")?.startsWith("https"))
    url.protocol = "https:";
  return url.origin;
}
