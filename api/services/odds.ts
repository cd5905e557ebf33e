import { hash } from "node:crypto";
import type { GameState } from "../engine/game.ts";
import type { Setup, Variant } from "../engine/variant.ts";
import type { Solution } from "../odds/exact/solve.ts";
import type { Solo } from "../odds/figures.ts";
import { MEGABYTE, sharedCache } from "./shared-cache.ts";
import type { Pools } from "./workers/pools.ts";

export function exactOddsOf(
  { solo, races, jumps, squares }: Solution,
  variant: string | null,
  players: number,
) {
  const race = races[players - 1];
  if (!race) throw new RangeError(`There is no race of ${players}.`);
  return { method: "exact" as const, variant, players, solo, race, jumps, squares };
}

export type ExactOdds = ReturnType<typeof exactOddsOf>;

/** Roughly, and with room for its JSON. */
export const bytesOfOdds = ({ solo, squares = [] }: { solo: Solo; squares?: unknown[] }) =>
  2000 + solo.distribution.length * 32 + squares.length * 300;

export function createOdds(pools: Pools) {
  const solutions = sharedCache<Solution>(8 * MEGABYTE, bytesOfOdds);
  const answers = sharedCache<ExactOdds>(8 * MEGABYTE, bytesOfOdds);

  /** Refuses a setup that cannot be played out. */
  async function solve({ board, rules }: Setup): Promise<Solution> {
    const key = hash("sha256", JSON.stringify([board.size, board.ladders, board.snakes, rules]));
    return solutions(key, () => pools.forSetup({ board, rules }).run("solve", { board, rules }));
  }

  return {
    solve,
    ofSetup: async (setup: Setup, players: number) =>
      exactOddsOf(await solve(setup), null, players),
    ofVariant: async (variant: Variant, players: number) =>
      answers(`${variant.id} ${players}`, async () =>
        exactOddsOf(await solve(variant), variant.id, players),
      ),
    live: (variant: Variant, state: GameState) =>
      pools.forSetup(variant).run("liveOdds", { variant, state }),
  };
}

export type Odds = ReturnType<typeof createOdds>;
