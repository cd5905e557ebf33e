import { clientOf } from "../client.ts";
import { headerOf, type RequestContext } from "../context.ts";

/** A path's ids, the token that came with them, and who sent them. */
export function accessOf<Ids extends object>(c: RequestContext, ids: Ids) {
  return {
    client: clientOf(c),
    token: /^Bearer +(\S+)$/i.exec(headerOf(c, "authorization") ?? "")?.[1],
    // Last, because V8 is thirty times slower to add a field to a spread than to spread after one.
    ...ids,
  };
}
