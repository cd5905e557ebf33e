import type { GameRecord } from "../../../db/store.ts";
import type { GameState } from "../../engine/game.ts";
import { PAGE } from "../../load/limits.ts";
import type { Context } from "../commit.ts";
import { statesAfter } from "../games/log.ts";
import { moveView, sharedGameView } from "../games/views.ts";
import { oddsInPlay } from "../odds/in-play.ts";
import { type Playable, withQuiz } from "../variants/variants.ts";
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
  const playable = withQuiz(await context.variants.get(game.variantId), game.quiz);
  const { variant } = playable;
  const state = before?.game.state ?? game.state;
  const count = game.state.moveCount - state.moveCount;
  const isReadable = count > 0 && count <= PAGE.moves;
  const moves = isReadable ? await context.store.getMoves(game.id, state.moveCount, count) : [];
  const states = statesAfter(variant.rules, state, moves);
  const wanted = states.length > 0 ? states.slice(-MOST_ODDS) : [game.state];
  const views = moves.map(moveView);
  return {
    game,
    table: {
      event: "table",
      data: { game: sharedGameView(game), moves: views },
      rules: variant.rules,
    },
    odds: wanted.map((each) => oddsNewsOf(context, address, playable, game, each)),
  };
}

function oddsNewsOf(
  { odds }: Context,
  address: string,
  playable: Playable,
  game: GameRecord,
  state: GameState,
): Promise<NewsOf<"odds"> | undefined> {
  // The work is the whole table's, so it goes on if one stream closes.
  const table = { address, onClose() {} };
  const question = state.moveCount === game.state.moveCount ? sharedGameView(game).question : null;
  return oddsInPlay(odds, table, playable, state, question?.faces).then(
    (chances) => ({ event: "odds", data: { gameId: game.id, ...chances } }),
    () => undefined,
  );
}
