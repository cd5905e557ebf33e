import { headerOf, type RequestContext } from "../context.ts";

/** A path's ids, and the token that came with them. */
export function accessOf<Ids extends object>(c: RequestContext, ids: Ids) {
  return { ...ids, token: /^Bearer +(\S+)$/i.exec(headerOf(c, "authorization") ?? "")?.[1] };
}
