import type { GameRecord } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import { type Context, isId } from "../commit.ts";
import type { Playable } from "../variants.ts";

export interface LoadedGame extends Playable {
  game: GameRecord;
}

export async function loadGame({ store, variants }: Context, id: string): Promise<LoadedGame> {
  const game = isId(id) ? await store.getGame(id) : undefined;
  if (!game)
    throw new Problem(
      "not-found",
      "There is no game with this id. Check the id, or create a new game.",
    );
  const { variant, course } = await variants.get(game.variantId);
  return { game, variant, course };
}
