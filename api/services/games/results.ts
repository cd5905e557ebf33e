import type {
  Change,
  GameRecord,
  GameResult,
  GameUpdate,
  MoveRecord,
  RoomRecord,
} from "../../../db/store.ts";
import { standingRolls } from "../../engine/game.ts";
import { SERVER } from "../../load/client.ts";
import { type Context, revised } from "../commit.ts";
import type { LoadedGame } from "./load.ts";
import { wholeLog } from "./log.ts";

/**
 * What to save for this update. If it ends a game that has a winner, that includes the game's part
 * in the statistics and in its room's standings.
 */
export async function withResults(
  context: Context,
  before: Pick<LoadedGame, "game" | "course">,
  played: GameUpdate,
): Promise<Change & { updated: GameUpdate }> {
  const { game } = played;
  const hasEnded = before.game.status === "active" && game.status !== "active";
  const isEven = game.seats.every(({ start }) => start === before.course.rules.start);
  const isTypical = game.status === "finished" && game.diceMode === "fair" && isEven && !game.quiz;
  if (!hasEnded || game.state.finishers.length === 0 || !(isTypical || game.roomId))
    return { updated: played };

  const log = await wholeLog(context.store, SERVER, before.game);
  const rolls = standingRolls(log.concat(played.moves));
  const win = rolls.find(({ won }) => won);
  if (!win) throw new Error("A game has a winner, but no winning move.");

  const amend = (room: RoomRecord) => revised(context, room, standingsAfter(room, game, win));
  return {
    updated: { ...played, result: isTypical ? resultOf(game, rolls, win) : undefined },
    amendedRoom: game.roomId ? { id: game.roomId, amend } : undefined,
  };
}

function resultOf({ seats }: GameRecord, rolls: MoveRecord[], win: MoveRecord): GameResult {
  const counts = new Map<number, number>();
  for (const roll of rolls)
    for (const face of roll.faces) counts.set(face, (counts.get(face) ?? 0) + 1);
  const faces = [...counts].map(([face, count]) => ({ face, count }));
  return { players: seats.length, winnerSeat: win.seat, rounds: win.round, faces };
}

/** A win that the computer made for someone who had left is nobody's. */
function standingsAfter(room: RoomRecord, { seats }: GameRecord, win: MoveRecord) {
  const members = room.members.map((member) => {
    const seat = seats.findIndex(({ memberId }) => memberId === member.id);
    if (seat < 0) return member;
    const hasWon = seat === win.seat && (seats[seat]?.leftAt ?? win.seq) >= win.seq;
    return { ...member, played: member.played + 1, wins: member.wins + Number(hasWon) };
  });
  return { members };
}
