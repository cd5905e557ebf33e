import { z } from "@hono/zod-openapi";
import { figuresCsv } from "../../csv.ts";
import { fileName } from "../../languages/file-names.ts";
import { analysisTable, COMMON_TABLES, commonTable, TABLES } from "../../services/odds/tables.ts";
import type { Services } from "../../services/services.ts";
import { clientOf } from "../client.ts";
import type { RequestContext } from "../context.ts";
import { boardName, CSV_TYPE, CsvQuery, csvHeaders } from "../csv.ts";
import { type Answer, keptEntityOf, operation } from "../operation.ts";
import { CACHING, respondWithEntity } from "../respond.ts";
import { asAskedIn, askingQuery } from "../schemas/asking.ts";
import { playersQuery, SimulationQuery, turnsQuery } from "../schemas/odds.ts";
import { VariantParams } from "../schemas/variants.ts";

const OF_VARIANT = { method: "get", tag: "Odds", params: VariantParams } as const;

const tableLike = (example: string): Record<number, Answer> => ({
  200: { description: "The table.", headers: ["ETag"], media: { "text/csv": () => example } },
});

function respondWithCsv(
  c: RequestContext,
  name: string,
  bytes: Uint8Array,
  caching: string = CACHING.shared,
) {
  return respondWithEntity(c, keptEntityOf(bytes), CSV_TYPE, {
    ...csvHeaders(name),
    "Cache-Control": caching,
  });
}

export const oddsCsvRoutes = ({ variants, analysis, simulations }: Services) => [
  operation(
    {
      ...OF_VARIANT,
      path: "/v1/variants/{variantId}/odds.csv",
      operationId: "getOddsCsv",
      summary: "Download odds as CSV",
      description:
        "One table of the exact odds, for a spreadsheet or R. `turns` and `rounds` are the distributions, with their running totals. `seats`, `squares` and `jumps` have their JSON fields. `occupancy` has no row for a chance of 0. `transitions` is one whole turn from each square where one can begin, with `turns` 2 where the next is missed; it leaves out chances below 1e-20.",
      query: CsvQuery.extend({
        table: z.enum(TABLES).default("turns").describe("Which table."),
        players: playersQuery,
        turns: turnsQuery,
        ...askingQuery,
      }),
      answers: tableLike(
        "turns,probability,cumulative\r\n0,0,0\r\n1,0,0\r\n2,0.0833333,0.0833333\r\n",
      ),
      problems: ["unplayable-variant"],
    },
    async ({ c, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      const bytes = await analysis.csv(clientOf(c), asAskedIn(query, variant), query);
      return respondWithCsv(c, fileName(boardName(variant), query.table), bytes);
    },
  ),

  operation(
    {
      ...OF_VARIANT,
      path: "/v1/variants/{variantId}/simulation.csv",
      operationId: "getSimulationCsv",
      summary: "Download a simulation as CSV",
      description:
        "One table of a simulation, with the columns of the exact one. The file's name ends with the seed.",
      query: SimulationQuery.extend({
        ...CsvQuery.shape,
        table: z.enum(COMMON_TABLES).default("turns").describe("Which table."),
      }),
      answers: tableLike("seat,winProbability,standardError\r\n0,0.6,0.0049\r\n1,0.4,0.0049\r\n"),
      problems: ["simulation-too-large", "unplayable-variant"],
    },
    async ({ c, params, query: { table, separator, ...plan } }) => {
      const { variant } = await variants.get(params.variantId);
      const simulation = await simulations.start(clientOf(c), asAskedIn(plan, variant), plan);
      const simulated = await simulation.result;
      const name = fileName(boardName(variant), table, "seed", simulated.seed);
      const caching = plan.seed === undefined ? CACHING.never : CACHING.shared;
      return respondWithCsv(c, name, figuresCsv(commonTable(table, simulated), separator), caching);
    },
  ),

  operation(
    {
      ...OF_VARIANT,
      path: "/v1/variants/{variantId}/analysis.csv",
      operationId: "getAnalysisCsv",
      summary: "Download the analysis as CSV",
      description: "What each jump is worth. `turnsSaved` is empty where the analysis has null.",
      query: CsvQuery,
      answers: tableLike("type,from,to,turnsSaved\r\nladder,2,7,0.25\r\n"),
      problems: ["unplayable-variant"],
    },
    async ({ c, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      const table = analysisTable(await analysis.ofVariant(clientOf(c), variant));
      const name = fileName(boardName(variant), "analysis");
      return respondWithCsv(c, name, figuresCsv(table, query.separator));
    },
  ),
];
