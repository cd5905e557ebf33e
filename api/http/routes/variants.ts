import { z } from "@hono/zod-openapi";
import type { Variant as StoredVariant } from "../../engine/variant.ts";
import { wordsIn } from "../../languages/catalogues.ts";
import { builtInVariants, translated } from "../../languages/variants.ts";
import type { Services } from "../../services/services.ts";
import { readUpload } from "../body.ts";
import { json, operation, Reply } from "../operation.ts";
import {
  boardSize,
  OwnFields,
  ParsedBoard,
  PlayStats,
  Variant,
  VariantDraft,
} from "../schemas/variants.ts";
import { validated } from "../validation.ts";
import { oncePerVoice } from "../voice.ts";

const described = oncePerVoice((variant: StoredVariant, { language }) =>
  translated(wordsIn(language), variant),
);

export const variantRoutes = ({ variants, parseBoard }: Services) => [
  operation(
    {
      route: "GET /v1/variants",
      operationId: "listVariants",
      tag: "Variants",
      summary: "List the built-in variants",
      description: "The first is the default. Stored variants are never listed.",
      answers: {
        200: json(
          "The built-in variants.",
          z.object({ variants: z.array(Variant) }).openapi("VariantList"),
          () => ({ variants: builtInVariants(wordsIn()).slice(0, 1) }),
        ),
      },
      caching: "shared",
    },
    async ({ voice }) => ({ variants: builtInVariants(wordsIn(voice.language)) }),
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}",
      operationId: "getVariant",
      tag: "Variants",
      summary: "Get a variant",
      description: "A board and its rules. Variants never change.",
      answers: { 200: json("The variant.", Variant, ({ variant }) => variant) },
      caching: "shared",
    },
    async ({ params, voice }) => described((await variants.get(params.variantId)).variant, voice),
  ),

  operation(
    {
      route: "POST /v1/variants",
      operationId: "createVariant",
      tag: "Variants",
      summary: "Store a variant",
      description:
        "A stored variant works wherever a built-in one does. Its id is a hash of its name, description, board and rules, so posting it again gives the same id. One that cannot be played out is refused, naming the squares at fault.",
      body: { schema: VariantDraft, example: ({ draft }) => draft },
      answers: {
        201: {
          ...json("The new variant.", Variant, ({ variant }) => variant),
          headers: ["Location"],
        },
        200: {
          ...json("It was already stored.", Variant, ({ variant }) => variant),
          headers: ["Location"],
        },
      },
      problems: ["unplayable-variant"],
    },
    async ({ client, body }) => {
      const { variant, isNew } = await variants.create(client, body);
      return new Reply(variant, { Location: `/v1/variants/${variant.id}` }, isNew ? 201 : 200);
    },
  ),

  operation(
    {
      route: "POST /v1/boards/parse",
      operationId: "parseBoard",
      tag: "Variants",
      summary: "Read a board from text",
      description:
        "Takes CSV, lists, arrows, sentences, tables, JSON, YAML, XML and simple program text, under any content type, and stores nothing. With no `charset`, it may be UTF-8, UTF-16, Windows-1252 or Windows-1254. A sentence gives a jump only if it is about a snake or a ladder. Every number in the text is either used or listed in `ignored`, and a jump among words that were not understood is marked as not `sure`. Direction tells a snake from a ladder. If a label contradicts it, or numbers could be read two ways, the refusal names the line.",
      query: z.strictObject({
        size: boardSize()
          .optional()
          .describe(
            "The number of squares, for a text that gives none. With neither, it is 100. Two that differ are refused.",
          ),
      }),
      upload: "2-4 players\nsize: 12\nLadders: 2 -> 7\nSnakes: 10 -> 3\n",
      answers: {
        200: json("The board.", ParsedBoard, ({ variant }) => ({
          board: variant.board,
          read: [
            { line: 3, text: "Ladders: 2 -> 7", from: 2, to: 7, sure: true },
            { line: 4, text: "Snakes: 10 -> 3", from: 10, to: 3, sure: true },
          ],
          ignored: [{ line: 1, text: "2-4 players" }],
          sizeSource: "text" as const,
        })),
      },
    },
    async ({ c, client, query }) => {
      const { name, rules, ...parsed } = await parseBoard(client, await readUpload(c), query.size);
      return { ...parsed, ...validated(OwnFields, { name, rules }, "body") };
    },
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}/play-stats",
      operationId: "getPlayStats",
      tag: "Odds",
      summary: "Get the results of real games",
      description:
        "What happened in this server's finished games with `fair` dice, and no head start or quiz, to hold against the theory. A game still counts after it is deleted.",
      answers: {
        200: json("The counts so far.", PlayStats, ({ variant }) => ({
          variant: variant.id,
          finished: 40,
          faces: [41, 38, 36, 43, 39, 42],
          byPlayers: [{ players: 2, finished: 40, wins: [24, 16], meanRounds: 3.3 }],
        })),
      },
      caching: "revalidated",
    },
    ({ params }) => variants.playStats(params.variantId),
  ),
];
