import { z } from "@hono/zod-openapi";
import { EFFECTS } from "../../engine/board.ts";
import { FINISHES, MOVE_OUTCOMES } from "../../engine/game.ts";
import { COLORS, MAX_PLAYERS, PLAYER_TYPES } from "../../engine/seats.ts";
import { count, seatNumber } from "./common.ts";
import { QuizTerms } from "./quizzes.ts";
import { Jump } from "./variants.ts";

export const DiceMode = z.enum(["fair", "seeded", "manual"]);

const Finish = z.enum(FINISHES);
const place = () => z.int().min(1).max(MAX_PLAYERS).nullable();
const WEEK_SECONDS = 604_800;

export const GameStatus = z.enum(["active", "finished", "abandoned"]);

/** What a new game and a room's deal both take. */
export const tableTerms = {
  variant: z.string().optional().describe("Default `yilan-merdiven`."),
  finish: Finish.optional().describe(
    "With `all`, the game goes on until every pawn has a place. Default `first`.",
  ),
  turnSeconds: z
    .int()
    .min(3)
    .max(WEEK_SECONDS)
    .optional()
    .describe(
      "The time for each roll, after which the server rolls the rest of that turn. When every human still racing has timed out three turns running, the game is abandoned; but a room's game with one human waits for them, with no `deadline`. Not with `manual` dice.",
    ),
};

export const AtQuery = z.strictObject({
  at: count()
    .optional()
    .describe(
      "A move's `seq`, to see the game as it stood after that move; 0 is the start. Default: now.",
    ),
});

export const afterSeq = () =>
  count().optional().describe("Leave out the moves up to this `seq`. Default 0.");

export const Game = z
  .object({
    id: z.string().describe("Whoever has it may read the game."),
    variant: z.string().describe("The variant's id."),
    status: GameStatus.describe(
      "`active` until it is played out (`finished`) or stopped early (`abandoned`).",
    ),
    version: count().describe("Rises with every change, a rename included."),
    players: z
      .array(
        z
          .object({
            seat: seatNumber().describe("Its position in the order of play, counted from 0."),
            name: z.string().describe("The name to show. Default: the seat's colour."),
            unnamed: z
              .boolean()
              .optional()
              .describe(
                "Present, and true, while `name` is only that default. Show the colour in your reader's language.",
              ),
            color: z.enum(COLORS).describe("The pawn's colour, by which a move's `text` names it."),
            type: z.enum(PLAYER_TYPES).describe("The server rolls for a `computer`."),
            start: count().describe("Where its pawn began: `rules.start`, or a head start."),
            position: count().describe("0 is off the board."),
            place: place().describe("Null until it is earned."),
            missesTurn: z.boolean().describe("True until that turn has been skipped."),
            memberId: z
              .string()
              .nullable()
              .describe("Null outside rooms, and for a room's computer."),
            leftAfter: count()
              .nullable()
              .describe(
                "If they left: the game's `moveCount` then. The computer made their later moves.",
              ),
            timeouts: count()
              .optional()
              .describe("The turns running that have been rolled for them. Left out at 0."),
          })
          .openapi("Player"),
      )
      .describe("In seat order."),
    quiz: QuizTerms.nullable().describe("Null with no quiz."),
    question: z
      .object({
        seat: seatNumber().describe("Who is to answer."),
        faces: z.array(count()).describe("The roll that waits for the answer. It cannot change."),
        text: z.string().describe("What is asked."),
        choices: z
          .array(z.string())
          .nullable()
          .describe("Null for a typed answer. Their order tells nothing."),
        numberPad: z
          .object({
            minus: z.boolean().describe("Some answer in the quiz is below zero."),
            decimal: z.boolean().describe("Some answer in the quiz has decimals."),
          })
          .optional()
          .describe("Only if this answer is typed, and all the quiz's typed ones are numbers."),
      })
      .nullable()
      .describe("The question that is open, if one is."),
    currentSeat: seatNumber().nullable().describe("Null once the game is over."),
    round: count().describe("Counted from 1. Once the game is over, the round in which it ended."),
    bonusRolls: count().describe("Earned by the dice so far in this turn."),
    winnerSeat: seatNumber()
      .nullable()
      .describe("First place. With `finish: all`, an active game can have one."),
    finish: Finish.describe(
      "`first` ends the game at the first winner. With `all`, it goes on until every pawn has a place.",
    ),
    turnSeconds: count().nullable().describe("Null with no timer."),
    deadline: z.iso
      .datetime()
      .nullable()
      .describe(
        "When the server will roll for the current seat. Null with no timer, in a paused room, while it waits for a lone player, or once the game is over.",
      ),
    roomId: z
      .string()
      .nullable()
      .describe("Null outside rooms. It is of no use without one of the room's tokens."),
    table: count()
      .nullable()
      .describe(
        "Its number in its room, from 1. Null outside rooms, and in games that an earlier release dealt.",
      ),
    rematchId: z.string().nullable().describe("The id of its rematch. Null until one is made."),
    moveCount: count().describe(
      "The moves so far, take-backs included: the latest move's `seq`, or 0.",
    ),
    dice: z
      .object({
        mode: DiceMode.describe(
          "`fair` dice are random, `seeded` dice repeat, and `manual` dice are real ones that the players throw.",
        ),
        commitment: z
          .string()
          .nullable()
          .describe("The SHA-256 of the secret. Null with manual dice."),
        secret: z
          .string()
          .nullable()
          .describe("Shown only once the game is over. Null with manual dice."),
      })
      .describe("How the dice are thrown, and what is needed to check them."),
    createdAt: z.iso.datetime().describe("When the game was created."),
    updatedAt: z.iso.datetime().describe("When it last changed, a rename included."),
    endedAt: z.iso
      .datetime()
      .nullable()
      .describe("When it was finished or abandoned. Null while it is active."),
  })
  .describe("A game's players, dice and state of play, without its moves.")
  .openapi("Game");

