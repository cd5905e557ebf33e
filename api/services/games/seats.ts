import type { GameRecord, Seat } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import { type Access, changeGame, revised } from "./change.ts";
import type { GameContext } from "./context.ts";
import { hashToken, newToken, requireHost } from "./tokens.ts";
import { playOn, withResult } from "./turns.ts";
import { gameView, updateView } from "./views.ts";

function seatOf({ seats }: GameRecord, seat: number): Seat {
  const found = seats[seat];
  if (!found)
    throw new Problem(
      "not-found",
      `There is no seat ${seat}. This game's seats are 0 to ${seats.length - 1}.`,
    );
  return found;
}

/** Renames a player, or hands their seat to the computer. */
export function updatePlayer(
  context: GameContext,
  access: Access,
  seat: number,
  wanted: { name?: string; type?: "computer" },
) {
  return changeGame(context, access, async ({ game, course }, { role }) => {
    const player = seatOf(game, seat);
    if (role !== "host" && role !== seat) throw new Problem("forbidden");
    const { name = player.name, type = player.type } = wanted;
    if (name === player.name && type === player.type)
      return { answer: updateView(course.rules, { game, moves: [] }) };

    const seats = game.seats.with(seat, { ...player, name, type });
    const isComputer = (other: Seat) => other.type === "computer";
    const deserted = game.diceMode === "manual" ? seats.some(isComputer) : seats.every(isComputer);
    const status = deserted && game.status === "active" ? "abandoned" : game.status;
    const change = await withResult(
      context.store,
      playOn(course, revised(context, game, { seats, status })),
    );
    return { answer: updateView(course.rules, change), change };
  });
}

export function replaceToken(context: GameContext, access: Access, seat: number) {
  return changeGame(context, access, async ({ game }, caller) => {
    requireHost(caller);
    const { name, tokenHash: oldHash } = seatOf(game, seat);
    const token = newToken(context, "seat");
    const newHash = hashToken(token);
    const changed = revised(context, game, {
      seats: game.seats.with(seat, { name, type: "human", tokenHash: newHash }),
    });
    return {
      answer: { game: gameView(changed), token },
      change: {
        game: changed,
        moves: [],
        replacedToken: oldHash ? { oldHash, newHash } : undefined,
      },
    };
  });
}
