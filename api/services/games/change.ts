import type { GameRecord } from "../../../db/store.ts";
import { colorName } from "../../engine/seats.ts";
import type { Client } from "../../load/client.ts";
import { problem } from "../../problems.ts";
import { type Context, commit, type Decision } from "../commit.ts";
import { findHolder, HOST } from "../tokens.ts";
import { type LoadedGame, loadGame } from "./load.ts";

export const TIMER = Symbol("timer");

/** Whose game, and who is asking: the bearer of a token, or the turn timer. */
export interface Access {
  gameId: string;
  token: string | undefined | typeof TIMER;
  client: Client;
}

export interface Actor {
  role: typeof HOST | "timer" | number;
  tokenHash?: string;
}

export function changeGame<T>(
  context: Context,
  { gameId, token, client }: Access,
  decide: (loaded: LoadedGame, actor: Actor) => Promise<Decision<T>>,
): Promise<T> {
  return commit(context, client, gameId, async () => {
    const loaded = await loadGame(context, gameId);
    return decide(loaded, await identify(context, loaded.game, token));
  });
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
  throw problem(game.roomId ? "unauthorized.table" : "unauthorized.game");
}

/** Refuses a game that is over or paused, or that has moved on since the caller last saw it. */
export function requireInPlay(
  { status, paused, state }: GameRecord,
  expectedMoveCount?: number,
): void {
  if (status !== "active") throw problem("game-over.status", { status });
  if (paused) throw problem("paused");
  if (expectedMoveCount !== undefined && expectedMoveCount !== state.moveCount) {
    throw problem("stale-state.count", { moveCount: state.moveCount, expected: expectedMoveCount });
  }
}

export function requireTurn({ state }: GameRecord, { role }: Actor, seat = state.seat): void {
  if (seat !== state.seat || (role !== HOST && role !== state.seat)) {
    throw problem("not-your-turn.seat", { color: colorName(state.seat), currentSeat: state.seat });
  }
}

export function refuseInRoom({ roomId }: GameRecord): void {
  if (roomId) throw problem("forbidden.in-room");
}
