import { z } from "@hono/zod-openapi";
import { DEFAULT_LANGUAGE, languageOf } from "../languages/languages.ts";
import { memoize } from "../load/memoize.ts";
import type { ProblemCode } from "../problems.ts";
import type { Voice } from "../services/games/wording.ts";
import { readJson } from "./body.ts";
import { type HeaderMap, isApiPath, type RequestContext } from "./context.ts";
import type { Samples } from "./document/samples.ts";
import { entityOf, JSON_TYPE, respond, respondWithEntity } from "./respond.ts";
import { reconnectLater } from "./streams.ts";
import { queryOf, validated } from "./validation.ts";
import { lang, names } from "./voice.ts";

export interface Content<Schema extends z.ZodType = z.ZodType> {
  schema: Schema;
  example(samples: Samples): unknown;
}

export interface Answer {
  description: string;
  json?: Content;
  /** An event stream: the schema of each event's data, by the event's name. */
  events?: { schemas: Record<string, z.ZodType>; example(samples: Samples): string };
  /** Other media types, each with an example. */
  media?: Record<string, (samples: Samples) => string>;
  headers?: ("ETag" | "Location" | "Idempotent-Replayed")[];
}

/** One call: what the reference says of it, and what its input is checked against. */
export interface Contract {
  method: "get" | "post" | "patch" | "delete";
  path: string;
  operationId: string;
  tag: "Games" | "Players" | "Rooms" | "Variants" | "Quizzes" | "Odds" | "Server";
  summary: string;
  description: string;
  needsToken?: true;
  /** Its answer has moves, so it takes `names`. */
  givesMoves?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** For the reference only. Handlers read headers themselves. */
  headers?: z.ZodObject;
  body?: Content;
  /** Where it is not the usual limit. */
  maxBodyBytes?: number;
  /** An example of a body that is a file. The handler reads it itself. */
  upload?: string;
  answers: Record<number, Answer>;
  /** Beyond those that follow from the rest of the contract. */
  problems?: ProblemCode[];
}

interface Input<C extends Contract> {
  c: RequestContext;
  params: z.output<C["params"]>;
  query: z.output<C["query"]>;
  voice: Voice;
  body: C["body"] extends Content<infer Schema> ? z.output<Schema> : undefined;
}

type JsonReply<A> = A extends { json: Content<infer Schema> }
  ? { json: z.output<Schema>; headers?: HeaderMap }
  : never;

export interface Operation {
  contract: Contract;
  handle(c: RequestContext): Promise<Response>;
}

const NOTHING = z.strictObject({});

/**
 * Pairs a contract with its handler. Input is checked here and not by `app.openapi`, whose
 * validators refuse an empty JSON body, pass unknown parameters and answer in plain text.
 */
export function operation<const C extends Contract, Status extends keyof C["answers"] & number>(
  contract: C,
  handler: (
    input: Input<C>,
  ) => Promise<({ status: Status } & JsonReply<C["answers"][Status]>) | Response>,
): Operation {
  const { method, path, params, body, upload, givesMoves } = contract;
  const hasWords = isApiPath(path);
  const query = (contract.query ?? NOTHING).extend({
    ...(givesMoves && { names }),
    ...(hasWords && { lang }),
  });
  const takesJson = (method === "post" || method === "patch") && !upload;
  const hasEvents = contract.answers[200]?.events !== undefined;
  return {
    contract: { ...contract, query },
    async handle(c) {
      c.set("route", path);
      const checkedParams = params && validated(params, c.req.param(), "parameter");
      const asked: { lang?: unknown; names?: unknown } = validated(
        query,
        queryOf(c.req.url, query),
        "parameter",
      );
      const { lang: tag, names: usesNames, ...ownQuery } = asked;
      const language = (typeof tag === "string" && languageOf(tag)) || DEFAULT_LANGUAGE;
      if (hasWords) c.get("headers")["Content-Language"] = language;
      const input = {
        c,
        params: checkedParams,
        query: ownQuery,
        voice: { language, usesNames: usesNames === true },
        body: takesJson
          ? validated(body?.schema ?? NOTHING, await readJson(c, contract.maxBodyBytes), "body")
          : undefined,
      };
      const answering = handler(input as Input<C>);
      const reply = await (hasEvents
        ? answering.catch((error) => reconnectLater(c, error))
        : answering);
      if (reply instanceof Response) return reply;
      const { status, json, headers } = reply as {
        status: number;
        json: object;
        headers?: HeaderMap;
      };
      if (method !== "get")
        return respond(c, status, JSON.stringify(json), { "Content-Type": JSON_TYPE, ...headers });
      return respondWithEntity(c, keptEntityOf(json), JSON_TYPE, headers);
    },
  };
}

/** Answers are never mutated, so each is written out and hashed once, however often it is sent. */
export const keptEntityOf = memoize((answer: object) =>
  entityOf(answer instanceof Uint8Array ? answer : Buffer.from(JSON.stringify(answer))),
);
