import { answerOf, api, asApiError } from "../api/client.ts";
import { pageAt } from "../views/links.ts";
import { roomCallsFor } from "./calls.ts";
import { findPass, keepPass, type RoomPass, savedRooms, usualTerms } from "./passes.ts";

/** Each costs a request, and a whole class may be joining at once. */
const MOST_ROOMS_TO_CHECK = 3;

// Codes and tokens go in a link's fragment, which no server or proxy can log.
export const joinLink = (code: string) => `${pageAt("join/")}#${code}`;
export const returnLink = (code: string) => `${pageAt("join/")}#back=${code}`;

export function hostLink(roomId: string, { token, terms }: NonNullable<RoomPass["host"]>): string {
  const fields = new URLSearchParams({
    host: token,
    board: terms.board.id,
    name: terms.board.name,
  });
  return `${pageAt("room/")}#${roomId}&${fields}`;
}

export const spaced = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;

const plainCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Whatever its case, so that Turkish i and ı do not make two people of one. */
export const isSameName = (one: string, other: string) =>
  ["en", "tr"].some(
    (language) => one.trim().localeCompare(other.trim(), language, { sensitivity: "accent" }) === 0,
  );

/** This browser's parts in the room whose code this is, with their names as they are now. */
export async function passesForCode(typedCode: string): Promise<RoomPass[]> {
  const checked = savedRooms()
    .slice(0, MOST_ROOMS_TO_CHECK)
    .map(async (pass) => {
      const room = await roomCallsFor(pass)
        .read()
        .catch((error) => (asApiError(error).isRetryable ? Promise.reject(error) : undefined));
      if (room?.code !== plainCode(typedCode)) return [];
      const name = room.members.find(({ id }) => id === pass.member?.id)?.name;
      return [
        { ...pass, member: pass.member && { ...pass.member, name: name ?? pass.member.name } },
      ];
    });
  return (await Promise.all(checked)).flat();
}

/** A return code needs no name. */
export async function joinRoom(typedCode: string, name?: string): Promise<string> {
  const body = { code: plainCode(typedCode), name };
  const { room, member, token } = await answerOf(api.POST("/v1/rooms/join", { body }));
  const { id: roomId, createdAt } = room;
  keepPass({
    roomId,
    name: room.name,
    createdAt,
    member: { id: member.id, name: member.name, token },
  });
  return roomId;
}

/** The part that a room's address gives this device. A host's link is tried before it is kept. */
export async function passForLink(hash: string): Promise<RoomPass | undefined> {
  const [roomId = ""] = hash.slice(1).split("&");
  const fields = new URLSearchParams(hash.slice(1));
  const token = fields.get("host");
  const known = findPass(roomId);
  if (token === null || known?.host) return known;
  const terms = usualTerms({ id: fields.get("board") ?? "", name: fields.get("name") ?? "" });
  const linked = { ...known, roomId, name: "", host: { token, terms } };
  const { name, createdAt } = await roomCallsFor(linked).read();
  const pass = { ...linked, name, createdAt };
  keepPass(pass);
  return pass;
}
