import { hash } from "node:crypto";
import type { Store } from "../../db/store.ts";
import type { Board } from "../engine/board.ts";
import { createCache, MEGABYTE } from "./cache.ts";
import type { Client } from "./client.ts";
import type { Context } from "./commit.ts";
import { createGameFeeds } from "./games/feed.ts";
import { loadGame } from "./games/load.ts";
import { stateAt } from "./games/log.ts";
import { createOdds } from "./odds.ts";
import { createPictures, type PictureFormat } from "./pictures.ts";
import { createRoomFeeds } from "./rooms/feed.ts";
import { createSimulations } from "./simulations.ts";
import { createVariants } from "./variants.ts";
import { createWindows } from "./windows.ts";
import type { Work } from "./work/work.ts";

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
  const variants = createVariants({ store, clock, odds });
  const context: Context = { store, variants, clock, randomBytes, queues: new Map() };
  const picture = createPictures(work);
  const boards = createCache<Board>(MEGABYTE, ({ size }) => 200 + size * 50);

  return {
    odds,
    variants,
    context,
    picture,
    followGame: createGameFeeds(store, pingMs),
    followRoom: createRoomFeeds(dependencies),
    wrongCodes: createWindows(clock),
    simulations: createSimulations({ work, odds, maxRolls: simulationMaxRolls, randomBytes }),
    countJobs: work.count,
    checkHealth: () => store.ping(),

    parseBoard(client: Client, bytes: Uint8Array, size?: number) {
      const key = `${hash("sha256", bytes)} ${size}`;
      return boards(key, () => work.run(client, "parse", key, { bytes, size }));
    },

    async gamePicture(client: Client, format: PictureFormat, gameId: string, at?: number) {
      const loaded = await loadGame(context, gameId);
      return picture(client, format, loaded.variant, (await stateAt(store, loaded, at)).positions);
    },

    async gameOdds(client: Client, gameId: string, at?: number) {
      const loaded = await loadGame(context, gameId);
      const live = await odds.live(client, loaded.variant, await stateAt(store, loaded, at));
      const isOver =
        loaded.game.status !== "active" && live.moveCount === loaded.game.state.moveCount;
      return isOver ? { ...live, next: [] } : live;
    },
  };
}

export type Services = ReturnType<typeof createServices>;
