import { z } from "@hono/zod-openapi";
import { MAX_SIDES } from "../../engine/rules.ts";
import { MAX_PLAYERS, PLAYER_TYPES } from "../../engine/seats.ts";
import { count, Name, userText } from "./common.ts";
import { DiceMode, tableTerms } from "./games.ts";
import { answerText, QuizChoice } from "./quizzes.ts";

export const GameRequest = z
  .strictObject({
    ...tableTerms,
    quiz: QuizChoice.nullable()
      .optional()
      .describe("Questions whose answers move the pawn. `ask` is `jumps` by default."),
    players: z
      .array(
        z.strictObject({
          name: Name.optional().describe("Default: the seat's colour."),
          type: z.enum(PLAYER_TYPES).optional().describe("Default `human`."),
          start: count()
            .optional()
            .describe(
              "A head start: any square where a turn can begin. No jump or effect applies there. Default `rules.start`.",
            ),
        }),
      )
      .min(1)
      .max(MAX_PLAYERS)
      .optional()
      .describe("In seat order, with at least one human. Default: a human, then a computer."),
    dice: z
      .strictObject({
        mode: DiceMode.describe(
          "`seeded` dice repeat, for tests. With `manual` dice you throw real ones, and no computer can play.",
        ),
        seed: userText(256)
          .optional()
          .describe("Required with `seeded` dice, and refused otherwise."),
      })
      .optional()
      .describe("Default: `fair` dice."),
  })
  .openapi("GameRequest");

const expectedMoveCount = () =>
  count().optional().describe("Go ahead only if the game's `moveCount` is still this.");

export const MoveGuard = z
  .strictObject({ expectedMoveCount: expectedMoveCount() })
  .openapi("MoveGuard");

export const AnswerRequest = z
  .strictObject({
    answer: answerText().describe("What was typed, or one of the question's `choices`."),
    expectedMoveCount: expectedMoveCount(),
  })
  .openapi("AnswerRequest");

export const RollRequest = z
  .strictObject({
    seat: count().optional().describe("Roll only if it is this seat's turn."),
    expectedMoveCount: expectedMoveCount(),
    entropy: userText(64)
      .optional()
      .describe("Mixed into the dice, so that the server cannot have chosen them."),
    faces: z
      .array(z.int().min(1).max(MAX_SIDES[1]))
      .optional()
      .describe("What you threw. Required with `manual` dice, and refused otherwise."),
  })
  .openapi("RollRequest");

export const PlayerChange = z
  .strictObject({
    name: Name.nullable()
      .optional()
      .describe("The player's new name. Null gives the seat its default again."),
    type: z.literal("computer").optional().describe("Leave the game."),
  })
  .openapi("PlayerChange");
