import { z } from "@hono/zod-openapi";
import { LANGUAGES } from "../../languages/languages.ts";
import { problem } from "../../problems.ts";
import type { Services } from "../../services/services.ts";
import type { Metrics } from "../metrics.ts";
import { operation } from "../operation.ts";
import { CACHING, type Entity, JSON_TYPE, respond, respondWithEntity, SHARED } from "../respond.ts";

export type DocumentFormat = "yaml" | "json";

const LANGUAGE_LIST = { languages: LANGUAGES.map(({ code, name }) => ({ code, name })) };

const DOCUMENTS = [
  {
    format: "yaml",
    name: "Yaml",
    type: "application/yaml",
    answer: { media: { "application/yaml": () => "openapi: 3.1.0\n" } },
  },
  {
    format: "json",
    name: "Json",
    type: JSON_TYPE,
    answer: {
      json: {
        schema: z.looseObject({ openapi: z.string() }),
        example: () => ({ openapi: "3.1.0" }),
      },
    },
  },
] as const;

export const serverRoutes = (
  { checkHealth }: Services,
  metrics: Metrics | undefined,
  documentAs: (format: DocumentFormat) => Promise<Entity>,
  version: string,
) => [
  operation(
    {
      method: "get",
      path: "/v1/languages",
      operationId: "listLanguages",
      tag: "Server",
      summary: "List the languages",
      description: "What `lang` can be, on any call. The first is the default.",
      answers: {
        200: {
          description: "The languages.",
          json: {
            schema: z
              .object({
                languages: z
                  .array(
                    z.object({
                      code: z.string().describe("For `lang`."),
                      name: z.string().describe("In its own language."),
                    }),
                  )
                  .describe("Every language."),
              })
              .openapi("LanguageList"),
            example: () => LANGUAGE_LIST,
          },
        },
      },
    },
    async () => ({
      status: 200,
      json: LANGUAGE_LIST,
      headers: SHARED,
    }),
  ),

  operation(
    {
      method: "get",
      path: "/healthz",
      operationId: "checkHealth",
      tag: "Server",
      summary: "Check the server",
      description: "Succeeds if the database takes a write.",
      answers: {
        200: {
          description: "All is well.",
          json: {
            schema: z.object({
              status: z.literal("ok").describe("Always `ok`."),
              version: z.string().describe("The server's release."),
            }),
            example: () => ({ status: "ok", version }),
          },
        },
      },
      problems: ["busy"],
    },
    async () => {
      await checkHealth();
      return { status: 200, json: { status: "ok" as const, version } };
    },
  ),

  operation(
    {
      method: "get",
      path: "/metrics",
      operationId: "getMetrics",
      tag: "Server",
      summary: "Get metrics",
      description:
        "For Prometheus, labelled by route. Off unless the server runs with `METRICS=true`.",
      answers: {
        200: {
          description: "The metrics.",
          media: { "text/plain": () => "# TYPE open_streams gauge\nopen_streams 12\n" },
        },
      },
      problems: ["not-found"],
    },
    async ({ c }) => {
      if (!metrics) throw problem("not-found.metrics");
      return respond(c, 200, await metrics.render(), { "Content-Type": metrics.contentType });
    },
  ),

  ...DOCUMENTS.map(({ format, name, type, answer }) =>
    operation(
      {
        method: "get",
        path: `/openapi.${format}`,
        operationId: `getOpenApi${name}`,
        tag: "Server",
        summary: `Get this reference as ${name.toUpperCase()}`,
        description: "The OpenAPI 3.1 document, for generating clients.",
        answers: { 200: { description: "The document.", ...answer } },
      },
      async ({ c }) =>
        respondWithEntity(c, await documentAs(format), type, {
          "Cache-Control": CACHING.revalidated,
        }),
    ),
  ),
];
