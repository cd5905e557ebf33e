import { DEFAULT_LANGUAGE } from "../../../api/languages/languages.ts";
import { answerOf, api } from "../api/client.ts";
import type { VariantName } from "../api/types.ts";
import { t } from "../language.ts";
import { collection, remembered } from "../storage.ts";
import { pageAt } from "../views/links.ts";

/** How the host wants the next games dealt. */
export interface Terms {
  board: VariantName;
  tableSize: number;
  /** 0 is no timer. */
  turnSeconds: number;
  hasPlaces: boolean;
  hasRealDice?: boolean;
  /** Whether the host has said for themselves who may deal. */
  hasChosenDealers?: boolean;
}

/** This device's part in a room: host, member, or both. */
export interface RoomPass {
  roomId: string;
  name: string;
  /** When the room was opened. */
  createdAt?: string;
  host?: { token: string; terms: Terms };
  member?: { id: string; name: string; token: string };
}

const passes = collection<RoomPass>("snakes-and-ladders.rooms", 40);
/** Two people can join from one browser, each in a tab of their own. */
const tabPass = remembered<RoomPass>("snakes-and-ladders.room");

export const savedRooms = passes.all;

export const tokenOf = ({ host, member }: RoomPass) => (host ?? member)?.token;

/** The first person here to be in a room is kept under its id. Others never replace them. */
function keyOf({ roomId, host, member }: RoomPass): string {
  const own = `${roomId} ${host ? "host" : member?.id}`;
  const first = passes.get(roomId);
  if (!first) return passes.get(own) ? own : roomId;
  const isFirst = first.host ? host !== undefined : !host && first.member?.id === member?.id;
  return isFirst ? roomId : own;
}

export function findPass(roomId: string): RoomPass | undefined {
  const own = tabPass.read(["sessionStorage"]);
  if (own?.roomId === roomId) return own;
  const saved = savedRooms().filter((pass) => pass.roomId === roomId);
  return saved.find(({ host }) => host) ?? saved[0];
}

export function keepPass(pass: RoomPass): void {
  tabPass.write(pass, ["sessionStorage"]);
  passes.put(keyOf(pass), pass);
}

export function forgetPass(pass: RoomPass): void {
  tabPass.write({ roomId: "", name: "" }, ["sessionStorage"]);
  // Another tab may have come back as this member since, with a token that works.
  const saved = passes.get(keyOf(pass));
  if (saved && tokenOf(saved) === tokenOf(pass)) passes.remove(keyOf(pass));
}

export const roomLink = (page: "room" | "wall" | "results", roomId: string) =>
  `${pageAt(`${page}/`)}#${roomId}`;

/** A timer is on from the start, so that a closed tab holds nobody up. */
export function usualTerms({ id, name }: VariantName): Terms {
  return { board: { id, name }, tableSize: 4, turnSeconds: 60, hasPlaces: true };
}

/** Has the API write its own words, such as a room's default name, in the page's language. */
export const languageQuery = () => (t.language === DEFAULT_LANGUAGE ? {} : { lang: t.language });

export async function openRoom(board: VariantName): Promise<string> {
  const params = { query: languageQuery() };
  const { room, token } = await answerOf(api.POST("/v1/rooms", { params, body: {} }));
  const { id: roomId, name, createdAt } = room;
  keepPass({ roomId, name, createdAt, host: { token, terms: usualTerms(board) } });
  return roomId;
}
