import { z } from "@hono/zod-openapi";
import { SECTION_IDS } from "../../article/section.ts";
import type { Services } from "../../services/services.ts";
import { json, operation } from "../operation.ts";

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
      route: "GET /v1/variants/{variantId}/article",
      operationId: "getArticle",
      tag: "Variants",
      summary: "Get a board's article",
      description:
        "How to play it, what is on it, its odds and what a child can practise, in plain words. Examples are worked on its own squares. Odds that are over the work budget are said to be missing. The wording may change.",
      answers: { 200: json("The article.", Article, ({ article }) => article) },
      caching: "shared",
    },
    ({ client, params, voice }) => articles.get(client, params.variantId, voice.language),
  ),

  operation(
    {
      route: "GET /v1/variants/{variantId}/article.md",
      operationId: "getArticleMarkdown",
      tag: "Variants",
      summary: "Get a board's article as Markdown",
      description: "The same, with GitHub's tables. A name or a square's text is escaped.",
      answers: {
        200: {
          description: "The article.",
          headers: ["ETag"],
          media: { "text/markdown": ({ markdown }) => markdown },
        },
      },
      caching: "shared",
    },
    async ({ client, params, voice }) =>
      articles.inMarkdown(await articles.get(client, params.variantId, voice.language)),
  ),
];
