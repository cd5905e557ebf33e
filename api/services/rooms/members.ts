import type { Member, RoomRecord } from "../../../db/store.ts";
import { invalid, Problem } from "../../problems.ts";
import { type Context, commit, newId, revised } from "../commit.ts";
import { withResults } from "../games/results.ts";
import { leave } from "../games/seats.ts";
import { HOST, issueToken, requireHost } from "../tokens.ts";
import type { Windows } from "../windows.ts";
import { liveCode, readCode } from "./codes.ts";
import { changeRoom, type RoomAccess, type RoomView, roomView } from "./room.ts";

export const MAX_MEMBERS = 200;
export const WRONG_CODES_A_MINUTE = 60;

function admit(context: Context, room: RoomRecord, name: string, reference: string | null) {
  if (room.members.length >= MAX_MEMBERS)
    throw invalid({
      detail: `This room is full, with ${MAX_MEMBERS} members. Its host can remove one, or open another.`,
    });
  const member: Member = { id: newId(context), name, reference, gameId: null, played: 0, wins: 0 };
  const joined = revised(context, room, { members: [...room.members, member] });
  const { token, record } = issueToken(context, room.id, member.id);
  return {
    answer: { room: roomView(joined, context.clock()), member, token },
    change: { room: joined, granted: [record] },
  };
}

export async function joinRoom(
  context: Context,
  wrongCodes: Windows,
  address: string,
  request: { code: string; name: string },
) {
  const code = readCode(request.code);
  async function findRoom(): Promise<RoomRecord> {
    const room = code === undefined ? undefined : await context.store.getRoomByCode(code);
    const isRight = room !== undefined && liveCode(room, context.clock()) !== null;
    // Counted after the look-up, so that guesses sent all at once gain nothing. Past the limit a
    // right code is refused too, or the refusal would tell it apart.
    const { used, secondsLeft } = wrongCodes(address, Number(!isRight));
    if (used + Number(isRight) > WRONG_CODES_A_MINUTE) {
      const detail = `Too many wrong codes came from this address. Try again in ${secondsLeft} s.`;
      throw new Problem("rate-limited", detail, { retryAfter: secondsLeft });
    }
    if (isRight) return room;
    throw new Problem("not-found", "No open room has this code. Check it, or ask for a new one.");
  }
  const { id } = await findRoom();
  return commit(context, id, async () => admit(context, await findRoom(), request.name, null));
}

export function addMember(
  context: Context,
  access: RoomAccess,
  { name, reference }: { name: string; reference?: string },
) {
  type Answer = { room: RoomView; member: Member; token: string | null };
  return changeRoom<Answer>(context, access, async ({ room, holder }) => {
    requireHost(holder);
    const member = room.members.find((known) => known.reference === reference);
    if (member) return { answer: { room: roomView(room, context.clock()), member, token: null } };
    return admit(context, room, name, reference ?? null);
  });
}

export function removeMember(context: Context, access: RoomAccess, memberId: string) {
  return changeRoom(context, access, async ({ room, holder }) => {
    if (holder !== HOST && holder !== memberId)
      throw new Problem("forbidden", "Only the host can remove someone else.");
    const member = room.members.find(({ id }) => id === memberId);
    if (!member) throw new Problem("not-found", "This room has no member with that id.");
    const without = revised(context, room, { members: room.members.filter((m) => m !== member) });
    const change = { room: without, revoked: { partyId: room.id, holder: memberId } };

    const game = member.gameId ? await context.store.getGame(member.gameId) : undefined;
    const seat = game?.seats.findIndex((at) => at.memberId === memberId && at.type === "human");
    if (game?.status !== "active" || seat === undefined || seat < 0)
      return { answer: undefined, change };
    const { course } = await context.variants.get(game.variantId);
    const played = leave(course, revised(context, game), seat);
    return {
      answer: undefined,
      change: { ...change, ...(await withResults(context, course, played, without)) },
    };
  });
}
