import type { Member, RoomRecord } from "../../../db/store.ts";
import { isSameName } from "../../engine/seats.ts";
import type { Client } from "../../load/client.ts";
import { LIMITS } from "../../load/limits.ts";
import type { Windows } from "../../load/windows.ts";
import { invalid, problem } from "../../problems.ts";
import { type Context, commit, newId, revised } from "../commit.ts";
import { hashToken, issueToken, requireHost } from "../tokens.ts";
import { liveCode, readCode, unusedCode } from "./codes.ts";
import { type MemberAccess, memberFor, withMember } from "./members.ts";
import {
  changeRoom,
  type MemberView,
  memberView,
  type RoomAccess,
  type RoomView,
  roomView,
} from "./room.ts";

export const RETURN_MINUTES = 15;

/** What a code opens: a room, and for a return code, one member's place in it. */
interface CodeTarget {
  room: RoomRecord;
  member?: Member;
}

/** The answer and the change that give a member their one token. */
function withToken(context: Context, room: RoomRecord, member: Member) {
  const { token, record } = issueToken(context, room.id, member.id);
  return {
    answer: { room: roomView(room, context.clock()), member: memberView(member), token },
    change: { room, granted: [record] },
  };
}

function admit(context: Context, room: RoomRecord, name: string, reference: string | null) {
  if (room.members.length >= LIMITS.members.most)
    throw invalid("room-full", { max: LIMITS.members.most });
  const record = { gameId: null, played: 0, wins: 0, returns: 0, sitsOut: false };
  const member: Member = { id: newId(context), name, reference, ...record };
  return withToken(context, revised(context, room, { members: [...room.members, member] }), member);
}

function readmit(context: Context, room: RoomRecord, member: Member) {
  const returned = { ...member, returns: member.returns + 1 };
  const { answer, change } = withToken(context, withMember(context, room, returned), returned);
  return { answer, change: { ...change, revoked: { partyId: room.id, holder: member.id } } };
}

async function targetOf({ store, clock }: Context, code: string): Promise<CodeTarget | undefined> {
  const open = await store.getRoomByCode(code);
  if (open) return liveCode(open, clock()) === null ? undefined : { room: open };
  const named = await store.getReturnCode(hashToken(code));
  const room = named && (await store.getRoom(named.roomId));
  // Read again after the room, whose version then guards against the code being used twice.
  const returning = room && (await store.getReturnCode(hashToken(code)));
  const member = room?.members.find(({ id }) => id === returning?.memberId);
  return room && member && returning && clock() < returning.expiresAt
    ? { room, member }
    : undefined;
}

export async function joinRoom(
  context: Context,
  wrongCodes: Windows,
  client: Client,
  request: { code: string; name?: string; uniqueName?: boolean },
) {
  const code = readCode(request.code);
  async function findTarget(): Promise<CodeTarget> {
    const target = code === undefined ? undefined : await targetOf(context, code);
    // Counted after the look-up, so that guesses sent all at once gain nothing. Past the limit a
    // right code is refused too, or the refusal would tell it apart.
    const { used, secondsLeft } = wrongCodes(client.address, target ? 0 : 1);
    if (used + (target ? 1 : 0) > LIMITS.wrongCodes.most) {
      throw problem("rate-limited.codes", { retryAfter: secondsLeft });
    }
    if (target) return target;
    throw problem("not-found.code");
  }

  const first = await findTarget();
  const joined = await commit(context, client, first.room.id, async () => {
    const { room, member } = await findTarget();
    if (member) return readmit(context, room, member);
    const { name, uniqueName } = request;
    if (name === undefined) throw invalid("name-needed", {}, "#/name");
    if (uniqueName && room.members.some((other) => isSameName(other.name, name)))
      throw invalid("name-taken", {}, "#/name");
    return admit(context, room, name, null);
  });
  return { ...joined, isNew: first.member === undefined };
}

export function addMember(
  context: Context,
  access: RoomAccess,
  { name, reference }: { name: string; reference?: string },
) {
  type Answer = { room: RoomView; member: MemberView; token: string | null };
  return changeRoom<Answer>(context, access, async ({ room, holder }) => {
    requireHost(holder);
    const known = room.members.find((member) => member.reference === reference);
    if (!known) return admit(context, room, name, reference ?? null);
    return {
      answer: { room: roomView(room, context.clock()), member: memberView(known), token: null },
    };
  });
}

export function issueReturnCode(context: Context, access: MemberAccess) {
  return changeRoom(context, access, async (caller) => {
    const { id: memberId } = memberFor(caller, access.memberId);
    const code = await unusedCode(context);
    const expiresAt = context.clock() + RETURN_MINUTES * 60_000;
    const returnCode = { roomId: caller.room.id, memberId, hash: hashToken(code), expiresAt };
    return {
      answer: { code, expiresAt: new Date(expiresAt).toISOString() },
      change: { room: revised(context, caller.room), returnCode },
    };
  });
}
