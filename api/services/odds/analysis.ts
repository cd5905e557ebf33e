import { figuresCsv, type Separator } from "../../csv.ts";
import { startingFrom } from "../../engine/game.ts";
import { pawnsInteract } from "../../engine/rules.ts";
import { oddsKeyOf, type Variant } from "../../engine/variant.ts";
import { createCache } from "../../load/cache.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_BYTES } from "../../load/limits.ts";
import type { Analysis } from "../../odds/analysis.ts";
import { duelHeadStarts } from "../../odds/duel-odds.ts";
import type { HeadStart } from "../../odds/exact/head-starts.ts";
import { invalid } from "../../problems.ts";
import type { Work } from "../../work/work.ts";
import type { Odds } from "./odds.ts";
import { commonTable, jumpsTable, squaresTable, type TABLES } from "./tables.ts";

export const MAX_OCCUPANCY_TURNS = 500;

/** Which table of the odds, and what it may depend on. */
interface TableQuery {
  table: (typeof TABLES)[number];
  players: number;
  turns: number;
  separator: Separator;
}

export function createAnalysis(work: Work, odds: Odds) {
  const analyses = createCache<Analysis & { variant: string }>(
    CACHE_BYTES.analyses,
    ({ jumps, shortest }) => 500 + (jumps.length + shortest.rolls) * 150,
  );
  const leads = createCache<{
    variant: string;
    players: number;
    seat: number;
    starts: HeadStart[];
  }>(CACHE_BYTES.headStarts, ({ starts }) => 500 + starts.length * 120);
  const tables = createCache<Uint8Array>(CACHE_BYTES.oddsTables, (bytes) => bytes.length);

  async function occupancy(client: Client, variant: Variant, turns: number, separator?: Separator) {
    const key = `${oddsKeyOf(variant)} ${turns} ${separator}`;
    return (await work.run(client, "occupancy", key, { variant, turns, separator })).transferable;
  }

  async function csvOf(client: Client, variant: Variant, query: TableQuery) {
    const { table, players, turns, separator } = query;
    if (table === "occupancy") return occupancy(client, variant, turns, separator);
    if (table === "transitions") {
      const key = `${oddsKeyOf(variant)} ${separator}`;
      return (await work.run(client, "transitions", key, { variant, separator })).transferable;
    }
    // The other tables do not depend on the players, and so need no race to be playable.
    const isOfRace = table === "rounds" || table === "seats";
    const exact = await odds.ofVariant(client, variant, isOfRace ? players : 1);
    if (table === "squares") return figuresCsv(squaresTable(exact), separator);
    return figuresCsv(table === "jumps" ? jumpsTable(exact) : commonTable(table, exact), separator);
  }

  async function startsFor(client: Client, variant: Variant, players: number, seat: number) {
    if (!pawnsInteract(variant.rules, players))
      return work.run(client, "headStarts", `${variant.id} ${players} ${seat}`, {
        variant,
        players,
        seat,
      });
    const duel = await odds.duelOf(client, variant, players);
    if (duel) return duelHeadStarts(duel, seat);
    throw invalid("no-exact-odds", {}, { parameter: "players" });
  }

  return {
    ofVariant: (client: Client, variant: Variant) =>
      analyses(variant.id, async () => ({
        variant: variant.id,
        ...(await work.run(client, "analyse", variant.id, variant)),
      })),

    csv: (client: Client, variant: Variant, query: TableQuery) =>
      tables(`${oddsKeyOf(variant)} ${JSON.stringify(query)}`, () => csvOf(client, variant, query)),

    /** As JSON. */
    occupancy: (client: Client, variant: Variant, turns: number) =>
      tables(`${variant.id} ${turns}`, () => occupancy(client, variant, turns)),

    headStarts(client: Client, variant: Variant, players: number, seat: number) {
      if (seat >= players)
        throw invalid("bad-value.max", { max: players - 1 }, { parameter: "seat" });
      return leads(`${variant.id} ${players} ${seat}`, async () => ({
        variant: variant.id,
        players,
        seat,
        starts: await startsFor(client, variant, players, seat),
      }));
    },

    async ofPosition(client: Client, variant: Variant, positions: number[]) {
      const canBeginOn = await odds.beginnings(client, variant);
      const wrong = positions.filter((square) => !canBeginOn(square));
      if (wrong.length > 0) {
        throw invalid("cannot-begin-there", {}, { parameter: "squares", squares: wrong });
      }
      const state = startingFrom(positions);
      const { moveCount: _, ...chances } = await odds.live(client, variant, state);
      return chances;
    },
  };
}
