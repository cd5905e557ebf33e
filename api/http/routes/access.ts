import { headerOf, type RequestContext } from "../context.ts";

/** A path's ids, the token that came with them, and the allowance that any change comes out of. */
export function accessOf<Ids extends object>(c: RequestContext, ids: Ids) {
  return {
    pay: c.get("pay"),
    token: /^Bearer +(\S+)$/i.exec(headerOf(c, "authorization") ?? "")?.[1],
    // Last, because V8 is thirty times slower to add a field to a spread than to spread after one.
    ...ids,
  };
}
