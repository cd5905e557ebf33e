import type { Context } from "hono";
import type { Logger } from "pino";
import type { Pay } from "../load/client.ts";
import { type Connection, standardConnection } from "./connection.ts";

export type HeaderMap = Record<string, string>;

export interface HttpSettings {
  logger: Logger;
  /** How many proxies stand in front. */
  trustProxy: number;
  /** With no slash at its end. */
  publicUrl?: string;
  /** The path of `publicUrl`, or nothing. */
  basePath: string;
}

export interface Env {
  Bindings: { connection?: Connection };
  Variables: {
    /** Sent with whatever the answer turns out to be. A plain object: `Headers` is slow. */
    headers: HeaderMap;
    /** The path as the reference writes it, with no ids in it. */
    route?: string;
    settings: HttpSettings;
    /** Unset if there is no limit. */
    pay?: Pay;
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

/** The address by which the client knows this server. */
export function rootUrlOf(c: RequestContext): string {
  const { publicUrl, trustProxy } = c.get("settings");
  if (publicUrl) return publicUrl;
  const url = new URL(c.req.url);
  if (trustProxy > 0 && headerOf(c, "x-forwarded-proto")?.startsWith("https"))
    url.protocol = "https:";
  return url.origin;
}
