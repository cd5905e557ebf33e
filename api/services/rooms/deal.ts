import { randomInt } from "node:crypto";
import type {
  GamePage,
  GameRecord,
  Member,
  RoomDefaults,
  RoomRecord,
  Store,
} from "../../../db/store.ts";
import { type Fault, fault } from "../../faults.ts";
import type { Language } from "../../languages/languages.ts";
import { LIMITS } from "../../load/limits.ts";
import { invalid, problem, refusal } from "../../problems.ts";
import { type Context, isId, revised } from "../commit.ts";
import { chooseGame } from "../games/choosing.ts";
import { naming, newSeat, openGame } from "../games/create.ts";
import { checkLineUp } from "../games/line-up.ts";
import { gameView } from "../games/views.ts";
import type { QuizRequest } from "../quizzes/quizzes.ts";
import { requireHost } from "../tokens.ts";
import { changeRoom, enterRoom, type RoomAccess } from "./room.ts";

export const DEFAULT_TABLE_SIZE = 4;

export type DealSettings = Omit<RoomDefaults, "quiz"> & { quiz?: QuizRequest | null };

export interface DealRequest extends DealSettings {
  members?: string[];
  starts?: Record<string, number>;
}

/** Each has a member who is in no other. */
export const activeGames = (store: Store, roomId: string) =>
  store.listRoomGames(roomId, { status: "active", limit: LIMITS.members.most });

export function deal(
  context: Context,
  access: RoomAccess,
  request: DealRequest,
  language?: Language,
) {
  const { client } = access;
  return changeRoom(context, access, async ({ room, holder }) => {
    if (!room.membersMayDeal) requireHost(holder);
    if (room.paused) throw problem("paused");
    const wanted = { ...room.defaults, ...request };
    const { tableSize = DEFAULT_TABLE_SIZE, dice = { mode: "fair" }, finish } = wanted;
    if (dice.mode === "manual" && request.turnSeconds)
      throw invalid("bad-value.timer", {}, "#/turnSeconds");
    const turnSeconds = dice.mode === "manual" ? null : wanted.turnSeconds;
    const { playable, quiz, stored } = await chooseGame(context, wanted, "#", room.defaults.quiz);
    const starts = headStartsIn(room, request.starts);
    const { start } = playable.variant.rules;
    const active = await activeGames(context.store, room.id);

    const created = [];
    const gameIds = new Map<Member, string>();
    const dealt = playersFor(room, active, request.members);
    let lastTable = await lastTableShown(context.store, room, active, dealt);
    for (const players of tablesOf(dealt, tableSize)) {
      const seats = players.map(({ id, name }) =>
        newSeat({ name, isNamed: true, type: "human", start: starts.get(id) ?? start }, id),
      );
      if (seats.length === 1 && dice.mode === "fair")
        seats.push(newSeat({ ...naming(undefined, 1, language), type: "computer", start }));
      const squares = seats.map((seat) => ({
        square: seat.start,
        pointer: `#/starts/${seat.memberId}`,
      }));
      await checkLineUp(context.odds, client, playable, squares, finish);
      lastTable++;
      const place = { partyId: room.id, roomId: room.id, table: lastTable };
      const terms = { ...place, seats, dice, finish, turnSeconds, quiz };
      const opened = await openGame(context, client, playable, terms);
      created.push(opened);
      for (const member of players) gameIds.set(member, opened.game.id);
    }
    const members = room.members.map((member) => ({
      ...member,
      gameId: gameIds.get(member) ?? member.gameId,
    }));
    return {
      answer: { games: created.map(({ game }) => gameView(game)) },
      change: { room: revised(context, room, { members, lastTable }), created, ...stored },
    };
  });
}

/** A finished table stays on the wall while any member's latest game is there. */
async function lastTableShown(
  store: Store,
  room: RoomRecord,
  active: GameRecord[],
  dealt: Member[],
) {
  const ids = room.members.flatMap((member) =>
    dealt.includes(member) ? [] : (member.gameId ?? []),
  );
  const shown = await store.getGames([...new Set(ids)]);
  if (shown.every(({ status }) => status === "active"))
    return active.length > 0 ? room.lastTable : 0;
  return Math.max(...[...shown, ...active].map(({ table }) => table ?? 0));
}

function headStartsIn({ members }: RoomRecord, starts: DealRequest["starts"] = {}) {
  const squares = new Map(Object.entries(starts));
  if ([...squares.keys()].every((id) => members.some((member) => member.id === id))) return squares;
  throw invalid("not-a-member", {}, "#/starts");
}

/** Someone who has left their game is free, though it goes on without them. */
function playersFor(room: RoomRecord, active: GameRecord[], listed?: string[]) {
  if (room.members.length === 0) throw invalid("room-empty");
  const seats = active.flatMap((game) => game.seats);
  const isPlaying = ({ id }: Member) =>
    seats.some(({ memberId, type }) => memberId === id && type === "human");
  const players = listed
    ? membersListed(room, listed)
    : shuffled(room.members.filter((member) => !isPlaying(member) && !member.sitsOut));
  if (players.length > 0 && !players.some(isPlaying)) return players;
  if (!room.members.some(isPlaying)) throw invalid("room-empty.sitting-out");
  throw problem(listed ? "game-active.listed" : "game-active.everyone");
}

function membersListed({ members }: RoomRecord, ids: string[]): Member[] {
  const byId = new Map(members.map((member) => [member.id, member]));
  const faults = ids.flatMap((id, index): Fault[] => {
    if (byId.has(id) && ids.indexOf(id) === index) return [];
    return [fault(byId.has(id) ? "conflicting-fields" : "not-a-member", {}, `#/members/${index}`)];
  });
  if (faults.length > 0) throw refusal("invalid-request", faults);
  return ids.flatMap((id) => byId.get(id) ?? []);
}

function shuffled<T>(items: T[]): T[] {
  const deck: T[] = [];
  for (const item of items) deck.splice(randomInt(deck.length + 1), 0, item);
  return deck;
}

/** The fewest tables, with sizes that differ by at most one, the larger first. */
function tablesOf<T>(players: T[], tableSize: number): T[][] {
  const waiting = [...players];
  const count = Math.ceil(players.length / tableSize);
  return Array.from({ length: count }, (_, table) =>
    waiting.splice(0, Math.ceil(waiting.length / (count - table))),
  );
}

export async function listGames(context: Context, access: RoomAccess, page: GamePage) {
  const { room } = await enterRoom(context, access);
  const { after, limit } = page;
  if (
    after !== undefined &&
    !(isId(after) && (await context.store.getGame(after))?.roomId === room.id)
  )
    throw invalid("bad-value.cursor", {}, { parameter: "after" });
  const games = await context.store.listRoomGames(room.id, { ...page, limit: limit + 1 });
  return { games: games.slice(0, limit).map(gameView), hasMore: games.length > limit };
}
