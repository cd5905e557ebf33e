import type { Change, GameRecord, Member, RoomRecord } from "../../../db/store.ts";
import { reserveFor } from "../../load/allowance.ts";
import type { Client } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { problem } from "../../problems.ts";
import { type Context, isId, revised } from "../commit.ts";
import { naming } from "../games/create.ts";
import { withResults } from "../games/results.ts";
import { leave } from "../games/seats.ts";
import { HOST, requireHost } from "../tokens.ts";
import { withQuiz } from "../variants/variants.ts";
import { pagesOfGames } from "./history.ts";
import {
  type Caller,
  changeRoom,
  enterRoom,
  memberView,
  type RoomAccess,
  roomView,
} from "./room.ts";

export interface MemberAccess extends RoomAccess {
  memberId: string;
}

/** The member, if the caller may act for them. */
export function memberFor({ room, holder }: Caller, memberId: string): Member {
  if (holder !== HOST && holder !== memberId) throw problem("forbidden.other-member");
  const member = room.members.find(({ id }) => id === memberId);
  if (!member) throw problem("not-found.member");
  return member;
}

export function withMember(context: Context, room: RoomRecord, changed: Member): RoomRecord {
  const members = room.members.map((member) => (member.id === changed.id ? changed : member));
  return revised(context, room, { members });
}

/** Renames a member's seat in these games. With no name, it gets its default for good, and their answers go. */
function renameSeats(
  context: Context,
  { roomId, memberId }: MemberAccess,
  ids: string[],
  name?: string,
): Change {
  const amend = (game: GameRecord) => {
    const seats = game.seats.map((seat, index) =>
      seat.memberId === memberId && seat.isNamed ? { ...seat, ...naming(name, index) } : seat,
    );
    // A game that is over keeps its time, which says when retention takes it.
    return game.status === "active"
      ? revised(context, game, { seats })
      : { ...game, seats, version: game.version + 1 };
  };
  const erasedAnswers = name === undefined ? { gameIds: ids, memberId } : undefined;
  return { amendedGames: { roomId, ids, amend }, erasedAnswers, erases: true };
}

/** Call before the change to the room, so that a busy server refuses first. What it gives takes the name to every game. */
function prepareRenaming(context: Context, access: MemberAccess, name?: string) {
  const { store } = context;
  const { client, roomId, memberId } = access;
  const pages = pagesOfGames(store, client, roomId, { memberId, limit: PAGE.writtenGames });
  return async () => {
    for await (const page of pages) {
      const member = (await store.getRoom(roomId))?.members.find(({ id }) => id === memberId);
      // A later name has its own turn.
      if (member && member.name !== name) return;
      await store.save(
        renameSeats(
          context,
          access,
          page.map(({ id }) => id),
          name,
        ),
      );
    }
  };
}

export async function updateMember(
  context: Context,
  access: MemberAccess,
  wanted: { name?: string; sitsOut?: boolean },
) {
  const rename = wanted.name ? prepareRenaming(context, access, wanted.name) : undefined;
  const answer = await changeRoom(context, access, async (caller) => {
    const member = { ...memberFor(caller, access.memberId), ...wanted };
    const room = withMember(context, caller.room, member);
    return {
      answer: { room: roomView(room, context.clock()), member: memberView(member) },
      change: { room },
    };
  });
  await rename?.();
  return answer;
}

/** An erasure that is cut short leaves a former member, who can be erased again. */
export async function removeMember(context: Context, access: MemberAccess, erase = false) {
  const eraseName = erase ? prepareRenaming(context, access) : undefined;
  await changeRoom(context, access, async (caller) => {
    const { room } = caller;
    if (erase && caller.holder === HOST && (await hasLeft(context, room, access.memberId)))
      return { answer: undefined, change: { room: revised(context, room) } };

    const member = memberFor(caller, access.memberId);
    const left = await leaveGame(context, access.client, member);
    const change = {
      room: revised(context, room, { members: room.members.filter((other) => other !== member) }),
      revoked: { partyId: room.id, holder: member.id },
      ...left?.change,
    };
    return { answer: undefined, change, reserve: left?.reserve };
  });
  await eraseName?.();
}

/** Those who have gone, and whose name is still in a game. */
export async function listFormerMembers(context: Context, access: RoomAccess) {
  const { room, holder } = await enterRoom(context, access);
  requireHost(holder);
  const names = new Map<string, string>();
  for await (const page of pagesOfGames(context.store, access.client, room.id))
    for (const { memberId, name, isNamed } of page.flatMap(({ seats }) => seats))
      if (memberId && isNamed) names.set(memberId, name);
  for (const { id } of room.members) names.delete(id);
  return { members: Array.from(names, ([id, name]) => ({ id, name })) };
}

/** Whether someone is no longer a member, but still has a seat in one of the room's games. */
async function hasLeft({ store }: Context, room: RoomRecord, memberId: string): Promise<boolean> {
  if (!isId(memberId) || room.members.some(({ id }) => id === memberId)) return false;
  return (await store.listRoomGames(room.id, { memberId, limit: 1 })).length > 0;
}

async function leaveGame(context: Context, client: Client, { id, gameId }: Member) {
  const game = gameId ? await context.store.getGame(gameId) : undefined;
  if (game?.status !== "active") return undefined;
  const seat = game.seats.findIndex(({ memberId, type }) => memberId === id && type === "human");
  if (seat < 0) return undefined;
  const { course } = withQuiz(await context.variants.get(game.variantId), game.quiz);
  const played = await leave(client, course, revised(context, game), seat);
  return {
    change: await withResults(context, { game, course }, played),
    reserve: reserveFor(game, played.game),
  };
}
