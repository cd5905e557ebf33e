import { z } from "@hono/zod-openapi";
import { LANGUAGES } from "../../languages/languages.ts";
import { problem } from "../../problems.ts";
import type { Services } from "../../services/services.ts";
import type { Metrics } from "../metrics.ts";
import { json, operation } from "../operation.ts";
import { respond } from "../respond.ts";

export type DocumentFormat = "yaml" | "json";

const LANGUAGE_LIST = { languages: LANGUAGES.map(({ code, name }) => ({ code, name })) };

const DOCUMENT = "The document.";
const DOCUMENTS = [
  {
    format: "yaml",
    name: "Yaml",
    answer: { description: DOCUMENT, media: { "application/yaml": () => "openapi: 3.1.0\n" } },
  },
  {
    format: "json",
    name: "Json",
    answer: json(DOCUMENT, z.looseObject({ openapi: z.string() }), () => ({ openapi: "3.1.0" })),
  },
] as const;

export const serverRoutes = (
  { checkHealth }: Services,
  metrics: Metrics | undefined,
  documentAs: (format: DocumentFormat) => Promise<Uint8Array>,
  version: string,
) => [
  operation(
    {
      route: "GET /v1/languages",
      operationId: "listLanguages",
      tag: "Server",
      summary: "List the languages",
      description: "What `lang` can be, on any call. The first is the default.",
      answers: {
        200: json(
          "The languages.",
          z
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
          () => LANGUAGE_LIST,
        ),
      },
      caching: "shared",
    },
    async () => LANGUAGE_LIST,
  ),

  operation(
    {
      route: "GET /healthz",
      operationId: "checkHealth",
      tag: "Server",
      summary: "Check the server",
      description: "Succeeds if the database takes a write.",
      answers: {
        200: json(
          "All is well.",
          z.object({
            status: z.literal("ok").describe("Always `ok`."),
            version: z.string().describe("The server's release."),
          }),
          () => ({ status: "ok", version }),
        ),
      },
      problems: ["busy"],
    },
    async () => {
      await checkHealth();
      return { status: "ok" as const, version };
    },
  ),

  operation(
    {
      route: "GET /metrics",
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

  ...DOCUMENTS.map(({ format, name, answer }) =>
    operation(
      {
        route: `GET /openapi.${format}`,
        operationId: `getOpenApi${name}`,
        tag: "Server",
        summary: `Get this reference as ${name.toUpperCase()}`,
        description: "The OpenAPI 3.1 document, for generating clients.",
        answers: { 200: answer },
        caching: "revalidated",
      },
      () => documentAs(format),
    ),
  ),
];
