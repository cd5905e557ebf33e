import type { GameKeys, GamesOf, Member, RoomRecord, Store } from "../../../db/store.ts";
import type { Client } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { takeTurn } from "../../load/turns.ts";
import { problem } from "../../problems.ts";
import { type Context, commit, type Decision, isId, newId } from "../commit.ts";
import { termsView } from "../quizzes/quizzes.ts";
import { findHolder, HOST, issueToken, requireHost } from "../tokens.ts";
import { freshCode, liveCode } from "./codes.ts";

/** Whose room, and who is asking. */
export interface RoomAccess {
  client: Client;
  roomId: string;
  token: string | undefined;
}

/** A room, and who has shown a token for it. */
export interface Caller {
  room: RoomRecord;
  /** "host", or a member's id. */
  holder: string;
}

export function memberView({ id, name, reference, gameId, played, wins, sitsOut }: Member) {
  return { id, name, reference, gameId, played, wins, sitsOut };
}

export type MemberView = ReturnType<typeof memberView>;

export function roomView(room: RoomRecord, now: number) {
  const { id, name, version, members, paused, membersMayDeal } = room;
  const { quiz, ...defaults } = room.defaults;
  return {
    id,
    name,
    version,
    code: liveCode(room, now),
    paused,
    membersMayDeal,
    defaults: { ...defaults, ...(quiz && { quiz: termsView(quiz) }) },
    members: members.map(memberView),
    createdAt: new Date(room.createdAt).toISOString(),
    updatedAt: new Date(room.updatedAt).toISOString(),
  };
}

export type RoomView = ReturnType<typeof roomView>;

async function loadRoom({ store }: Context, id: string): Promise<RoomRecord> {
  const room = isId(id) ? await store.getRoom(id) : undefined;
  if (room) return room;
  throw problem("not-found.room");
}

export async function enterRoom(context: Context, { roomId, token }: RoomAccess): Promise<Caller> {
  const room = await loadRoom(context, roomId);
  const { holder } = await findHolder(context, roomId, token);
  if (holder !== undefined) return { room, holder };
  // Its tokens are also gone if it was deleted just now.
  await loadRoom(context, roomId);
  throw problem(token?.startsWith("seat_") ? "unauthorized.seat-token" : "unauthorized.room");
}

export function changeRoom<T>(
  context: Context,
  access: RoomAccess,
  decide: (caller: Caller) => Promise<Decision<T>>,
): Promise<T> {
  return commit(context, access.client, access.roomId, async () =>
    decide(await enterRoom(context, access)),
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
    defaults: {},
    lastTable: 0,
    createdAt: now,
    updatedAt: now,
  };
  const { token, record } = issueToken(context, room.id, HOST);
  await context.store.save({ room, granted: [record] });
  return { room: roomView(room, now), token };
}

export function deleteRoom(context: Context, access: RoomAccess): Promise<void> {
  return changeRoom(context, access, async ({ room, holder }) => {
    requireHost(holder);
    return { answer: await deleteWholeRoom(context.store, access.client, room.id) };
  });
}

/** The room goes last, so that a delete that is cut short can be asked for again. */
export async function deleteWholeRoom(store: Store, client: Client, roomId: string): Promise<void> {
  await deleteGames(store, client, { roomId });
  await store.deleteRoom(roomId);
}

/** Says how many there were. */
export async function deleteGames(store: Store, client: Client, of: GamesOf): Promise<number> {
  for (let total = 0; ; await takeTurn(client)) {
    const deleted = await store.deleteGames(of, PAGE.writtenGames);
    await unlinkFromRooms(store, deleted);
    total += deleted.length;
    if (deleted.length < PAGE.writtenGames) return total;
  }
}

/** For games that were deleted in a batch. */
export async function unlinkFromRooms(store: Store, deleted: GameKeys[]): Promise<void> {
  const ids = deleted.map(({ id }) => id);
  for (const roomId of new Set(deleted.map((game) => game.roomId))) {
    let room = await withoutGames({ store }, roomId, ids);
    while (room && !(await store.save({ room }))) room = await withoutGames({ store }, roomId, ids);
  }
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
