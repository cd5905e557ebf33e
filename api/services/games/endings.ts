import type { GameRecord, Seat } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import { type Access, changeGame, revised } from "./change.ts";
import type { GameContext } from "./context.ts";
import { openGame } from "./create.ts";
import { requireHost } from "./tokens.ts";
import { gameView, type UpdateView, updateView } from "./views.ts";

const MAX_REMATCH_MOVES = 1000;

export function abandon(context: GameContext, access: Access) {
  return changeGame(context, access, async ({ game }, caller) => {
    requireHost(caller);
    if (game.status === "finished")
      throw new Problem(
        "game-over",
        "The game already has a winner, so there is nothing to abandon.",
      );
    if (game.status === "abandoned") return { answer: gameView(game) };
    const abandoned = revised(context, game, { status: "abandoned" });
    return { answer: gameView(abandoned), change: { game: abandoned, moves: [] } };
  });
}

export function deleteGame(context: GameContext, access: Access): Promise<void> {
  return changeGame(context, access, async ({ game }, caller) => {
    requireHost(caller);
    return { answer: await context.store.deleteGame(game.id) };
  });
}

export function rematch(context: GameContext, access: Access) {
  const { store } = context;
  return changeGame<{ update: UpdateView; isNew: boolean }>(context, access, async (loaded) => {
    const { game, variant } = loaded;
    if (game.status === "active") throw new Problem("game-active");
    if (game.rematchId) {
      const next = await store.getGame(game.rematchId);
      if (!next)
        throw new Problem("not-found", "This game's rematch was deleted. Create a new game.");
      const moves = await store.getMoves(
        next.id,
        0,
        Math.min(next.state.moveCount, MAX_REMATCH_MOVES),
      );
      return { answer: { update: updateView(variant.rules, { game: next, moves }), isNew: false } };
    }
    const table = { seats: seatsForRematch(game), hostTokenHash: game.hostTokenHash };
    const created = await openGame(context, loaded, table, {
      mode: game.diceMode === "manual" ? "manual" : "fair",
    });
    return {
      answer: { update: updateView(variant.rules, created), isNew: true },
      change: {
        game: revised(context, game, { rematchId: created.game.id }),
        moves: [],
        rematch: created,
      },
    };
  });
}

/** Those who left stay out, unless the game could not be played without them. */
function seatsForRematch({ seats, diceMode }: GameRecord): Seat[] {
  if (diceMode !== "manual" && seats.some(({ type }) => type === "human")) return seats;
  return seats.map((seat) => (seat.tokenHash === null ? seat : { ...seat, type: "human" }));
}
