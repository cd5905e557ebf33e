import { stringify } from "csv-stringify/sync";
import { startingFrom } from "../engine/game.ts";
import { pawnsInteract } from "../engine/rules.ts";
import type { Variant } from "../engine/variant.ts";
import type { Analysis } from "../odds/analysis.ts";
import type { HeadStart } from "../odds/exact/head-starts.ts";
import { invalid } from "../problems.ts";
import { createCache, MEGABYTE } from "./cache.ts";
import type { Client } from "./client.ts";
import type { Odds } from "./odds.ts";
import type { Work } from "./work/work.ts";

export const TABLES = ["turns", "rounds", "squares", "jumps", "transitions"] as const;

type Table = (typeof TABLES)[number];

export function createAnalysis(work: Work, odds: Odds) {
  const analyses = createCache<Analysis & { variant: string }>(
    2 * MEGABYTE,
    ({ jumps, shortest }) => 500 + (jumps.length + shortest.rolls) * 150,
  );
  const leads = createCache<{
    variant: string;
    players: number;
    seat: number;
    starts: HeadStart[];
  }>(2 * MEGABYTE, ({ starts }) => 500 + starts.length * 120);
  const tables = createCache<Uint8Array>(4 * MEGABYTE, (bytes) => bytes.length);

  async function csvOf(client: Client, variant: Variant, table: Table, players: number) {
    if (table === "transitions")
      return (await work.run(client, "transitions", variant.id, variant)).bulk;
    // Only the rounds depend on the players, so the others need no race to be playable.
    const { solo, race, ...lists } = await odds.ofVariant(
      client,
      variant,
      table === "rounds" ? players : 1,
    );
    const chances = (distribution: number[]) =>
      distribution.map((probability, count) => ({ [table]: count, probability }));
    const [columns, rows] = {
      turns: [["turns", "probability"], chances(solo.distribution)],
      rounds: [["rounds", "probability"], chances(race.rounds.distribution)],
      squares: [["square", "meanTurnsLeft", "meanLandings"], lists.squares],
      jumps: [["type", "from", "to", "meanHits"], lists.jumps],
    }[table] as [string[], object[]];
    return Buffer.from(stringify(rows, { columns, header: true, record_delimiter: "windows" }));
  }

  return {
    ofVariant: (client: Client, variant: Variant) =>
      analyses(variant.id, async () => ({
        variant: variant.id,
        ...(await work.run(client, "analyse", variant.id, variant)),
      })),

    csv: (client: Client, variant: Variant, table: Table, players: number) =>
      tables(`${variant.id} ${table} ${players}`, () => csvOf(client, variant, table, players)),

    headStarts(client: Client, variant: Variant, players: number, seat: number) {
      if (seat >= players)
        throw invalid({
          parameter: "seat",
          detail: `seat must be at most ${players - 1}, since seats count from 0.`,
        });
      if (pawnsInteract(variant.rules, players))
        throw invalid({
          parameter: "players",
          detail: "With captures there is no exact figure. Ask /position for a simulated one.",
        });
      const key = `${variant.id} ${players} ${seat}`;
      return leads(key, async () => ({
        variant: variant.id,
        players,
        seat,
        starts: await work.run(client, "headStarts", key, { variant, players, seat }),
      }));
    },

    async ofPosition(client: Client, variant: Variant, positions: number[]) {
      const canBeginOn = await odds.beginnings(client, variant);
      const wrong = positions.filter((square) => !canBeginOn(square));
      if (wrong.length > 0) {
        const detail = `No turn can begin on ${wrong.join(" or ")}. Use squares where a pawn can come to rest, short of the finish.`;
        throw invalid({ parameter: "squares", detail, squares: wrong });
      }
      const state = startingFrom(positions);
      const { moveCount: _, ...chances } = await odds.live(client, variant, state);
      return chances;
    },
  };
}
