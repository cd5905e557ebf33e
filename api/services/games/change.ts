import type { GameChange, GameRecord } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import { type GameContext, type LoadedGame, loadGame } from "./context.ts";
import { type Caller, identify } from "./tokens.ts";

/** Only another instance can get in first, so even one retry is rare. */
const MAX_ATTEMPTS = 200;

/** Whose game, and who is asking. */
export interface Access {
  gameId: string;
  token: string | undefined;
}

type Decide<T> = (
  loaded: LoadedGame,
  caller: Caller,
) => Promise<{ answer: T; change?: GameChange }>;

/**
 * The one way to change a game. Changes to it run in turn, each decided on the latest state and
 * saved only if that is still the latest, so none can overwrite another.
 */
export function changeGame<T>(
  context: GameContext,
  { gameId, token }: Access,
  decide: Decide<T>,
): Promise<T> {
  const attempt = async () => {
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      const loaded = await loadGame(context, gameId);
      const { answer, change } = await decide(loaded, identify(loaded.game, token));
      if (!change || (await context.store.updateGame(change))) return answer;
    }
    throw new Problem("busy", "Too many changes to this game arrived at once. Try again shortly.");
  };
  const { queues } = context;
  const turn = queues.get(gameId)?.then(attempt, attempt) ?? attempt();
  const leave = () => queues.get(gameId) === turn && queues.delete(gameId);
  queues.set(gameId, turn);
  turn.then(leave, leave);
  return turn;
}

export function revised(
  { clock }: GameContext,
  game: GameRecord,
  changes: Partial<GameRecord> = {},
): GameRecord {
  return {
    ...game,
    ...changes,
    version: game.version + 1,
    updatedAt: Math.max(clock(), game.updatedAt),
  };
}
