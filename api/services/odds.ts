import { hash } from "node:crypto";
import type { GameState } from "../engine/game.ts";
import { identityOf, type Setup, type Variant } from "../engine/variant.ts";
import { type LiveOdds, liveOddsFrom, type Outlook } from "../odds/exact/live.ts";
import type { Solution } from "../odds/exact/solve.ts";
import type { Solo } from "../odds/figures.ts";
import { createCache, MEGABYTE } from "./cache.ts";
import type { Client } from "./client.ts";
import { memoize } from "./memoize.ts";
import type { Work } from "./work/work.ts";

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

const bytesOfOutlook = ({ table, bulk }: Outlook) =>
  table.next.length * 10 + table.states * 100 + (bulk?.byteLength ?? 0);

export function createOdds(work: Work) {
  const solutions = createCache<Solution>(8 * MEGABYTE, bytesOfOdds);
  const answers = createCache<ExactOdds>(8 * MEGABYTE, bytesOfOdds);
  const outlooks = createCache<Outlook>(56 * MEGABYTE, bytesOfOutlook);
  const stepped = createCache<LiveOdds>(2 * MEGABYTE, ({ next }) => 500 + next.length * 300);
  const readerOf = memoize(liveOddsFrom);

  /** Refuses a setup that cannot be played out. */
  function solve(client: Client, { board, rules }: Setup): Promise<Solution> {
    const key = hash("sha256", JSON.stringify(identityOf({ board, rules })));
    return solutions(key, () => work.run(client, "solve", key, { board, rules }));
  }

  return {
    solve,
    ofSetup: async (client: Client, setup: Setup, players: number) =>
      exactOddsOf(await solve(client, setup), null, players),
    ofVariant: (client: Client, variant: Variant, players: number) =>
      answers(`${variant.id} ${players}`, async () =>
        exactOddsOf(await solve(client, variant), variant.id, players),
      ),

    async live(client: Client, variant: Variant, state: GameState): Promise<LiveOdds> {
      const { id } = variant;
      const outlook = await outlooks(id, () => work.run(client, "outlook", id, variant));
      if (outlook.bulk) return readerOf(outlook)(state);
      const key = `${id} ${JSON.stringify(state)}`;
      return stepped(key, () => work.run(client, "liveOdds", key, { variant, state }));
    },
  };
}

export type Odds = ReturnType<typeof createOdds>;
