import { answerOf, api } from "../api/client.ts";
import type { RoomDefaults } from "../api/types.ts";
import { t } from "../language.ts";
import { collection, rememberedInTab } from "../storage.ts";
import { type StoredPass, upgradePass } from "../upgrade.ts";
import { pageAt } from "../views/links.ts";

/** This device's part in a room: host, member, or both. */
export interface RoomPass {
  roomId: string;
  name: string;
  /** When the room was opened. */
  createdAt?: string;
  /** `defaults` are settings that the room has still to be given. */
  host?: { token: string; defaults?: RoomDefaults };
  /** A host who plays needs no second token. */
  member?: { id: string; name: string; token?: string };
}

const passes = collection<StoredPass>("snakes-and-ladders.rooms", 40);
/** Two people can join from one browser, each in a tab of their own. */
const tabPass = rememberedInTab<StoredPass>("snakes-and-ladders.room");

export const savedRooms = () => passes.all().map(upgradePass);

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
  const own = tabPass.read();
  if (own?.roomId === roomId) return upgradePass(own);
  const saved = savedRooms().filter((pass) => pass.roomId === roomId);
  return saved.find(({ host }) => host) ?? saved[0];
}

export function keepPass(pass: RoomPass): void {
  tabPass.write(pass);
  passes.put(keyOf(pass), pass);
}

/** Brings a pass up to date where it stands, without making it this tab's. */
export const refreshPass = (pass: RoomPass) => passes.replace(keyOf(pass), pass);

export function forgetPass(pass: RoomPass): void {
  const own = tabPass.read();
  if (own && tokenOf(own) === tokenOf(pass)) tabPass.write({ roomId: "", name: "" });
  // Another tab may have come back as this member since, with a token that works.
  const saved = passes.get(keyOf(pass));
  if (saved && tokenOf(saved) === tokenOf(pass)) passes.remove(keyOf(pass));
}

export const roomLink = (page: "room" | "wall" | "results", roomId: string) =>
  `${pageAt(`${page}/`)}#${roomId}`;

/** A timer is on from the start, so that a closed tab holds nobody up. */
export const USUAL_TIMER_SECONDS = 60;

export const usualDefaults = (variant: string): RoomDefaults => ({
  variant,
  turnSeconds: USUAL_TIMER_SECONDS,
  finish: "all",
});

/** A room that was never named has the game's name, which each reader sees in their own language. */
export const roomName = (name: string) => (name === "Snakes and Ladders" ? t("common.game") : name);

export async function openRoom(variant: string, quiz?: RoomDefaults["quiz"]): Promise<string> {
  const { room, token } = await answerOf(api.POST("/v1/rooms", { body: {} }));
  const { id: roomId, name, createdAt } = room;
  const defaults = { ...usualDefaults(variant), quiz };
  keepPass({ roomId, name, createdAt, host: { token, defaults } });
  return roomId;
}
