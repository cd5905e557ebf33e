import { isIPv6 } from "node:net";
import type { Client } from "../load/client.ts";
import { connectionOf, headerOf, type RequestContext } from "./context.ts";

export function clientOf(c: RequestContext): Client {
  return { address: networkOf(addressOf(c)), onClose: connectionOf(c).onClose, pay: c.get("pay") };
}

/** Each trusted proxy appends the address that called it. Anything further left is the client's own claim. */
function addressOf(c: RequestContext): string {
  const { trustProxy } = c.get("settings");
  const hops = trustProxy > 0 ? headerOf(c, "x-forwarded-for")?.split(",") : undefined;
  const forwarded = hops?.[Math.max(0, hops.length - trustProxy)]?.trim().slice(0, 64);
  return forwarded || connectionOf(c).address;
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
