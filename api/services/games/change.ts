import type { GameRecord } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import type { Pay } from "../allowance.ts";
import { type Context, commit, type Decision } from "../commit.ts";
import { findHolder, HOST } from "../tokens.ts";
import { type LoadedGame, loadGame } from "./load.ts";

export const TIMER = Symbol("timer");

/** Whose game, and who is asking: the bearer of a token, or the turn timer. */
export interface Access {
  gameId: string;
  token: string | undefined | typeof TIMER;
  pay?: Pay;
}

export interface Actor {
  role: typeof HOST | "timer" | number;
  tokenHash?: string;
}

export function changeGame<T>(
  context: Context,
  { gameId, token, pay }: Access,
  decide: (loaded: LoadedGame, actor: Actor) => Promise<Decision<T>>,
): Promise<T> {
  return commit(
    context,
    gameId,
    async () => {
      const loaded = await loadGame(context, gameId);
      return decide(loaded, await identify(context, loaded.game, token));
    },
    pay,
  );
}

async function identify(
  context: Context,
  game: GameRecord,
  token: Access["token"],
): Promise<Actor> {
  if (token === TIMER) return { role: "timer" };
  const { holder, tokenHash } = await findHolder(context, game.partyId, token, game.id);
  if (holder === HOST) return { role: HOST, tokenHash };
  const seat = game.seats.findIndex(({ memberId }, seat) => (memberId ?? String(seat)) === holder);
  if (seat >= 0) return { role: seat, tokenHash };
  // Its tokens are also gone if it was deleted just now.
  await loadGame(context, game.id);
  const remedy = game.roomId
    ? "Use it at your own table."
    : "The host can give your seat a new one.";
  throw new Problem("unauthorized", `That is not one of this game's tokens. ${remedy}`);
}

/** Refuses a game that is over or paused, or that has moved on since the caller last saw it. */
export function requireInPlay(
  { status, paused, state }: GameRecord,
  expectedMoveCount?: number,
): void {
  if (status !== "active")
    throw new Problem(
      "game-over",
      `The game is ${status}. Ask for a rematch, or create a new game.`,
    );
  if (paused) throw new Problem("paused");
  if (expectedMoveCount !== undefined && expectedMoveCount !== state.moveCount) {
    const detail = `The game's moveCount is ${state.moveCount}, not ${expectedMoveCount}. Fetch the game, and decide again.`;
    throw new Problem("stale-state", detail);
  }
}

export function refuseInRoom({ roomId }: GameRecord): void {
  if (roomId) throw new Problem("forbidden", "This game is in a room. Its host can deal again.");
}
