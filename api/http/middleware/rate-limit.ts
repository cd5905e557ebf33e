import { isIPv6 } from "node:net";
import type { MiddlewareHandler } from "hono";
import { LRUCache } from "lru-cache";
import { Problem } from "../../problems.ts";
import { type Env, headerOf, type RequestContext } from "../context.ts";
import { respondWithProblem } from "../respond.ts";

const WINDOW_SECONDS = 60;
const MAX_CLIENTS = 50_000;

/** A fixed window for each client, with the headers of the IETF's RateLimit draft. */
export function rateLimit(perMinute: number, clock: () => number): MiddlewareHandler<Env> {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({ max: MAX_CLIENTS });
  const policy = `"minute";q=${perMinute};w=${WINDOW_SECONDS}`;
  return async (c, next) => {
    const client = networkOf(addressOf(c));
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

/** Each trusted proxy appends the address that called it. Anything further left is the client's own claim. */
function addressOf(c: RequestContext): string {
  const { trustProxy } = c.get("settings");
  const hops = trustProxy > 0 ? headerOf(c, "x-forwarded-for")?.split(",") : undefined;
  const forwarded = hops?.[Math.max(0, hops.length - trustProxy)]?.trim().slice(0, 64);
  return forwarded || (c.env.incoming.socket.remoteAddress ?? "");
}

/** One IPv6 customer has a whole /64 to choose from. Some proxies add a port. */
function networkOf(address: string): string {
  if (!address.includes(":")) return address;
  const bare = /\d+\.\d+\.\d+\.\d+/.exec(address)?.[0] ?? address.replace(/^\[(.*)\].*/, "$1");
  if (!isIPv6(bare)) return bare;
  const [head = [], tail = []] = bare.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}
