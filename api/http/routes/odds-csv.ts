import { z } from "@hono/zod-openapi";
import { figuresCsv } from "../../csv.ts";
import { fileName } from "../../languages/file-names.ts";
import { analysisTable, COMMON_TABLES, commonTable, TABLES } from "../../services/odds/tables.ts";
import type { Services } from "../../services/services.ts";
import { boardName, CsvQuery, csvHeaders } from "../csv.ts";
import { type Answer, operation, Reply } from "../operation.ts";
import { CACHING } from "../respond.ts";
import { asAskedIn, askingQuery } from "../schemas/asking.ts";
import { playersQuery, SimulationQuery, turnsQuery } from "../schemas/odds.ts";

const tableLike = (example: string): Record<number, Answer> => ({
  200: { description: "The table.", headers: ["ETag"], media: { "text/csv": () => example } },
});

export const oddsCsvRoutes = ({ variants, analysis, simulations }: Services) => [
  operation(
    {
      route: "GET /v1/variants/{variantId}/odds.csv",
      operationId: "getOddsCsv",
      tag: "Odds",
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
      caching: "shared",
      problems: ["unplayable-variant"],
    },
    async ({ client, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      const bytes = await analysis.csv(client, asAskedIn(query, variant), query);
      return new Reply(bytes, csvHeaders(fileName(boardName(variant), query.table)));
    },
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}/simulation.csv",
      operationId: "getSimulationCsv",
      tag: "Odds",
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
    async ({ client, params, query: { table, separator, ...plan } }) => {
      const { variant } = await variants.get(params.variantId);
      const simulation = await simulations.start(client, asAskedIn(plan, variant), plan);
      const simulated = await simulation.result;
      return new Reply(figuresCsv(commonTable(table, simulated), separator), {
        ...csvHeaders(fileName(boardName(variant), table, "seed", simulated.seed)),
        "Cache-Control": plan.seed === undefined ? CACHING.never : CACHING.shared,
      });
    },
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}/analysis.csv",
      operationId: "getAnalysisCsv",
      tag: "Odds",
      summary: "Download the analysis as CSV",
      description: "What each jump is worth. `turnsSaved` is empty where the analysis has null.",
      query: CsvQuery,
      answers: tableLike("type,from,to,turnsSaved\r\nladder,2,7,0.25\r\n"),
      caching: "shared",
      problems: ["unplayable-variant"],
    },
    async ({ client, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      const table = analysisTable(await analysis.ofVariant(client, variant));
      const name = fileName(boardName(variant), "analysis");
      return new Reply(figuresCsv(table, query.separator), csvHeaders(name));
    },
  ),
];
