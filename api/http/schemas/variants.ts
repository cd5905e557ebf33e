import { z } from "@hono/zod-openapi";
import {
  EFFECTS,
  JUMP_TYPES,
  MAX_SIZE,
  MAX_TEXT_LENGTH,
  MIN_SIZE,
  type Span,
  type SpecialSquare,
} from "../../engine/board.ts";
import { type Rules as HouseRules, MAX_SIDES, RULES, type Values } from "../../engine/rules.ts";
import { askingBody } from "./asking.ts";
import { count, playerCount, userText, visibleText } from "./common.ts";

export const boardSize = () => z.int().min(MIN_SIZE).max(MAX_SIZE);

// The engine checks the range of a jump, since its refusals name the squares.
const span = {
  from: z.int().describe("Where it starts: 1 to size − 1. A square starts at most one jump."),
  to: z.int().describe("Where it ends: 0 to size."),
};

export const Jump = z
  .object({
    type: z.enum(JUMP_TYPES).describe("A ladder goes up, and a snake goes down."),
    ...span,
  })
  .openapi("Jump");

const special = {
  square: z.int().describe("1 to size, and listed once."),
  text: visibleText(MAX_TEXT_LENGTH)
    .optional()
    .describe("A sum, a question or a forfeit. It changes no rule."),
  effect: z
    .enum(EFFECTS)
    .optional()
    .describe(
      "Applies where a pawn comes to rest after a walk. Not on the last square, nor on one that starts a jump.",
    ),
};

const board = (Span: z.ZodType<Span>, Special: z.ZodType<SpecialSquare>) => ({
  size: boardSize().describe("The number of squares. Default 100."),
  columns: z
    .int()
    .min(1)
    .max(MAX_SIZE)
    .describe("For drawing only. Default: the square root of size, rounded up."),
  ladders: z.array(Span).describe("Jumps up: `to` is above `from`."),
  snakes: z.array(Span).describe("Jumps down: `to` is below `from`."),
  squares: z.array(Special).describe("Each has text, an effect or both. Sorted by `square`."),
});

export const Board = z
  .object(board(z.object(span).openapi("Span"), z.object(special).openapi("SpecialSquare")))
  .describe("The squares, and the ladders and snakes between them.")
  .openapi("Board");

function schemaFor(values: Values<string | number | boolean | number[]>): z.ZodType {
  if (values.kind === "switch") return z.boolean();
  if (values.kind === "number") return z.int().min(values.min).max(values.max);
  if (values.kind === "list") {
    const { min, max } = values;
    return z
      .array(min === undefined || max === undefined ? z.int() : z.int().min(min).max(max))
      .max(MAX_SIDES[1]);
  }
  const choices = values.choices;
  const numbers = choices.filter((choice) => typeof choice === "number");
  return numbers.length > 0
    ? z
        .int()
        .min(Math.min(...numbers))
        .max(Math.max(...numbers))
    : z.enum(choices.map(String));
}

const rules = Object.fromEntries(
  Object.entries(RULES).map(([name, { values, meaning, fallback }]) => {
    const shown = typeof fallback === "string" ? fallback : JSON.stringify(fallback);
    return [name, schemaFor(values).describe(`${meaning} Default \`${shown}\`.`)];
  }),
) as { [Name in keyof HouseRules]: z.ZodType<HouseRules[Name]> };

export const Rules = z
  .object(rules)
  .describe("The house rules, with every default filled in.")
  .openapi("Rules");

export const RulesDraft = z
  .strictObject(rules)
  .partial()
  .describe("Send `{}` for the defaults.")
  .openapi("RulesDraft");

export const Variant = z
  .object({
    id: z.string().describe("Send it as `variant` to play on this board."),
    name: z.string().describe("The name to show."),
    description: z.string().describe("A note about the variant, for people. It may be empty."),
    board: Board,
    rules: Rules,
  })
  .describe("A board and its rules, with every default filled in and jumps sorted by `from`.")
  .openapi("Variant");

const quote = {
  line: z.int().describe("Counted from 1."),
  text: z.string().describe("The sentence, item or row, cut to 200 characters."),
};
const Ignored = z.array(z.object(quote));
const Read = z.array(
  z.object({
    ...quote,
    ...span,
    sure: z
      .boolean()
      .describe(
        "Whether its own words were understood, and its heading was too, or names the kind that all its pairs are.",
      ),
  }),
);
const SizeSource = z.enum(["text", "parameter", "default"]);
const variantName = () => visibleText(40);

/** What a variant's own JSON holds beside its board. */
export const OwnFields = z.object({
  name: variantName().optional().describe("Only from a variant's own JSON."),
  rules: RulesDraft.optional(),
});

export const ParsedBoard = z
  .object({
    board: Board,
    read: Read.describe("Where each jump came from."),
    ignored: Ignored.describe(
      "Each sentence, item or row with a number that was not used, and each column that was not.",
    ),
    sizeSource: SizeSource.describe("Where the number of squares came from."),
    ...OwnFields.shape,
  })
  .openapi("ParsedBoard");

const PASSED_ON = "Not used. It lets a parsed board be sent on as it came.";

const draft = {
  id: z
    .string()
    .nullable()
    .optional()
    .describe("Ignored, so that you can fetch a variant, edit it and post it."),
  // Not `Name`: a stored variant must be accepted again as it is.
  name: variantName().optional().describe('Default "Custom board".'),
  description: userText(500)
    .optional()
    .describe("A note about the variant, for people. It changes no rule."),
  board: z
    .strictObject(board(z.strictObject(span), z.strictObject(special)))
    .partial()
    .describe("A board in which any field may be left out, to take its default.")
    .openapi("BoardDraft"),
  rules: RulesDraft,
  read: Read.optional().describe(PASSED_ON),
  ignored: Ignored.optional().describe(PASSED_ON),
  sizeSource: SizeSource.optional().describe(PASSED_ON),
};

export const VariantDraft = z.strictObject(draft).openapi("VariantDraft");

export const OddsRequest = z
  .strictObject({
    ...draft,
    ...askingBody,
    players: playerCount().optional().describe("Default 2."),
  })
  .openapi("OddsRequest");

export const PlayStats = z
  .object({
    variant: z.string().describe("The variant's id."),
    finished: count().describe("The games counted, at all table sizes."),
    faces: z.array(count()).describe("How often each face came up, from face 1."),
    byPlayers: z
      .array(
        z.object({
          players: playerCount().describe("The number of seats at the table."),
          finished: count().describe("The games counted at this table size."),
          wins: z.array(count()).describe("By seat."),
          meanRounds: z.number().describe("The mean rounds that those games took to win."),
        }),
      )
      .describe("One for each table size played, smallest first."),
  })
  .openapi("PlayStats");
