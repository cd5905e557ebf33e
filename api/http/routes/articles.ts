import { z } from "@hono/zod-openapi";
import { SECTION_IDS } from "../../article/section.ts";
import type { Services } from "../../services/services.ts";
import { clientOf } from "../client.ts";
import { keptEntityOf, operation } from "../operation.ts";
import { respondWithEntity, SHARED } from "../respond.ts";
import { VariantParams } from "../schemas/variants.ts";

const OF_VARIANT = { method: "get", tag: "Variants", params: VariantParams } as const;

const Article = z
  .object({
    variant: z.string().describe("The variant's id."),
    title: z.string().describe("The variant's name."),
    sections: z
      .array(
        z.object({
          id: z.enum(SECTION_IDS).describe("The same in every language."),
          heading: z.string().describe("Its heading."),
          paragraphs: z.array(z.string()).describe("Plain text. Escape it for HTML."),
          table: z
            .object({
              columns: z.array(z.string()).describe("The headings."),
              rows: z.array(z.array(z.string())).describe("A cell for each column."),
            })
            .nullable()
            .describe("It follows the paragraphs."),
        }),
      )
      .describe("In the order to read them."),
  })
  .openapi("Article");

export const articleRoutes = ({ articles }: Services) => [
  operation(
    {
      ...OF_VARIANT,
      path: "/v1/variants/{variantId}/article",
      operationId: "getArticle",
      summary: "Get a board's article",
      description:
        "How to play it, what is on it, its odds and what a child can practise, in plain words. Examples are worked on its own squares. Odds that are over the work budget are said to be missing. The wording may change.",
      answers: {
        200: {
          description: "The article.",
          json: { schema: Article, example: ({ article }) => article },
        },
      },
    },
    async ({ c, params, voice }) => ({
      status: 200,
      json: await articles.get(clientOf(c), params.variantId, voice.language),
      headers: SHARED,
    }),
  ),

  operation(
    {
      ...OF_VARIANT,
      path: "/v1/variants/{variantId}/article.md",
      operationId: "getArticleMarkdown",
      summary: "Get a board's article as Markdown",
      description: "The same, with GitHub's tables. A name or a square's text is escaped.",
      answers: {
        200: {
          description: "The article.",
          headers: ["ETag"],
          media: { "text/markdown": ({ markdown }) => markdown },
        },
      },
    },
    async ({ c, params, voice }) => {
      const article = await articles.get(clientOf(c), params.variantId, voice.language);
      const entity = keptEntityOf(articles.inMarkdown(article));
      return respondWithEntity(c, entity, "text/markdown; charset=utf-8", SHARED);
    },
  ),
];
