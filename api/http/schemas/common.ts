import { z } from "@hono/zod-openapi";
import { MAX_PLAYERS } from "../../engine/seats.ts";
import { FAULTS, reasonOf } from "../../faults.ts";
import { PROBLEMS, type ProblemCode } from "../../problems.ts";

const FORBIDDEN_IN_TEXT = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u;

/** Text in any script. Its length is in characters, not UTF-16 units. */
export const userText = (maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .refine(
      (text) => !FORBIDDEN_IN_TEXT.test(text),
      "must be one line of well-formed text, with no control character or non-character",
    );

export const visibleText = (maxLength: number) =>
  userText(maxLength)
    .min(1)
    .refine((text) => text === "" || /[^\s\p{Cf}]/u.test(text), "must not be blank");

/** Spaces, marks with no letter, fillers, and the blanks of Braille and of music. */
const SHOWS_NOTHING = /^[\s\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]+$/u;

export const Name = userText(40)
  .min(1)
  .refine((text) => !SHOWS_NOTHING.test(text), "must not be blank");

export const count = () => z.int().min(0);
export const seatNumber = () => count().max(MAX_PLAYERS - 1);
export const playerCount = () => z.int().min(1).max(MAX_PLAYERS);
/** Marked, or a generated client would hold it in a signed 32-bit integer. */
export const seedUsed = () =>
  count()
    .max(2 ** 32 - 1)
    .meta({ format: "int64" });
export const seed = () =>
  seedUsed().optional().describe("Without one, the server picks it and reports it.");
export const chance = () => z.number().describe("From 0 to 1.");

export const ProblemSchema = z
  .object({
    type: z.url().describe("A link to this code's entry on the errors page."),
    title: z.string().describe("A short summary, the same for every error with this `code`."),
    status: z.int().describe("The HTTP status code."),
    detail: z.string().describe("What to do about it. The wording may change."),
    message: z.string().optional().describe("With `lang`: one sentence fit to show a parent."),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]).describe("What programs should test."),
    currentSeat: seatNumber().optional().describe("With `not-your-turn`: whose turn it is."),
    errors: z
      .array(
        z.object({
          detail: z.string().describe("What is wrong. The wording may change."),
          reason: z
            .enum([...new Set(Object.keys(FAULTS).map(reasonOf))])
            .describe("The kind of fault, which programs should test."),
          params: z
            .record(z.string(), z.union([z.number(), z.string(), z.array(z.number())]))
            .optional()
            .describe(
              "The limits and values that a sentence about the fault needs, such as `max`.",
            ),
          message: z
            .string()
            .optional()
            .describe("With `lang`: one sentence fit to show a parent."),
          pointer: z
            .string()
            .optional()
            .describe("A JSON Pointer into the body, as a URI fragment."),
          parameter: z
            .string()
            .optional()
            .describe("The query parameter, path parameter or header at fault."),
          squares: z.array(z.int()).optional().describe("The squares at fault."),
          line: z.int().optional().describe("The line of a board's text, counted from 1."),
        }),
      )
      .optional()
      .describe("Up to 20 separate faults."),
  })
  .describe("An error, as in RFC 9457.")
  .openapi("Problem");

export const Ping = z.strictObject({}).describe("Shows that the stream is alive.").openapi("Ping");
