import type { Change, GameRecord, Member, RoomRecord } from "../../../db/store.ts";
import { type Pay, reserveFor } from "../../load/allowance.ts";
import { problem } from "../../problems.ts";
import { type Context, isId, revised } from "../commit.ts";
import { naming } from "../games/create.ts";
import { withResults } from "../games/results.ts";
import { leave } from "../games/seats.ts";
import { HOST } from "../tokens.ts";
import { type Caller, changeRoom, memberView, type RoomAccess, roomView } from "./room.ts";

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

/** Renames a member's seat in each of the room's games. With no name, it gets its default. */
function renameSeats(context: Context, { roomId, memberId }: MemberAccess, name?: string): Change {
  const amend = (game: GameRecord) => {
    const seats = game.seats.map((seat, index) =>
      seat.memberId === memberId ? { ...seat, ...naming(name, index) } : seat,
    );
    // A game that is over keeps its time, which says when it ended and when retention takes it.
    return game.status === "active"
      ? revised(context, game, { seats })
      : { ...game, seats, version: game.version + 1 };
  };
  return { amendedGames: { roomId, memberId, amend }, erases: true };
}

export function updateMember(
  context: Context,
  access: MemberAccess,
  wanted: { name?: string; sitsOut?: boolean },
) {
  return changeRoom(context, access, async (caller) => {
    const member = { ...memberFor(caller, access.memberId), ...wanted };
    const room = withMember(context, caller.room, member);
    return {
      answer: { room: roomView(room, context.clock()), member: memberView(member) },
      change: { room, ...(wanted.name && renameSeats(context, access, wanted.name)) },
    };
  });
}

export function removeMember(context: Context, access: MemberAccess, erase = false) {
  return changeRoom(context, access, async (caller) => {
    const { room } = caller;
    const erasure = erase ? renameSeats(context, access) : {};
    if (erase && caller.holder === HOST && (await hasLeft(context, room, access.memberId)))
      return { answer: undefined, change: { room: revised(context, room), ...erasure } };

    const member = memberFor(caller, access.memberId);
    const left = await leaveGame(context, member, access.pay);
    const change = {
      room: revised(context, room, { members: room.members.filter((other) => other !== member) }),
      revoked: { partyId: room.id, holder: member.id },
      ...left?.change,
      ...erasure,
    };
    return { answer: undefined, change, reserve: left?.reserve };
  });
}

/** Whether someone is no longer a member, but still has a seat in one of the room's games. */
async function hasLeft({ store }: Context, room: RoomRecord, memberId: string): Promise<boolean> {
  if (!isId(memberId) || room.members.some(({ id }) => id === memberId)) return false;
  return (await store.listRoomGames(room.id, { memberId, limit: 1 })).length > 0;
}

async function leaveGame(context: Context, { id, gameId }: Member, pay?: Pay) {
  const game = gameId ? await context.store.getGame(gameId) : undefined;
  if (game?.status !== "active") return undefined;
  const seat = game.seats.findIndex(({ memberId, type }) => memberId === id && type === "human");
  if (seat < 0) return undefined;
  const { course } = await context.variants.get(game.variantId);
  const played = await leave(course, revised(context, game), seat, pay);
  return {
    change: await withResults(context, { game, course }, played),
    reserve: reserveFor(game, played.game),
  };
}
