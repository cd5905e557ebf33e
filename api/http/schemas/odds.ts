import { z } from "@hono/zod-openapi";
import { OUTCOMES } from "../../engine/step.ts";
import { MAX_OCCUPANCY_TURNS } from "../../services/odds/analysis.ts";
import { askingQuery } from "./asking.ts";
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
  ...askingQuery,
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
        mean: z.number().describe("The mean number of turns to finish."),
        standardDeviation: z.number().describe("Of the number of turns to finish."),
        min: count().describe("The fewest turns to finish."),
        mode: count().describe("The likeliest number of turns."),
        p10: count().describe("At least 10% of runs finish within this many turns."),
        median: count().describe("At least half of runs finish within this many turns."),
        p90: count().describe("At least 90% of runs finish within this many turns."),
        p99: count().describe("At least 99% of runs finish within this many turns."),
      })
      .describe("A turn includes its extra rolls, and a missed turn counts."),
    meanRolls: z.number().describe("The mean rolls in one run, extra rolls included."),
    meanSnakes: z.number().describe("The mean snakes taken in one run."),
    meanLadders: z.number().describe("The mean ladders taken in one run."),
    snakeFree: z.number().describe("The chance of finishing without meeting a snake."),
    meanQuestions: z.number().optional().describe("With `ask`: the mean questions in one run."),
    ...distribution("turns"),
  })
  .describe("One pawn's run to the finish.")
  .openapi("Solo");

const odds = {
  variant: z.string().nullable().describe("Null for a variant that is not stored."),
  players: playerCount().describe("The number of pawns in the race."),
  solo: Solo,
  race: z
    .object({
      ...chances,
      meanRounds: z.number().describe("The mean rounds in a race, the winning round included."),
      meanTurns: z
        .number()
        .describe("By all players up to the winning one, missed turns included."),
      rounds: z
        .object({
          p10: count().describe("At least 10% of races are won within this many rounds."),
          median: count().describe("At least half of races are won within this many rounds."),
          p90: count().describe("At least 90% of races are won within this many rounds."),
          ...distribution("rounds"),
        })
        .describe("How many rounds it takes until a pawn wins."),
    })
    .describe("All the pawns, moving in seat order.")
    .openapi("Race"),
};

export const ExactOdds = z
  .object({
    method: z.literal("exact").describe("Calculated, not sampled. The race has its own `method`."),
    ...odds,
    jumps: z
      .array(z.object({ ...Jump.shape, meanHits: z.number().describe("Times taken in one run.") }))
      .describe("Each snake and ladder, and how often a lone pawn takes it."),
    squares: z
      .array(
        z.object({
          square: count().describe("The square's number. 0 is off the board."),
          meanTurnsLeft: z
            .number()
            .nullable()
            .describe("For a turn that begins here; null where none can."),
          meanLandings: z.number().describe("Walks that end here in one run, before any jump."),
        }),
      )
      .describe("A lone pawn's figures for each square."),
  })
  .openapi("ExactOdds");

export const SimulatedOdds = z
  .object({
    method: z.literal("simulation").describe("The figures come from simulated games."),
    ...odds,
    games: count().describe("The number of games simulated."),
    seed: seedUsed().describe("Send it back to get this answer again."),
    standardError: z
      .object({
        meanTurns: z.number().describe("The standard error of `solo.turns.mean`."),
        winProbability: bySeat(),
      })
      .describe("The sampling error of the main figures."),
  })
  .openapi("SimulatedOdds");

export const SimulationProgress = z
  .object({
    done: count().describe("The games played so far. The figures are theirs."),
    games: count().describe("The games asked for."),
    meanTurns: z.number().describe("For one pawn alone."),
    meanRounds: z.number().describe("The mean rounds in a race, the winning round included."),
    winProbability: bySeat(),
  })
  .openapi("SimulationProgress");

export const PositionOdds = z
  .object({
    ...chances,
    next: z
      .array(
        z.object({
          total: count().describe("The sum of the faces."),
          earnsBonus: z
            .boolean()
            .describe("Whether the throw counts as a bonus under `rules.bonusRoll`."),
          right: z
            .boolean()
            .optional()
            .describe("A throw that asks a question is listed once for each answer."),
          probability: chance(),
          to: count().describe("Where the pawn would end, after any jumps."),
          jumps: z.array(Jump).describe("The snakes and ladders that it would take, in order."),
          outcome: z.enum(OUTCOMES).describe("As a move's `outcome` would report it."),
        }),
      )
      .describe(
        "What each kind of throw would do for the current seat. Empty once the game is over.",
      ),
  })
  .openapi("PositionOdds");

export const GameOdds = z
  .object({
    moveCount: count().describe("The game's `moveCount` at the position that these odds are for."),
    ...PositionOdds.shape,
  })
  .openapi("GameOdds");

export const OddsHistory = z
  .object({
    points: z
      .array(
        z.object({
          seq: count().describe("The move after which these were the chances. 0 is the start."),
          winProbability: bySeat(),
        }),
      )
      .describe("Oldest first."),
    hasMore: z.boolean().describe("If true, ask again with the last `seq` as `after`."),
  })
  .openapi("OddsHistory");
