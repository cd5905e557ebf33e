import { z } from "@hono/zod-openapi";
import { DEFAULT_LANGUAGE, languageOf } from "../languages/languages.ts";
import type { Client } from "../load/client.ts";
import { memoize } from "../load/memoize.ts";
import type { ProblemCode } from "../problems.ts";
import type { Voice } from "../services/games/wording.ts";
import { readJson } from "./body.ts";
import { clientOf } from "./client.ts";
import { type HeaderMap, headerOf, isApiPath, type RequestContext } from "./context.ts";
import type { Samples } from "./document/samples.ts";
import { CACHING, entityOf, JSON_TYPE, respond, respondWithEntity } from "./respond.ts";
import { type ParamsIn, paramsIn } from "./schemas/paths.ts";
import { reconnectLater } from "./streams.ts";
import { validated, validatedQuery } from "./validation.ts";
import { lang, names } from "./voice.ts";

type Method = "get" | "post" | "patch" | "delete";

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

/** The usual answer. */
export const json = <Schema extends z.ZodType>(
  description: string,
  schema: Schema,
  example: Content["example"],
) => ({ description, json: { schema, example } });

/** One call: what the reference says of it, and what its input is checked against. */
export interface Contract {
  /** The names in its braces come from `schemas/paths.ts`. */
  route: `${Uppercase<Method>} /${string}`;
  operationId: string;
  tag: "Games" | "Players" | "Rooms" | "Variants" | "Quizzes" | "Odds" | "Server";
  summary: string;
  description: string;
  needsToken?: true;
  /** Its answer has moves, so it takes `names`. */
  givesMoves?: true;
  query?: z.ZodObject;
  /** For the reference only. Handlers read headers themselves. */
  headers?: z.ZodObject;
  body?: Content;
  /** Where it is not the usual limit. */
  maxBodyBytes?: number;
  /** An example of a body that is a file. The handler reads it itself. */
  upload?: string;
  answers: Record<number, Answer>;
  /** Who may keep an answer. By default nobody, but for a game's or a room's own client. */
  caching?: keyof typeof CACHING;
  /** Beyond those that follow from the rest of the contract. */
  problems?: ProblemCode[];
}

export interface Operation extends Contract {
  method: Method;
  path: string;
  params?: z.ZodObject;
  handle(c: RequestContext): Promise<Response>;
}

interface Input<C extends Contract> {
  c: RequestContext;
  client: Client;
  /** The path's ids, the token that came with them, and who sent them. */
  access: ParamsIn<C["route"]> & { client: Client; token: string | undefined };
  params: ParamsIn<C["route"]>;
  query: z.output<C["query"]>;
  voice: Voice;
  body: C["body"] extends Content<infer Schema> ? z.output<Schema> : undefined;
}

type JsonOf<A> = A extends { json: Content<infer Schema> } ? z.output<Schema> : never;

/** Bytes are sent as they are, under the contract's media type. */
type BodyOf<Answers> = JsonOf<Answers[keyof Answers]> | Uint8Array;

/** A body with headers of its own, or with a status that is not its contract's lowest. */
export class Reply<Body> {
  constructor(
    readonly body: Body,
    readonly headers?: HeaderMap,
    readonly status?: number,
  ) {}
}

/** To give nothing is to answer 204. */
type Answering<Answers> =
  | Promise<BodyOf<Answers> | Reply<BodyOf<Answers>> | Response>
  | (204 extends keyof Answers ? Promise<void> : never);

const NOTHING = z.strictObject({});

/**
 * Pairs a contract with its handler. Input is checked here and not by `app.openapi`, whose
 * validators refuse an empty JSON body, pass unknown parameters and answer in plain text.
 */
export function operation<const C extends Contract>(
  contract: C,
  handler: (input: Input<C>) => Answering<C["answers"]>,
): Operation {
  const [verb = "", path = ""] = contract.route.split(" ");
  const method = verb.toLowerCase() as Method;
  const paramsSchema = paramsIn(path);
  const hasWords = isApiPath(path);
  const querySchema = (contract.query ?? NOTHING).extend({
    ...(contract.givesMoves && { names }),
    ...(hasWords && { lang }),
  });
  const takesJson = (method === "post" || method === "patch") && !contract.upload;
  const bodySchema = contract.body?.schema ?? NOTHING;
  const hasEvents = contract.answers[200]?.events !== undefined;
  const send = senderFor(contract);

  async function handle(c: RequestContext): Promise<Response> {
    c.set("route", path);
    const params = paramsSchema && validated(paramsSchema, c.req.param(), "parameter");
    const asked: { lang?: unknown; names?: unknown } = validatedQuery(querySchema, c.req.url);
    const { lang: tag, names: usesNames, ...query } = asked;
    const language = (typeof tag === "string" && languageOf(tag)) || DEFAULT_LANGUAGE;
    if (hasWords) c.get("headers")["Content-Language"] = language;
    const body = takesJson
      ? validated(bodySchema, await readJson(c, contract.maxBodyBytes), "body")
      : undefined;
    const client = clientOf(c);
    const token = /^Bearer +(\S+)$/i.exec(headerOf(c, "authorization") ?? "")?.[1];
    // Spread last, because V8 is thirty times slower to add a field after a spread.
    const access = { client, token, ...params };
    const voice = { language, usesNames: usesNames === true };
    const answering: Promise<unknown> = handler({
      c,
      client,
      access,
      params,
      query,
      voice,
      body,
    } as Input<C>);
    const reply = await (hasEvents
      ? answering.catch((error) => reconnectLater(c, error))
      : answering);
    if (reply instanceof Response) return reply;
    return send(c, reply instanceof Reply ? reply : new Reply(reply));
  }

  return { ...contract, method, path, params: paramsSchema, query: querySchema, handle };
}

function senderFor({ route, answers, caching }: Contract) {
  const [lowest = 200] = Object.keys(answers).map(Number);
  const [media = JSON_TYPE] = Object.keys(answers[lowest]?.media ?? {});
  const type = media.startsWith("text/") ? `${media}; charset=utf-8` : media;
  return (c: RequestContext, { body, headers, status = lowest }: Reply<unknown>): Response => {
    if (!body) return respond(c, 204, null);
    if (caching) c.get("headers")["Cache-Control"] = CACHING[caching];
    if (route.startsWith("GET")) return respondWithEntity(c, keptEntityOf(body), type, headers);
    return respond(c, status, JSON.stringify(body), { "Content-Type": type, ...headers });
  };
}

/** Answers are never mutated, so each is written out and hashed once, however often it is sent. */
const keptEntityOf = memoize((answer: object) =>
  entityOf(answer instanceof Uint8Array ? answer : Buffer.from(JSON.stringify(answer))),
);
