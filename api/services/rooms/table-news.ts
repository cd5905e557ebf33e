import type { GameRecord } from "../../../db/store.ts";
import { apply, type GameState } from "../../engine/game.ts";
import type { Variant } from "../../engine/variant.ts";
import { PAGE } from "../../load/limits.ts";
import type { Context } from "../commit.ts";
import { moveView, sharedGameView } from "../games/views.ts";
import type { NewsOf } from "./follower.ts";

/** Of a longer run of moves, only the last few are given odds. */
const MOST_ODDS = 8;

/** One change at one table, made ready once for everyone who follows it. */
export interface TableNews {
  game: GameRecord;
  table: NewsOf<"table">;
  /** In order, as each is worked out. Undefined where the server was too busy. */
  odds: Promise<NewsOf<"odds"> | undefined>[];
}

export async function tableNewsOf(
  context: Context,
  game: GameRecord,
  before: TableNews | undefined,
  address: string,
): Promise<TableNews> {
  if (before?.game.version === game.version) return before;
  const { variant } = await context.variants.get(game.variantId);
  let state = before?.game.state ?? game.state;
  const count = game.state.moveCount - state.moveCount;
  const isReadable = count > 0 && count <= PAGE.moves;
  const moves = isReadable ? await context.store.getMoves(game.id, state.moveCount, count) : [];
  const states: GameState[] = [];
  for (const move of moves) {
    state = move.checkpoint ?? apply(variant.rules, state, move);
    states.push(state);
  }
  const wanted = states.length > 0 ? states.slice(-MOST_ODDS) : [game.state];
  const views = moves.map(moveView);
  return {
    game,
    table: {
      event: "table",
      data: { game: sharedGameView(game), moves: views },
      rules: variant.rules,
    },
    odds: wanted.map((each) => oddsNewsOf(context, address, variant, game.id, each)),
  };
}

function oddsNewsOf(
  { odds }: Context,
  address: string,
  variant: Variant,
  gameId: string,
  state: GameState,
): Promise<NewsOf<"odds"> | undefined> {
  // The work is the whole table's, so it goes on if one stream closes.
  const table = { address, onClose() {} };
  return odds.live(table, variant, state).then(
    (chances) => ({ event: "odds", data: { gameId, ...chances } }),
    () => undefined,
  );
}
