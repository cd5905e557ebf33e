import type { GameRecord, MoveRecord, Store } from "../../../db/store.ts";
import { apply, type GameState, startingFrom } from "../../engine/game.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Client } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { takeTurn } from "../../load/turns.ts";
import { invalid, problem } from "../../problems.ts";
import type { Context } from "../commit.ts";
import { type LoadedGame, loadGame } from "./load.ts";
import { moveView, sharedGameView } from "./views.ts";
import { type Voice, wordMoves } from "./wording.ts";

/** A move whose `seq` is a multiple of this is stored with a checkpoint. */
export const CHECKPOINT_MOVES = 20;

/** The moves after `after`, up to `last`, a page at a time. Other requests get in between pages. */
export async function* pagesOfLog(
  store: Store,
  client: Client,
  game: GameRecord,
  after = 0,
  last = game.state.moveCount,
): AsyncGenerator<MoveRecord[]> {
  for (let seq = after; seq < last; ) {
    if (seq > after) await takeTurn(client);
    const page = await store.getMoves(game.id, seq, Math.min(PAGE.moves, last - seq));
    if (page.length === 0) throw problem("not-found.game");
    yield page;
    seq += page.length;
  }
}

export async function wholeLog(
  store: Store,
  client: Client,
  game: GameRecord,
): Promise<MoveRecord[]> {
  const log: MoveRecord[] = [];
  for await (const page of pagesOfLog(store, client, game)) log.push(...page);
  return log;
}

export async function listMoves(
  context: Context,
  gameId: string,
  { after = 0, limit }: { after?: number; limit: number },
  voice: Voice,
) {
  const { game, variant } = await loadGame(context, gameId);
  const cast = { rules: variant.rules, game: sharedGameView(game) };
  const moves = await context.store.getMoves(gameId, after, limit + 1);
  return {
    moves: wordMoves(moves.slice(0, limit).map(moveView), cast, voice),
    hasMore: moves.length > limit,
  };
}

export function openingOf({ seats, state }: GameRecord): GameState {
  const squares = seats.map(({ start }) => start);
  return startingFrom(squares, state.finish);
}

/** The state after each of these moves, which follow on from `before`. */
export function statesAfter(rules: Rules, before: GameState, moves: MoveRecord[]): GameState[] {
  let state = before;
  return moves.map((move) => {
    state = move.checkpoint ?? apply(rules, state, move);
    return state;
  });
}

/** The game as it stood after move `at`. */
export async function stateAt(
  store: Store,
  client: Client,
  { game, course }: LoadedGame,
  at = game.state.moveCount,
): Promise<GameState> {
  const { moveCount } = game.state;
  if (at === moveCount) return game.state;
  if (at > moveCount) throw invalid("bad-value.max", { max: moveCount }, { parameter: "at" });
  const lastCheckpoint = at - (at % CHECKPOINT_MOVES);
  const [kept] = lastCheckpoint > 0 ? await store.getMoves(game.id, lastCheckpoint - 1, 1) : [];
  let state = kept?.checkpoint ?? openingOf(game);
  for await (const page of pagesOfLog(store, client, game, state.moveCount, at))
    state = statesAfter(course.rules, state, page).at(-1) ?? state;
  return state;
}
