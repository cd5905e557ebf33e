import { isDeepStrictEqual } from "node:util";
import type { GameRecord, Member, RoomRecord, Store } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import type { Pay } from "../allowance.ts";
import { type Context, commit, type Decision, isId, newId, revised } from "../commit.ts";
import { deadlineAfter } from "../games/turns.ts";
import { findHolder, HOST, issueToken, requireHost } from "../tokens.ts";
import { freshCode, liveCode } from "./codes.ts";

/** Few enough that deleting them holds up no roll. */
const GAMES_PER_DELETE = 25;

/** Whose room, and who is asking. */
export interface RoomAccess {
  pay?: Pay;
  roomId: string;
  token: string | undefined;
}

/** A room, and who has shown a token for it. */
export interface Caller {
  room: RoomRecord;
  /** "host", or a member's id. */
  holder: string;
}

export function memberView({ id, name, reference, gameId, played, wins }: Member) {
  return { id, name, reference, gameId, played, wins };
}

export type MemberView = ReturnType<typeof memberView>;

export function roomView(room: RoomRecord, now: number) {
  const { id, name, version, members, paused, membersMayDeal } = room;
  return {
    id,
    name,
    version,
    code: liveCode(room, now),
    paused,
    membersMayDeal,
    members: members.map(memberView),
    createdAt: new Date(room.createdAt).toISOString(),
    updatedAt: new Date(room.updatedAt).toISOString(),
  };
}

export type RoomView = ReturnType<typeof roomView>;

async function loadRoom({ store }: Context, id: string): Promise<RoomRecord> {
  const room = isId(id) ? await store.getRoom(id) : undefined;
  if (room) return room;
  throw new Problem("not-found", "There is no room with this id. Check the id, or open a room.");
}

export async function enterRoom(context: Context, { roomId, token }: RoomAccess): Promise<Caller> {
  const room = await loadRoom(context, roomId);
  const { holder } = await findHolder(context, roomId, token);
  if (holder !== undefined) return { room, holder };
  // Its tokens are also gone if it was deleted just now.
  await loadRoom(context, roomId);
  const mistake = token?.startsWith("seat_")
    ? "That is a seat's token, which works only in its own game. A room takes its host's or a member's."
    : "That is not one of this room's tokens. Join with its code, or ask its host for a return code.";
  throw new Problem("unauthorized", mistake);
}

export function changeRoom<T>(
  context: Context,
  access: RoomAccess,
  decide: (caller: Caller) => Promise<Decision<T>>,
): Promise<T> {
  return commit(
    context,
    access.roomId,
    async () => decide(await enterRoom(context, access)),
    access.pay,
  );
}

export async function openRoom(context: Context, name: string) {
  const now = context.clock();
  const room: RoomRecord = {
    id: newId(context),
    version: 1,
    name,
    ...(await freshCode(context)),
    members: [],
    paused: false,
    membersMayDeal: false,
    lastTable: 0,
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
  wanted: { name?: string; open?: boolean; paused?: boolean; membersMayDeal?: boolean },
) {
  return changeRoom(context, access, async ({ room, holder }) => {
    requireHost(holder);
    const { open, name = room.name, paused = room.paused } = wanted;
    const { membersMayDeal = room.membersMayDeal } = wanted;
    const door = open ? await freshCode(context) : { code: open === false ? null : room.code };
    const settings = { name, paused, membersMayDeal, ...door };
    if (isDeepStrictEqual({ ...room, ...settings }, room))
      return { answer: roomView(room, context.clock()) };
    const changed = revised(context, room, settings);
    const amend = (game: GameRecord) => withPause(context, game, paused);
    const amendedGames =
      paused === room.paused ? undefined : { roomId: room.id, status: "active" as const, amend };
    return { answer: roomView(changed, context.clock()), change: { room: changed, amendedGames } };
  });
}

/** When a pause is lifted, whoever is to roll gets a full turn. */
function withPause(context: Context, game: GameRecord, paused: boolean): GameRecord {
  const resumedAt = paused ? game.resumedAt : context.clock();
  const changed = revised(context, game, { paused, resumedAt, deadline: null });
  return { ...changed, deadline: deadlineAfter(changed, []) };
}

export function deleteRoom(context: Context, access: RoomAccess): Promise<void> {
  return changeRoom(context, access, async ({ room, holder }) => {
    requireHost(holder);
    return { answer: await deleteWholeRoom(context.store, room.id) };
  });
}

/** The room goes last, so that a delete that is cut short can be asked for again. */
export async function deleteWholeRoom(store: Store, id: string): Promise<void> {
  let deleted = GAMES_PER_DELETE;
  while (deleted === GAMES_PER_DELETE) deleted = await store.deleteRoomGames(id, GAMES_PER_DELETE);
  await store.deleteRoom(id);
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
