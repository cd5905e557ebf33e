import type { Access } from "../../services/games/change.ts";
import { headerOf, type RequestContext } from "../context.ts";

export function accessOf(c: RequestContext, { gameId }: { gameId: string }): Access {
  return { gameId, token: /^Bearer +(\S+)$/i.exec(headerOf(c, "authorization") ?? "")?.[1] };
}
