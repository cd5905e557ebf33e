import { z } from "@hono/zod-openapi";
import { OUTCOMES } from "../../engine/step.ts";
import { MAX_OCCUPANCY_TURNS } from "../../services/analysis.ts";
import { chance, count, playerCount, seed, seedUsed } from "./common.ts";
import { Jump } from "./variants.ts";

export const DEFAULT_PLAYERS = 2;

export const playersQuery = playerCount()
  .default(DEFAULT_PLAYERS)
  .describe("The number of pawns in the race.");

export const turnsQuery = count()
  .max(MAX_OCCUPANCY_TURNS)
  .default(50)
  .describe("The last turn for which to say where the pawn is.");

export const SimulationQuery = z.strictObject({
  games: z
    .int()
    .min(1)
    .default(200_000)
    .meta({ example: 10_000 })
    .describe("By default a server allows a billion expected rolls: games × players × mean rolls."),
  players: playersQuery,
  seed: seed().meta({ example: 7 }),
});

const bySeat = () => z.array(chance()).describe("One for each seat.");

const distribution = (unit: string) => ({
  distribution: z
    .array(chance())
    .describe(
      `\`[n]\` is the chance of taking exactly n ${unit}. It stops at 99.99% or at 5,000 entries.`,
    ),
  distributionTail: z.number().describe("The chance left over. No other figure is cut short."),
});

const chances = {
  method: z
    .enum(["exact", "simulation"])
    .describe("Pawns that capture are simulated if there are over two, or the board is too large."),
  winProbability: bySeat(),
  standardError: z
    .array(z.number())
    .optional()
    .describe("With captures or `simulation`: one for each seat, and 0 if exact."),
};

const Solo = z
  .object({
    turns: z
      .object({
        mean: z.number(),
        standardDeviation: z.number(),
        min: count(),
        mode: count(),
        p10: count(),
        median: count(),
        p90: count(),
        p99: count(),
      })
      .describe("A turn includes its extra rolls, and a missed turn counts."),
    meanRolls: z.number(),
    meanSnakes: z.number(),
    meanLadders: z.number(),
    snakeFree: z.number().describe("The chance of finishing without meeting a snake."),
    ...distribution("turns"),
  })
  .describe("One pawn's run to the finish.")
  .openapi("Solo");

const odds = {
  variant: z.string().nullable().describe("Null for a variant that is not stored."),
  players: playerCount(),
  solo: Solo,
  race: z
    .object({
      ...chances,
      meanRounds: z.number(),
      meanTurns: z
        .number()
        .describe("By all players up to the winning one, missed turns included."),
      rounds: z.object({ p10: count(), median: count(), p90: count(), ...distribution("rounds") }),
    })
    .describe("All the pawns, moving in seat order.")
    .openapi("Race"),
};

export const ExactOdds = z
  .object({
    method: z.literal("exact"),
    ...odds,
    jumps: z.array(
      z.object({ ...Jump.shape, meanHits: z.number().describe("Times taken in one run.") }),
    ),
    squares: z.array(
      z.object({
        square: count(),
        meanTurnsLeft: z
          .number()
          .nullable()
          .describe("For a turn that begins here; null where none can."),
        meanLandings: z.number().describe("Walks that end here in one run, before any jump."),
      }),
    ),
  })
  .openapi("ExactOdds");

export const SimulatedOdds = z
  .object({
    method: z.literal("simulation"),
    ...odds,
    games: count(),
    seed: seedUsed().describe("Send it back to get this answer again."),
    standardError: z.object({ meanTurns: z.number(), winProbability: bySeat() }),
  })
  .openapi("SimulatedOdds");

export const SimulationProgress = z
  .object({
    done: count().describe("The games played so far. The figures are theirs."),
    games: count().describe("The games asked for."),
    meanTurns: z.number().describe("For one pawn alone."),
    meanRounds: z.number(),
    winProbability: bySeat(),
  })
  .openapi("SimulationProgress");

export const PositionOdds = z
  .object({
    ...chances,
    next: z
      .array(
        z.object({
          total: count(),
          earnsBonus: z.boolean(),
          probability: chance(),
          to: count(),
          jumps: z.array(Jump),
          outcome: z.enum(OUTCOMES),
        }),
      )
      .describe(
        "What each kind of throw would do for the current seat. Empty once the game is over.",
      ),
  })
  .openapi("PositionOdds");

export const GameOdds = z.object({ moveCount: count(), ...PositionOdds.shape }).openapi("GameOdds");
