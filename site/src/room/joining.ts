import { answerOf, api, rethrowIfRetryable } from "../api/client.ts";
import { pageAt } from "../views/links.ts";
import { roomCallsFor } from "./calls.ts";
import { findPass, keepPass, type RoomPass, roomLink, usualDefaults } from "./passes.ts";
import { passIn } from "./saved-rooms.ts";

// Codes and tokens go in a link's fragment, which no server or proxy can log.
export const joinLink = (code: string) => `${pageAt("join/")}#${code}`;
export const returnLink = (code: string) => `${pageAt("join/")}#back=${code}`;

export function hostLink({ roomId, host, member }: RoomPass): string {
  const fields = new URLSearchParams({ host: host?.token ?? "", ...(member && { me: member.id }) });
  return `${pageAt("room/")}#${roomId}&${fields}`;
}

export const spaced = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;

export const plainCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Gives the address of the room. A return code needs no name. */
export async function joinRoom(typedCode: string, name?: string, uniqueName?: boolean) {
  const body = { code: plainCode(typedCode), name, uniqueName };
  const { room, member, token } = await answerOf(api.POST("/v1/rooms/join", { body }));
  const { id: roomId, createdAt } = room;
  keepPass({
    roomId,
    name: room.name,
    createdAt,
    member: { id: member.id, name: member.name, token },
  });
  // In another site's frame, a browser may store nothing. The address then carries the pass.
  const carried = new URLSearchParams({ me: member.id, member: token });
  return roomLink("room", roomId) + (findPass(roomId) ? "" : `&${carried}`);
}

/** The part that a room's address gives this device. A host's link is tried before it is kept. */
export async function passForLink(hash: string): Promise<RoomPass | undefined> {
  const [roomId = ""] = hash.slice(1).split("&");
  const fields = new URLSearchParams(hash.slice(1));
  const token = fields.get("host");
  const known = findPass(roomId);
  const [board, me, memberToken] = [fields.get("board"), fields.get("me"), fields.get("member")];
  if (me && memberToken)
    return { roomId, name: "", member: { id: me, name: "", token: memberToken } };
  if (token === null) return known?.host?.defaults ? admitHost(known) : known;
  return admitHost({
    roomId,
    name: "",
    host: known?.host ?? { token, defaults: board ? usualDefaults(board) : undefined },
    member: known?.member ?? (me ? { id: me, name: "" } : undefined),
  });
}

/** Gives the room the settings that came with the pass, unless it has its own. */
async function admitHost(linked: RoomPass): Promise<RoomPass> {
  const calls = roomCallsFor(linked);
  const room = await calls.read();
  const { token = "", defaults } = linked.host ?? {};
  // Their board may have been deleted since.
  if (defaults && Object.keys(room.defaults).length === 0)
    await calls.change({ defaults }).catch(rethrowIfRetryable);
  const pass = passIn(room, { ...linked, host: { token } });
  keepPass(pass);
  return pass;
}