export const Move = z
  .object({
    seq: count().describe("Counted from 1."),
    round: count().describe("The round in which it was made, counted from 1."),
    seat: seatNumber().describe("The seat whose pawn it concerns, counted from 0."),
    faces: z.array(count()).describe("One for each die. Empty on a take-back."),
    from: count().describe("The pawn's square before the move. 0 is off the board."),
    path: z.array(count()).describe("Each square stepped on, before any jump."),
    jumps: z.array(Jump).describe("The snakes and ladders taken, in order."),
    to: count().describe("The pawn's square after the move and any jumps."),
    outcome: z.enum(MOVE_OUTCOMES).describe("`taken-back` is no roll, but the undoing of one."),
    effect: z.enum(EFFECTS).nullable().describe("Of the square where the pawn came to rest."),
    captured: z.array(seatNumber()).describe("The seats that it sent back to the start."),
    skipped: z
      .array(seatNumber())
      .describe(
        "The seats whose missed turns were passed over between this move and the next, in order. Empty on moves that an earlier release stored.",
      ),
    rollAgain: z.boolean().describe("The same seat rolls next, in the same turn."),
    won: z.boolean().describe("True for first place only."),
    place: place().describe("The place that this move earned."),
    takesBack: count().nullable().describe("On a take-back, the `seq` of the roll that it undoes."),
    answer: z
      .object({
        question: z
          .string()
          .nullable()
          .describe("Null for a computer, and where a roll itself timed out."),
        right: z.boolean().describe("A time-out is not."),
        solution: z
          .string()
          .nullable()
          .describe("The first accepted answer. Null where `question` is."),
        explanation: z.string().nullable().describe("Null also where the quiz has none."),
      })
      .nullable()
      .describe("Null unless the roll asked a question. What the player typed is not in it."),
    timedOut: z
      .boolean()
      .describe("It was rolled for an absent player, by the timer or on request."),
    text: z
      .string()
      .describe("What happened and why, by colour and never by name. The wording may change."),
    entropy: z.string().describe("What the request that made this move sent, or empty."),
    at: z.iso.datetime().describe("When the move was made."),
  })
  .openapi("Move");

const update = {
  game: Game,
  moves: z.array(Move).describe("The moves that this call made, computers' included."),
};

export const GameUpdate = z.object(update).openapi("GameUpdate");

export const CreatedGame = z
  .object({
    ...update,
    tokens: z
      .object({
        host: z.string().describe("The host's token, for managing the game."),
        seats: z.array(z.string().nullable()).describe("Null for a computer."),
      })
      .describe("Shown this once, and stored only as hashes."),
  })
  .openapi("CreatedGame");
