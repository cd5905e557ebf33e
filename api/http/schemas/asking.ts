import { z } from "@hono/zod-openapi";
import { ASKS, type Ask, askingOf, DEFAULT_ASKING } from "../../engine/asking.ts";
import { pawnsInteract } from "../../engine/rules.ts";
import type { Variant } from "../../engine/variant.ts";
import { invalid } from "../../problems.ts";

export const ask = () =>
  z
    .enum(ASKS)
    .describe(
      "When a question comes: at a ladder's foot or a snake's head, or at every roll that would walk.",
    );

export const accuracy = () => z.int().min(1).max(100);

const DEFAULTS = `With only one of \`ask\` and \`accuracy\`, the other is \`${DEFAULT_ASKING.ask}\` or ${DEFAULT_ASKING.accuracy}.`;
const PER_CENT = "(100|[1-9]\\d?)";

export const askingBody = {
  ask: ask().optional(),
  accuracy: accuracy().optional().describe(`The per cent of answers that are right. ${DEFAULTS}`),
};

export const askingQuery = {
  ask: ask().optional(),
  accuracy: z
    .string()
    .regex(
      new RegExp(`^${PER_CENT}(, ?${PER_CENT}){0,7}$`),
      "must be a whole number from 1 to 100, or one for each seat, such as 90,60",
    )
    .optional()
    .describe(
      `The per cent of answers that are right. Without captures it may list one for each seat, as in \`90,60\`, and \`solo\` is then the first seat's. ${DEFAULTS}`,
    ),
};

/** The variant, as it is played with the questions that a query asks for. */
export function asAskedIn(
  query: { ask?: Ask; accuracy?: string; players: number },
  variant: Variant,
): Variant {
  const bySeat = query.accuracy?.split(",").map(Number) ?? [];
  const asking = askingOf({ ask: query.ask, accuracy: bySeat[0] });
  if (!asking) return variant;
  if (bySeat.length < 2) return { ...variant, asking };
  const where = { parameter: "accuracy" };
  if (bySeat.length !== query.players)
    throw invalid("bad-value.seats", { players: query.players }, where);
  if (pawnsInteract(variant.rules, query.players)) throw invalid("bad-value.uneven", {}, where);
  return { ...variant, asking: { ...asking, bySeat } };
}
