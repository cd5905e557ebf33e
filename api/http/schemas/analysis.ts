import { z } from "@hono/zod-openapi";
import { MAX_SIZE } from "../../engine/board.ts";
import { askingBody } from "./asking.ts";
import { chance, count, playerCount, seatNumber, seed, seedUsed } from "./common.ts";
import { Board, boardSize, Jump, Rules, RulesDraft } from "./variants.ts";

export const Analysis = z
  .object({
    variant: z.string().describe("The variant's id."),
    jumps: z
      .array(
        z.object({
          ...Jump.shape,
          turnsSaved: z
            .number()
            .nullable()
            .describe(
              "A lone pawn's mean turns without this jump, less its mean turns with it. Null if the board would be unplayable without it.",
            ),
        }),
      )
      .describe("In order of `from`."),
    shortest: z
      .object({
        rolls: count().describe("How many rolls it takes."),
        faces: z
          .array(z.array(count()))
          .describe("One throw for each roll, as a manual game takes them."),
      })
      .describe("A finish for a lone pawn in the fewest rolls."),
  })
  .openapi("Analysis");

export const Occupancy = z
  .object({
    variant: z.string().describe("The variant's id."),
    turns: count().describe("The last turn that `chances` covers."),
    chances: z
      .array(z.array(chance()))
      .describe(
        "`[t][s]` is the chance that a lone pawn is on square s after t of its turns. Both count from 0.",
      ),
  })
  .openapi("Occupancy");

export const HeadStarts = z
  .object({
    variant: z.string().describe("The variant's id."),
    players: playerCount().describe("The number of pawns in the race."),
    seat: seatNumber().describe("The seat that gets the head start, counted from 0."),
    starts: z
      .array(
        z.object({
          square: count().describe("Where that seat's pawn would begin."),
          winProbability: chance(),
        }),
      )
      .describe("In order of `square`."),
  })
  .openapi("HeadStarts");

const jumpCount = () =>
  count()
    .max(MAX_SIZE / 2)
    .optional()
    .describe("How many. Default: a twelfth of `size`.");

export const BoardRequest = z
  .strictObject({
    size: boardSize().optional().describe("Default 100."),
    columns: z
      .int()
      .min(1)
      .max(MAX_SIZE)
      .optional()
      .describe("Default: the square root of size, rounded up."),
    ladders: jumpCount(),
    snakes: jumpCount(),
    rules: RulesDraft.optional(),
    players: playerCount().optional().describe("Default 2."),
    rounds: z
      .number()
      .min(1)
      .max(2000)
      .optional()
      .describe(
        "The mean rounds wanted, to within 2%, or 5% for three or more players with captures. Default: any sensible length.",
      ),
    seed: seed(),
    ...askingBody,
  })
  .openapi("BoardRequest");

export const GeneratedBoard = z
  .object({
    board: Board,
    rules: Rules,
    seed: seedUsed().describe("Send it back to get this board again."),
    meanRounds: z.number().describe("As the board's odds give it."),
  })
  .openapi("GeneratedBoard");
