import type { GameRecord, Store } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import type { Playable, Variants } from "../variants.ts";

/** What every use case about games works with. */
export interface GameContext {
  store: Store;
  variants: Variants;
  clock(): number;
  randomBytes(length: number): Buffer;
  /** By game: the last change in line. */
  queues: Map<string, Promise<unknown>>;
}

export interface LoadedGame extends Playable {
  game: GameRecord;
}

export const GAME_ID_BYTES = 16;

const GAME_ID = /^[0-9a-f]{32}$/;

export async function loadGame({ store, variants }: GameContext, id: string): Promise<LoadedGame> {
  const game = GAME_ID.test(id) ? await store.getGame(id) : undefined;
  if (!game)
    throw new Problem(
      "not-found",
      "There is no game with this id. Check the id, or create a new game.",
    );
  const { variant, course } = await variants.get(game.variantId);
  return { game, variant, course };
}
