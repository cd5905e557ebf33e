import type { RoomRecord } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import { type Context, commit, type Decision, isId, newId, revised } from "../commit.ts";
import { findHolder, HOST, issueToken, requireHost } from "../tokens.ts";
import { freshCode, liveCode } from "./codes.ts";

export const DEFAULT_ROOM_NAME = "Snakes and Ladders";

/** Whose room, and who is asking. */
export interface RoomAccess {
  roomId: string;
  token: string | undefined;
}

export interface Visit {
  room: RoomRecord;
  /** "host", or a member's id. */
  holder: string;
}

export function roomView(room: RoomRecord, now: number) {
  const { id, name, version, members } = room;
  return {
    id,
    name,
    version,
    code: liveCode(room, now),
    members,
    createdAt: new Date(room.createdAt).toISOString(),
    updatedAt: new Date(room.updatedAt).toISOString(),
  };
}

export type RoomView = ReturnType<typeof roomView>;

export const admits = ({ members }: RoomRecord, holder: string) =>
  holder === HOST || members.some(({ id }) => id === holder);

async function loadRoom({ store }: Context, id: string): Promise<RoomRecord> {
  const room = isId(id) ? await store.getRoom(id) : undefined;
  if (room) return room;
  throw new Problem("not-found", "There is no room with this id. Check the id, or open a room.");
}

export async function enterRoom(context: Context, { roomId, token }: RoomAccess): Promise<Visit> {
  const room = await loadRoom(context, roomId);
  const { holder } = await findHolder(context, roomId, token);
  if (holder !== undefined) return { room, holder };
  // Its tokens are also gone if it was deleted just now.
  await loadRoom(context, roomId);
  throw new Problem("unauthorized", "That is not one of this room's tokens. Join with its code.");
}

export function changeRoom<T>(
  context: Context,
  access: RoomAccess,
  decide: (visit: Visit) => Promise<Decision<T>>,
): Promise<T> {
  return commit(context, access.roomId, async () => decide(await enterRoom(context, access)));
}

export async function openRoom(context: Context, name = DEFAULT_ROOM_NAME) {
  const now = context.clock();
  const room: RoomRecord = {
    id: newId(context),
    version: 1,
    name,
    ...(await freshCode(context)),
    members: [],
    createdAt: now,
    updatedAt: now,
  };
  const { token, record } = issueToken(context, room.id, HOST);
  await context.store.save({ room, granted: [record] });
  return { room: roomView(room, now), token };
}

export function updateRoom(
  context: Context,
  access: RoomAccess,
  wanted: { name?: string; open?: boolean },
) {
  return changeRoom(context, access, async ({ room, holder }) => {
    requireHost(holder);
    const { name = room.name, open } = wanted;
    const door = open ? await freshCode(context) : { code: open === false ? null : room.code };
    if (name === room.name && door.code === room.code)
      return { answer: roomView(room, context.clock()) };
    const changed = revised(context, room, { name, ...door });
    return { answer: roomView(changed, context.clock()), change: { room: changed } };
  });
}

export function deleteRoom(context: Context, access: RoomAccess): Promise<void> {
  return changeRoom(context, access, async ({ room, holder }) => {
    requireHost(holder);
    return { answer: await context.store.deleteRoom(room.id) };
  });
}

/** The room with no member pointing at these games, if any did. It is no less idle for that. */
export async function withoutGames(
  { store }: Pick<Context, "store">,
  roomId: string | null,
  gameIds: (string | null)[],
): Promise<RoomRecord | undefined> {
  const room = roomId === null ? undefined : await store.getRoom(roomId);
  if (!room?.members.some(({ gameId }) => gameIds.includes(gameId))) return undefined;
  const members = room.members.map((member) =>
    gameIds.includes(member.gameId) ? { ...member, gameId: null } : member,
  );
  return { ...room, members, version: room.version + 1 };
}
