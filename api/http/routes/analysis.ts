import { z } from "@hono/zod-openapi";
import { MAX_PLAYERS } from "../../engine/seats.ts";
import type { Services } from "../../services/services.ts";
import { json, operation } from "../operation.ts";
import {
  Analysis,
  BoardRequest,
  GeneratedBoard,
  HeadStarts,
  Occupancy,
} from "../schemas/analysis.ts";
import { seatNumber } from "../schemas/common.ts";
import { PositionOdds, playersQuery, turnsQuery } from "../schemas/odds.ts";

const SQUARE_LIST = new RegExp(`^\\d{1,4}(, ?\\d{1,4}){0,${MAX_PLAYERS - 1}}$`);

export const analysisRoutes = ({ variants, analysis, generateBoard }: Services) => [
  operation(
    {
      route: "GET /v1/variants/{variantId}/analysis",
      operationId: "getAnalysis",
      tag: "Odds",
      summary: "Find what each jump is worth",
      description:
        "Solves the board again without each jump, and finds a shortest game. Where that is over the work budget, it is refused at once. That never happens with up to 400 squares and 100 jumps.",
      answers: { 200: json("The analysis.", Analysis, ({ analysed }) => analysed) },
      caching: "shared",
      problems: ["unplayable-variant"],
    },
    async ({ client, params }) => {
      const { variant } = await variants.get(params.variantId);
      return analysis.ofVariant(client, variant);
    },
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}/position",
      operationId: "getPositionOdds",
      tag: "Odds",
      summary: "Get the odds of any position",
      description:
        "As a game's live odds, with the first pawn about to begin a turn. A square where no turn can begin is refused.",
      query: z.strictObject({
        squares: z
          .string()
          .regex(
            SQUARE_LIST,
            `must be 1 to ${MAX_PLAYERS} squares with commas between, such as 84,5`,
          )
          .openapi({
            description: "One for each pawn, with commas between. 0 is off the board.",
            example: "7,1",
          }),
      }),
      answers: {
        200: json("The chances.", PositionOdds, ({ live: { moveCount: _, ...odds } }) => odds),
      },
      caching: "shared",
      problems: ["unplayable-variant"],
    },
    async ({ client, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      return analysis.ofPosition(client, variant, query.squares.split(",").map(Number));
    },
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}/head-starts",
      operationId: "getHeadStarts",
      tag: "Odds",
      summary: "Find what each head start is worth",
      description:
        "One seat's exact chance of winning from each square where a turn can begin, with the other pawns on `rules.start`. It is `invalid-request` where captures leave no exact figure.",
      query: z.strictObject({
        players: playersQuery,
        seat: seatNumber().default(0).describe("Who gets the head start, counted from 0."),
      }),
      answers: { 200: json("The chances.", HeadStarts, ({ headStarts }) => headStarts) },
      caching: "shared",
    },
    async ({ client, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      return analysis.headStarts(client, variant, query.players, query.seat);
    },
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}/occupancy",
      operationId: "getOccupancy",
      tag: "Odds",
      summary: "Find where a pawn is after n turns",
      description:
        "The exact chance that a lone pawn is on each square after each number of turns. A missed turn counts, and a pawn that has finished stays on the last square.",
      query: z.strictObject({ turns: turnsQuery }),
      answers: { 200: json("The chances.", Occupancy, ({ occupancy }) => occupancy) },
      caching: "shared",
    },
    async ({ client, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      return analysis.occupancy(client, variant, query.turns);
    },
  ),

  operation(
    {
      route: "POST /v1/boards/generate",
      operationId: "generateBoard",
      tag: "Variants",
      summary: "Make a board to order",
      description:
        "A playable, tidy board, which is not stored. No square is an end of two jumps, nor is the first or the last. Taken as straight lines, no jump spans over twice as many columns as rows, none passes within half a square of another's end, and there is at most one crossing for every four.\n\nWithin one release, the same request and `seed` give the same board. A request that cannot be met is refused with the nearest length that was found.",
      body: { schema: BoardRequest, example: ({ order }) => order },
      answers: { 200: json("The board.", GeneratedBoard, ({ generated }) => generated) },
    },
    ({ client, body }) => generateBoard(client, body),
  ),
];
