import type { GameRecord, Seat } from "../../../db/store.ts";
import { problem } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { withoutGames } from "../rooms/room.ts";
import { requireHost } from "../tokens.ts";
import { type Access, changeGame, refuseInRoom } from "./change.ts";
import { type NewGame, newSeat, openGame } from "./create.ts";
import { withResults } from "./results.ts";
import { abandoned } from "./turns.ts";
import { gameView, type UpdateView, updateView } from "./views.ts";

const MAX_REMATCH_MOVES = 1000;

export function abandon(context: Context, access: Access) {
  return changeGame(context, access, async (loaded, { role }) => {
    const { game } = loaded;
    requireHost(role);
    if (game.status === "finished") throw problem("game-over.won");
    if (game.status === "abandoned") return { answer: gameView(game) };
    const stopped = abandoned(revised(context, game));
    const change = await withResults(context, loaded, { game: stopped, moves: [] });
    return { answer: gameView(stopped), change };
  });
}

export function deleteGame(context: Context, access: Access): Promise<void> {
  return changeGame(context, access, async ({ game }, { role }) => {
    requireHost(role);
    const room = await withoutGames(context, game.roomId, [game.id]);
    return { answer: undefined, change: { deleted: game, room } };
  });
}

export function rematch(context: Context, access: Access) {
  const { store } = context;
  return changeGame<{ update: UpdateView; isNew: boolean }>(context, access, async (loaded) => {
    const { game } = loaded;
    refuseInRoom(game);
    if (game.status === "active") throw problem("game-active");
    if (game.rematchId) {
      const next = await store.getGame(game.rematchId);
      if (!next) throw problem("not-found.rematch");
      const moves = await store.getMoves(
        next.id,
        0,
        Math.min(next.state.moveCount, MAX_REMATCH_MOVES),
      );
      return { answer: { update: updateView({ game: next, moves }), isNew: false } };
    }
    const terms: NewGame = {
      seats: seatsForRematch(game),
      partyId: game.partyId,
      dice: { mode: game.diceMode === "manual" ? "manual" : "fair" },
      finish: game.state.finish,
      turnSeconds: game.turnSeconds,
      quiz: game.quiz && { ...game.quiz, id: game.quizId ?? "" },
    };
    const created = await openGame(context, access.client, loaded, terms);
    return {
      answer: { update: updateView(created), isNew: true },
      change: {
        updated: { game: revised(context, game, { rematchId: created.game.id }), moves: [] },
        created: [created],
      },
    };
  });
}

/** Those who left stay out, unless the game could not be played without them. */
function seatsForRematch({ seats, diceMode }: GameRecord): Seat[] {
  const staysOut = diceMode !== "manual" && seats.some(({ type }) => type === "human");
  return seats.map((seat) => {
    if (seat.leftAt === null) return newSeat(seat);
    return staysOut ? { ...newSeat(seat), leftAt: 0 } : newSeat({ ...seat, type: "human" });
  });
}
