import { headerOf, type RequestContext } from "./context.ts";

/** The weight that an Accept header gives to the first of `names` that it lists, or else 0. */
export function weightOf(
  c: RequestContext,
  header: "accept" | "accept-encoding",
  ...names: string[]
): number {
  const offers = (headerOf(c, header) ?? "").toLowerCase().split(",");
  const weights = new Map(
    offers.map((offer) => [
      offer.split(";")[0]?.trim(),
      Number(/;\s*q=([\d.]+)/.exec(offer)?.[1] ?? 1),
    ]),
  );
  return names.map((name) => weights.get(name)).find((weight) => weight !== undefined) ?? 0;
}
