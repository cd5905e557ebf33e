import { parseAccept } from "hono/utils/accept";
import { headerOf, type RequestContext } from "./context.ts";

/** The weight that an Accept header gives to the first of `names` that it lists, or else 0. */
export function weightOf(
  c: RequestContext,
  header: "accept" | "accept-encoding",
  ...names: string[]
): number {
  const offers = parseAccept(headerOf(c, header)?.toLowerCase() ?? "");
  return names.map((name) => offers.find(({ type }) => type === name)).find(Boolean)?.q ?? 0;
}
