import { OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import { dump } from "js-yaml";
import type { Answer, Content, Operation } from "../operation.ts";
import { JSON_TYPE } from "../respond.ts";
import { ProblemSchema } from "../schemas/common.ts";
import { EVENT_STREAM_TYPE } from "../streams.ts";
import { INTRODUCTION, TAGS } from "./introduction.ts";
import { headerRefs, problemResponses } from "./problem-responses.ts";
import { createSamples, type Samples } from "./samples.ts";

const HEADERS = {
  "X-Request-Id": "Names this request in the server's log.",
  ETag: "Send it as `If-None-Match` to get 304 if nothing has changed.",
  Location: "Where to get it.",
  "Idempotent-Replayed": "`true` if this is the stored answer to an earlier request.",
  "Retry-After": "The seconds to wait.",
  "WWW-Authenticate": "The `Bearer` challenge.",
};

/** The OpenAPI document of these calls, as YAML and as JSON. */
export async function documentOf(
  operations: Operation[],
  version: string,
  url = "/",
): Promise<{ yaml: Buffer; json: Buffer }> {
  const app = new OpenAPIHono();
  const registry = app.openAPIRegistry;
  const samples = await createSamples();
  registry.register("Problem", ProblemSchema);
  registry.registerComponent("securitySchemes", "token", {
    type: "http",
    scheme: "bearer",
    description: "The host's token for this game or room, or a seat's, or a member's.",
  });
  for (const [name, description] of Object.entries(HEADERS)) {
    registry.registerComponent("headers", name, { description, schema: { type: "string" } });
  }
  for (const operation of operations) {
    const { method, path, operationId, summary, description, params, query, headers } = operation;
    registry.registerPath({
      method,
      path,
      operationId,
      tags: [operation.tag],
      summary,
      description,
      security: operation.needsToken ? [{ token: [] }] : [],
      request: { params, query, headers, body: requestBodyOf(operation, samples) },
      responses: { ...answersOf(operation, samples), ...problemResponses(registry, operation) },
    });
  }
  const document = app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "Snakes and Ladders API", version, description: INTRODUCTION },
    servers: [{ url, description: "The server that serves this document." }],
    tags: TAGS,
  });
  const json = JSON.stringify(document, withoutNoise);
  const yaml = dump(JSON.parse(json), { lineWidth: -1, quoteStyle: "double" });
  return { json: Buffer.from(json), yaml: Buffer.from(yaml) };
}

/** Zod bounds every integer by 2^53, and describes a parameter both in its schema and beside it. */
function withoutNoise(key: string, value: unknown): unknown {
  if (typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER) return undefined;
  if (key !== "parameters" || !Array.isArray(value)) return value;
  return value.map((parameter: { schema: object }) => ({
    ...parameter,
    schema: { ...parameter.schema, description: undefined },
  }));
}

const jsonContent = ({ schema, example }: Content, samples: Samples) => ({
  [JSON_TYPE]: { schema, example: example(samples) },
});

/** OpenAPI 3.1 has no word for events. Generators take the schema for that of each event's data. */
const eventContent = ({ schemas, example }: NonNullable<Answer["events"]>, samples: Samples) => ({
  [EVENT_STREAM_TYPE]: {
    schema: z.union(Object.values(schemas)).meta({ "x-event-names": Object.keys(schemas) }),
    "x-transcript": example(samples),
  },
});

function requestBodyOf(
  { body, upload }: Operation,
  samples: Samples,
): NonNullable<RouteConfig["request"]>["body"] {
  if (upload)
    return { required: true, content: { "text/plain": { schema: z.string(), example: upload } } };
  return (
    body && { required: !body.schema.safeParse({}).success, content: jsonContent(body, samples) }
  );
}

/** Generators for Java expect one success. Where two statuses have one shape, they are described as one. */
function withOneSuccess(answers: Operation["answers"]): Record<string, Answer> {
  const { 200: known, 201: created, ...others } = answers;
  if (!known || !created || known.json?.schema !== created.json?.schema) return answers;
  const description = `201: ${created.description} 200: ${known.description}`;
  return { "2XX": { ...created, description }, ...others };
}

function answersOf({ method, answers }: Operation, samples: Samples): RouteConfig["responses"] {
  const hasEtag = ({ json, media = {}, headers }: Answer) =>
    method === "get" &&
    (json ||
      headers?.includes("ETag") ||
      Object.keys(media).some((type) => !type.startsWith("text/")));
  const responses: RouteConfig["responses"] = {};
  for (const [status, answer] of Object.entries(withOneSuccess(answers))) {
    const { description, json, events, media = {}, headers = [] } = answer;
    const content = {
      ...(json && jsonContent(json, samples)),
      ...(events && eventContent(events, samples)),
      ...Object.fromEntries(
        Object.entries(media).map(([type, example]) => [
          type,
          {
            schema: type === "image/png" ? z.string().meta({ format: "binary" }) : z.string(),
            example: example(samples),
          },
        ]),
      ),
    };
    responses[status] = {
      description,
      headers: headerRefs(hasEtag(answer) ? ["ETag"] : headers),
      ...(Object.keys(content).length > 0 && { content }),
    };
    if (hasEtag(answer))
      responses[304] = {
        description: "Unchanged since the `ETag` that you sent.",
        headers: headerRefs(["ETag"]),
      };
  }
  return responses;
}
