import type { Change, MoveRecord, Progress, RoomRecord } from "../../../db/store.ts";
import type { Course } from "../../engine/step.ts";
import { type Context, revised } from "../commit.ts";
import { pagesOfLog } from "./log.ts";

/**
 * What to save for these moves. If they finish the game, that includes its part in the statistics
 * and in its room's standings. `room` is that room, if the caller is changing it too.
 */
export async function withResults(
  context: Context,
  { rules }: Course,
  played: Progress,
  room?: RoomRecord,
): Promise<Change & { updated: Progress }> {
  const { game, moves } = played;
  const isCounted = moves.length > 0 && game.status === "finished" && game.diceMode === "fair";
  if (!isCounted) return { updated: played, room };

  const counts = new Map<number, number>();
  const wins: MoveRecord[] = [];
  const count = (page: MoveRecord[]) => {
    for (const face of page.flatMap((move) => move.faces))
      counts.set(face, (counts.get(face) ?? 0) + 1);
    wins.push(...page.filter((move) => move.won));
  };
  for await (const page of pagesOfLog(context.store, game, 0, game.state.moveCount - moves.length))
    count(page);
  count(moves);
  const [win] = wins;
  if (!win) throw new Error("A finished game has no winning move.");

  const faces = [...counts].map(([face, count]) => ({ face, count }));
  const isEven = game.seats.every(({ start }) => start === rules.start);
  const result = isEven
    ? { players: game.seats.length, winnerSeat: win.seat, rounds: win.round, faces }
    : undefined;
  const stored = game.roomId && !room && (await context.store.getRoom(game.roomId));
  const itsRoom = stored ? revised(context, stored) : room;
  return { updated: { ...played, result }, room: itsRoom && withStandings(itsRoom, played, win) };
}

/** A win that the computer made for someone who had left is nobody's. */
function withStandings(
  room: RoomRecord,
  { game: { seats } }: Progress,
  win: MoveRecord,
): RoomRecord {
  const members = room.members.map((member) => {
    const seat = seats.findIndex(({ memberId }) => memberId === member.id);
    if (seat < 0) return member;
    const hasWon = seat === win.seat && (seats[seat]?.leftAt ?? win.seq) >= win.seq;
    return { ...member, played: member.played + 1, wins: member.wins + Number(hasWon) };
  });
  return { ...room, members };
}
