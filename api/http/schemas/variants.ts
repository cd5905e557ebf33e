import { z } from "@hono/zod-openapi";
import { JUMP_TYPES, MAX_SIZE, MIN_SIZE } from "../../engine/board.ts";
import { BONUS_ROLLS, MAX_SIDES, OVERSHOOTS, THIRD_BONUSES } from "../../engine/rules.ts";
import { count, Name, playerCount, userText } from "./common.ts";

export const VariantParams = z.object({
  variantId: z.string().openapi({
    description: "A built-in variant's id, or one that you stored.",
    example: "yilan-merdiven",
  }),
});

export const boardSize = () => z.int().min(MIN_SIZE).max(MAX_SIZE);

// The engine checks the range of a jump, since its refusals name the squares.
const span = {
  from: z.int().describe("Where it starts: 1 to size − 1. A square starts at most one jump."),
  to: z.int().describe("Where it ends: 0 to size."),
};

export const Jump = z.object({ type: z.enum(JUMP_TYPES), ...span }).openapi("Jump");

const board = (Span: z.ZodType<{ from: number; to: number }>) => ({
  size: boardSize().describe("The number of squares. Default 100."),
  columns: z
    .int()
    .min(1)
    .max(MAX_SIZE)
    .describe("For drawing only. Default: the square root of size, rounded up."),
  ladders: z.array(Span),
  snakes: z.array(Span),
});

export const Board = z.object(board(z.object(span).openapi("Span"))).openapi("Board");

const rules = {
  diceCount: z
    .int()
    .min(1)
    .max(2)
    .pipe(z.literal([1, 2]))
    .describe("Dice thrown per roll. Default 1."),
  sides: z
    .int()
    .min(2)
    .max(MAX_SIDES[1])
    .describe("Faces per die; at most 20 with two dice. Default 6."),
  start: z
    .int()
    .min(0)
    .max(1)
    .pipe(z.literal([0, 1]))
    .describe("Where pawns begin. Default 0, which is off the board."),
  entry: z
    .array(z.int())
    .max(MAX_SIDES[1])
    .describe("If not empty, a pawn on square 0 moves only on these totals."),
  overshoot: z.enum(OVERSHOOTS).describe("What a total past the last square does. Default `stay`."),
  bonusRoll: z.enum(BONUS_ROLLS).describe("What earns another roll. Default `none`."),
  thirdBonus: z
    .enum(THIRD_BONUSES)
    .describe("What a turn's third bonus-earning roll does. Default `none`: no limit."),
  chainJumps: z
    .boolean()
    .describe("Whether a jump that ends on the start of another is followed on. Default false."),
};

export const Variant = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    board: Board,
    rules: z.object(rules).openapi("Rules"),
  })
  .describe("A board and its rules, with every default filled in and jumps sorted by `from`.")
  .openapi("Variant");

const draft = {
  id: z
    .string()
    .nullable()
    .optional()
    .describe("Ignored, so that you can fetch a variant, edit it and post it."),
  name: Name.optional().describe('Default "Custom board".'),
  description: userText(500).optional(),
  board: z
    .strictObject(board(z.strictObject(span)))
    .partial()
    .openapi("BoardDraft"),
  rules: z
    .strictObject(rules)
    .partial()
    .describe("Send `{}` for the defaults.")
    .openapi("RulesDraft"),
};

export const VariantDraft = z.strictObject(draft).openapi("VariantDraft");

export const OddsRequest = z
  .strictObject({ ...draft, players: playerCount().optional().describe("Default 2.") })
  .openapi("OddsRequest");

export const PlayStats = z
  .object({
    variant: z.string(),
    finished: count(),
    faces: z.array(count()).describe("How often each face came up, from face 1."),
    byPlayers: z.array(
      z.object({
        players: playerCount(),
        finished: count(),
        wins: z.array(count()).describe("By seat."),
        meanRounds: z.number(),
      }),
    ),
  })
  .openapi("PlayStats");
