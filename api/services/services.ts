import type { Store } from "../../db/store.ts";
import type { Variant } from "../engine/variant.ts";
import { type GameContext, loadGame } from "./games/context.ts";
import { stateAt } from "./games/log.ts";
import { createOdds } from "./odds.ts";
import { MEGABYTE, sharedCache } from "./shared-cache.ts";
import { createSimulations } from "./simulations.ts";
import { createVariants } from "./variants.ts";
import type { Pools } from "./workers/pools.ts";

export interface Dependencies {
  store: Store;
  pools: Pools;
  clock(): number;
  randomBytes(length: number): Buffer;
  simulationMaxRolls: number;
}

export type PictureFormat = "svg" | "png";

export function createServices({
  store,
  pools,
  clock,
  randomBytes,
  simulationMaxRolls,
}: Dependencies) {
  const odds = createOdds(pools);
  const variants = createVariants({ store, clock, odds });
  const games: GameContext = { store, variants, clock, randomBytes, queues: new Map() };
  const pictures = sharedCache<Uint8Array>(16 * MEGABYTE, (bytes) => bytes.length);

  const picture = async (format: PictureFormat, variant: Variant, positions: number[] = []) =>
    pictures(`${format} ${variant.id} ${positions}`, () =>
      pools.forSetup(variant).run(format, { board: variant.board, title: variant.name, positions }),
    );

  return {
    odds,
    variants,
    games,
    picture,
    simulations: createSimulations({
      pool: pools.simulation,
      odds,
      maxRolls: simulationMaxRolls,
      randomBytes,
    }),
    parseBoard: (bytes: Uint8Array, size?: number) => pools.light.run("parse", { bytes, size }),
    checkHealth: () => store.ping(),

    async gamePicture(format: PictureFormat, gameId: string, at?: number) {
      const loaded = await loadGame(games, gameId);
      return picture(format, loaded.variant, (await stateAt(store, loaded, at)).positions);
    },

    async gameOdds(gameId: string, at?: number) {
      const loaded = await loadGame(games, gameId);
      const live = await odds.live(loaded.variant, await stateAt(store, loaded, at));
      const isOver =
        loaded.game.status !== "active" && live.moveCount === loaded.game.state.moveCount;
      return isOver ? { ...live, next: [] } : live;
    },
  };
}

export type Services = ReturnType<typeof createServices>;
