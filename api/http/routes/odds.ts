import { setTimeout as sleep } from "node:timers/promises";
import { z } from "@hono/zod-openapi";
import { askingOf } from "../../engine/asking.ts";
import { checkedSetup } from "../../engine/variant.ts";
import { oddsHistory } from "../../services/odds/history.ts";
import type { Simulation } from "../../services/odds/simulations.ts";
import type { Services } from "../../services/services.ts";
import { json, operation, Reply } from "../operation.ts";
import { CACHING, respond } from "../respond.ts";
import { asAskedIn, askingQuery } from "../schemas/asking.ts";
import { count } from "../schemas/common.ts";
import { AtQuery } from "../schemas/games.ts";
import {
  DEFAULT_PLAYERS,
  ExactOdds,
  GameOdds,
  OddsHistory,
  playersQuery as players,
  SimulatedOdds,
  SimulationProgress,
  SimulationQuery,
} from "../schemas/odds.ts";
import { OddsRequest } from "../schemas/variants.ts";
import { END, hasSeenEnd, pipe, type Streams, serverEvent, wantsStream } from "../streams.ts";

const PROGRESS_MS = 100;
const VARY = { Vary: "Accept" };

export const oddsRoutes = (
  { context, variants, odds, simulations, gameOdds }: Services,
  streams: Streams,
) => [
  operation(
    {
      route: "GET /v1/variants/{variantId}/odds",
      operationId: "getOdds",
      tag: "Odds",
      summary: "Get exact odds",
      description:
        "Solves the variant's Markov chain. Figures are right to 1e-9, relative for values over 1. With captures, `race` is exact for two players on up to 200 squares; else it is simulated, and says so.",
      query: z.strictObject({ players, ...askingQuery }),
      answers: { 200: json("The odds.", ExactOdds, ({ exact }) => exact) },
      caching: "shared",
      problems: ["unplayable-variant"],
    },
    async ({ client, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      return odds.ofVariant(client, asAskedIn(query, variant), query.players);
    },
  ),

  operation(
    {
      route: "POST /v1/odds",
      operationId: "solveVariant",
      tag: "Odds",
      summary: "Get exact odds for any board",
      description:
        "The same odds for a variant that is not stored. It refuses what storing would refuse.",
      body: {
        schema: OddsRequest,

        example: ({ draft }) => ({ ...draft, players: DEFAULT_PLAYERS }),
      },
      answers: { 200: json("The odds.", ExactOdds, ({ exact }) => ({ ...exact, variant: null })) },
      problems: ["unplayable-variant"],
    },
    ({ client, body }) => {
      const setup = { ...checkedSetup(body), asking: askingOf(body) };
      return odds.ofSetup(client, setup, body.players ?? DEFAULT_PLAYERS);
    },
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}/simulation",
      operationId: "simulate",
      tag: "Odds",
      summary: "Simulate games",
      description:
        "Rolls pseudo-random dice for every pawn of every game, all the way to the finish, so solo figures cover games × players runs. With captures, the `race` comes from that many games in which the pawns meet. Within one release, a seed gives the same answer on any machine. It stops when its client goes away.\n\nIf `Accept` prefers `text/event-stream` to JSON, it sends `progress` events, then one `result` with the id `end`.",
      query: SimulationQuery,
      answers: {
        200: {
          description: "The odds, or a stream that ends with them.",
          json: { schema: SimulatedOdds, example: ({ simulated }) => simulated },
          events: {
            schemas: { progress: SimulationProgress, result: SimulatedOdds },
            example: ({ simulated: { games, solo, race }, simulated }) =>
              serverEvent("progress", {
                done: games,
                games,
                meanTurns: solo.turns.mean,
                meanRounds: race.meanRounds,
                winProbability: race.winProbability,
              }) + serverEvent("result", simulated, END),
          },
        },
        204: { description: "A stream came back with `Last-Event-ID: end`." },
      },
      problems: ["simulation-too-large", "unplayable-variant"],
    },
    async ({ c, client, params, query }) => {
      const { variant } = await variants.get(params.variantId);
      const isStream = wantsStream(c);
      if (isStream && hasSeenEnd(c)) return respond(c, 204, null);
      const simulation = await simulations.start(client, asAskedIn(query, variant), query);
      if (isStream)
        return streams.respond(c, (outlet) => pipe(progressEvents(simulation), outlet), VARY);
      const caching = query.seed === undefined ? CACHING.never : CACHING.shared;
      return new Reply(await simulation.result, { ...VARY, "Cache-Control": caching });
    },
  ),

  operation(
    {
      route: "GET /v1/games/{gameId}/odds",
      operationId: "getGameOdds",
      tag: "Odds",
      summary: "Get a game's live odds",
      description:
        "Each seat's exact chance of winning from here, also between two sixes. With captures it is exact where `race` is, and else simulated. An abandoned game keeps the chances it had when it stopped.",
      query: AtQuery,
      answers: { 200: json("The chances.", GameOdds, ({ live }) => live) },
      problems: ["unplayable-variant"],
    },
    ({ client, params, query }) => gameOdds(client, params.gameId, query.at),
  ),

  operation(
    {
      route: "GET /v1/games/{gameId}/odds/history",
      operationId: "getOddsHistory",
      tag: "Odds",
      summary: "Get a game's odds after every move",
      description:
        "What live odds give with `at`, for each move in one call. It is `invalid-request` where captures leave no exact figure.",
      query: z.strictObject({
        after: count().optional().describe("Leave out the points up to this `seq`."),
        limit: z.int().min(1).max(1000).default(200).describe("The most points to return."),
      }),
      answers: {
        200: json(
          "A page of chances.",
          OddsHistory,
          ({ live: { moveCount: seq, winProbability } }) => ({
            points: [{ seq, winProbability }],
            hasMore: false,
          }),
        ),
      },
      problems: ["unplayable-variant"],
    },
    ({ client, params, query }) => oddsHistory(context, client, params.gameId, query),
  ),
];

async function* progressEvents(simulation: Simulation): AsyncGenerator<string> {
  for (;;) {
    const result = await Promise.race([simulation.result, sleep(PROGRESS_MS)]);
    const progress = simulation.progress();
    if (progress) yield serverEvent("progress", progress);
    if (result) {
      yield serverEvent("result", result, END);
      return;
    }
  }
}
