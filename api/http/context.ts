import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Logger } from "pino";

export type HeaderMap = Record<string, string>;

export interface HttpSettings {
  logger: Logger;
  /** How many proxies stand in front. */
  trustProxy: number;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: {
    /** Sent with whatever the answer turns out to be. A plain object: `Headers` is slow. */
    headers: HeaderMap;
    /** The path as the reference writes it, with no ids in it. */
    route?: string;
    settings: HttpSettings;
  };
}

export type RequestContext = Context<Env>;

export function headerOf(c: RequestContext, name: Lowercase<string>): string | undefined {
  const value = c.env.incoming.headers[name];
  return Array.isArray(value) ? value.join(", ") : value;
}

export const isApiPath = (path: string) => path === "/v1" || path.startsWith("/v1/");

/** Aborts when the answer is complete or the client has gone. */
export function closingOf(c: RequestContext): AbortController {
  const {
    incoming: { socket },
    outgoing,
  } = c.env;
  const controller = new AbortController();
  const close = () => {
    socket.off("close", close);
    controller.abort();
  };
  // A pipelined answer that never got its turn has no close event of its own.
  socket.setMaxListeners(0).once("close", close);
  outgoing.once("close", close);
  if (socket.destroyed) close();
  return controller;
}

/** The scheme and host by which the client knows this server. */
export function originOf(c: RequestContext): string {
  const url = new URL(c.req.url);
  if (c.get("settings").trustProxy > 0 && headerOf(c, "x-forwarded-proto")?.startsWith("https"))
    url.protocol = "https:";
  return url.origin;
}
