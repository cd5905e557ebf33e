import { answerOf, api, asApiError, bearerHeader } from "../api/client.ts";
import type { VariantName } from "../api/types.ts";
import { collection, remembered } from "../storage.ts";
import { pageAt } from "../views/links.ts";

/** How the host wants the next games dealt. */
export interface Terms {
  board: VariantName;
  tableSize: number;
  /** 0 is no timer. */
  turnSeconds: number;
  hasPlaces: boolean;
}

/** This device's part in a room: host, member, or both. */
export interface Pass {
  roomId: string;
  name: string;
  /** The one that it joined with. */
  code?: string;
  host?: { token: string; terms: Terms };
  member?: { id: string; name: string; token: string };
}

const passes = collection<Pass>("snakes-and-ladders.rooms", 20);
/** Two people can join from one browser, each in a tab of their own. */
const tabPass = remembered<Pass>("snakes-and-ladders.room");

export const savedRooms = passes.all;

export function findPass(roomId: string): Pass | undefined {
  const own = tabPass.read(["sessionStorage"]);
  return own?.roomId === roomId ? own : passes.get(roomId);
}

export function keepPass(pass: Pass): void {
  tabPass.write(pass, ["sessionStorage"]);
  const shared = passes.get(pass.roomId);
  const isGuestOfHost = shared?.host && !pass.host;
  if (!isGuestOfHost) passes.put(pass.roomId, pass);
}

export function forgetPass({ roomId, host, member }: Pass): void {
  tabPass.write({ roomId: "", name: "" }, ["sessionStorage"]);
  const shared = passes.get(roomId);
  if (host || (!shared?.host && shared?.member?.id === member?.id)) passes.remove(roomId);
}

export const roomLink = (page: "room" | "wall", roomId: string) =>
  `${pageAt(`${page}/`)}#${roomId}`;

/** In the fragment, which no server or proxy can log. */
export const joinLink = (code: string) => `${pageAt("join/")}#${code}`;

export const spaced = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;

/** A timer is on from the start, so that a closed tab holds nobody up. */
export async function openRoom({ id, name }: VariantName): Promise<string> {
  const { room, token } = await answerOf(api.POST("/v1/rooms", { body: {} }));
  const terms = { board: { id, name }, tableSize: 4, turnSeconds: 60, hasPlaces: true };
  keepPass({ roomId: room.id, name: room.name, host: { token, terms } });
  return room.id;
}

/** Scanning the code a second time does not make a second member. */
export async function joinRoom(typedCode: string, name: string): Promise<string> {
  const code = typedCode.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
  const known = savedRooms().find((pass) => pass.code === code && pass.member?.name === name);
  if (known && (await isStillIn(known))) {
    keepPass(known);
    return known.roomId;
  }
  const { room, member, token } = await answerOf(
    api.POST("/v1/rooms/join", { body: { code, name } }),
  );
  keepPass({ roomId: room.id, name: room.name, code, member: { id: member.id, name, token } });
  return room.id;
}

async function isStillIn({ roomId, member }: Pass): Promise<boolean> {
  const asked = api.GET("/v1/rooms/{roomId}", {
    params: { path: { roomId } },
    headers: bearerHeader(member?.token),
  });
  return answerOf(asked).then(
    () => true,
    (error) => (asApiError(error).isRetryable ? Promise.reject(error) : false),
  );
}
