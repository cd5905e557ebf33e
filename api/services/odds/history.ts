import { pawnsInteract } from "../../engine/rules.ts";
import type { Client } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { admitLongRead, takeTurn } from "../../load/turns.ts";
import { invalid } from "../../problems.ts";
import type { Context } from "../commit.ts";
import { loadGame } from "../games/load.ts";
import { stateAt, statesAfter } from "../games/log.ts";

/** Each seat's exact chance after each move of a page of the log. With no `after`, the opening comes first. */
export async function oddsHistory(
  context: Context,
  client: Client,
  gameId: string,
  { after, limit }: { after?: number; limit: number },
) {
  const { store, odds } = context;
  const loaded = await loadGame(context, gameId);
  const { game, variant } = loaded;
  const players = game.seats.length;
  if (pawnsInteract(variant.rules, players) && !(await odds.duelOf(client, variant, players)))
    throw invalid("no-exact-odds");

  const first = after === undefined ? 0 : after + 1;
  const last = Math.min(game.state.moveCount, first + limit - 1);
  if (first > last) return { points: [], hasMore: false };
  admitLongRead(client);
  const state = await stateAt(store, client, loaded, first);
  const moves = await store.getMoves(gameId, first, last - first);
  const states = [state, ...statesAfter(variant.rules, state, moves)];

  const points = [];
  for (const position of states) {
    if (points.length % PAGE.positions === 0) await takeTurn(client);
    const { method, winProbability } = await odds.live(client, variant, position);
    if (method !== "exact") throw invalid("no-exact-odds");
    points.push({ seq: position.moveCount, winProbability });
  }
  return { points, hasMore: last < game.state.moveCount };
}
