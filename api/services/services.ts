import { hash } from "node:crypto";
import type { Store } from "../../db/store.ts";
import type { Upload } from "../board-text/decode.ts";
import type { ParsedBoard } from "../board-text/parse.ts";
import { placeOf } from "../engine/game.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { createCache } from "../load/cache.ts";
import type { Client } from "../load/client.ts";
import { CACHE_BYTES } from "../load/limits.ts";
import { createWindows } from "../load/windows.ts";
import type { Work } from "../work/work.ts";
import type { Context } from "./commit.ts";
import { createGameFeeds } from "./games/feed.ts";
import { loadGame } from "./games/load.ts";
import { stateAt } from "./games/log.ts";
import { gameView, sharedGameView } from "./games/views.ts";
import { namesIn } from "./games/wording.ts";
import { createAnalysis } from "./odds/analysis.ts";
import { oddsInPlay } from "./odds/in-play.ts";
import { createOdds } from "./odds/odds.ts";
import { createSimulations } from "./odds/simulations.ts";
import { createQuizzes } from "./quizzes/quizzes.ts";
import { createRoomFeeds } from "./rooms/feed.ts";
import { createRoomResults } from "./rooms/results.ts";
import { createArticles } from "./variants/articles.ts";
import { createGenerator } from "./variants/generator.ts";
import { createPictures, type PictureFormat, type PictureOptions } from "./variants/pictures.ts";
import { createVariants } from "./variants/variants.ts";

export interface Dependencies {
  store: Store;
  work: Work;
  clock(): number;
  randomBytes(length: number): Buffer;
  simulationMaxRolls: number;
  pingMs: number;
}

export function createServices(dependencies: Dependencies) {
  const { store, work, clock, randomBytes, simulationMaxRolls, pingMs } = dependencies;
  const odds = createOdds(work);
  const variants = createVariants(store, clock, odds);
  const quizzes = createQuizzes(store, clock);
  const context: Context = {
    store,
    variants,
    quizzes,
    odds,
    clock,
    randomBytes,
    queues: new Map(),
  };
  const picture = createPictures(work);
  const boards = createCache<ParsedBoard>(
    CACHE_BYTES.readBoards,
    ({ board, read, ignored }) => 200 + board.size * 50 + (read.length + ignored.length) * 250,
  );

  return {
    odds,
    variants,
    quizzes,
    context,
    picture,
    articles: createArticles(variants, odds),
    analysis: createAnalysis(work, odds),
    generateBoard: createGenerator(work, randomBytes),
    followGame: createGameFeeds(store, pingMs),
    followRoom: createRoomFeeds(context, pingMs),
    roomResults: createRoomResults(context),
    wrongCodes: createWindows(clock),
    simulations: createSimulations({ work, odds, maxRolls: simulationMaxRolls, randomBytes }),
    countJobs: work.count,
    checkHealth: () => store.ping(),

    parseBoard(client: Client, upload: Upload, size?: number) {
      const key = `${hash("sha256", upload.bytes)} ${size} ${upload.charset}`;
      return boards(key, () => work.run(client, "parse", key, { upload, size }));
    },

    parseQuiz: (client: Client, upload: Upload) =>
      work.run(client, "parseQuiz", `${hash("sha256", upload.bytes)} ${upload.charset}`, upload),

    async gamePicture(
      client: Client,
      format: PictureFormat,
      gameId: string,
      {
        at,
        legend,
        ...look
      }: Pick<PictureOptions, "width" | "style" | "language"> & { at?: number; legend?: boolean },
    ) {
      const loaded = await loadGame(context, gameId);
      const state = await stateAt(store, client, loaded, at);
      const options: PictureOptions = { ...look, positions: state.positions };
      if (legend) {
        const [lastMove] =
          state.moveCount > 0 ? await store.getMoves(gameId, state.moveCount - 1, 1) : [];
        const names = namesIn(look.language ?? DEFAULT_LANGUAGE, gameView(loaded.game).players);
        const players = names.map((name, seat) => ({ name, place: placeOf(state, seat) }));
        options.legend = { players, lastMove };
      }
      return picture(client, format, loaded.variant, options);
    },

    async gameOdds(client: Client, gameId: string, at?: number) {
      const loaded = await loadGame(context, gameId);
      const state = await stateAt(store, client, loaded, at);
      const question = at === undefined ? sharedGameView(loaded.game).question : null;
      const live = await oddsInPlay(odds, client, loaded, state, question?.faces);
      const isOver =
        loaded.game.status !== "active" && live.moveCount === loaded.game.state.moveCount;
      return isOver ? { ...live, next: [] } : live;
    },
  };
}

export type Services = ReturnType<typeof createServices>;
