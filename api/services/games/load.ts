import type { GameRecord } from "../../../db/store.ts";
import { problem } from "../../problems.ts";
import { type Context, isId } from "../commit.ts";
import { type Playable, withQuiz } from "../variants/variants.ts";

export interface LoadedGame extends Playable {
  game: GameRecord;
}

export async function loadGame({ store, variants }: Context, id: string): Promise<LoadedGame> {
  const game = isId(id) ? await store.getGame(id) : undefined;
  if (!game) throw problem("not-found.game");
  const { variant, course } = withQuiz(await variants.get(game.variantId), game.quiz);
  return { game, variant, course };
}
