import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { document, responseTo } from "../support/contract.ts";

const RELEASES = ["1.0.0", "1.0.0-with-rooms", "1.1.0"];
const documentOf = (release) => load(readFileSync(`test/fixtures/openapi-${release}.yaml`, "utf8"));

const inlined = (root, node = root.paths) =>
  JSON.parse(JSON.stringify(node), (_, value) =>
    value?.$ref
      ? inlined(
          root,
          value.$ref
            .split("/")
            .slice(1)
            .reduce((at, key) => at[key], root),
        )
      : value,
  );

const missing = (before = [], after = []) => before.filter((item) => !after.includes(item));

/** What a client of `before` would trip on, if it sends this schema or else reads it. */
function* schemaBreaks(before, after, isSent, at) {
  if (!after) return yield `${at} is gone`;
  const [narrow, wide] = isSent ? [before, after] : [after, before];
  for (const type of missing([narrow.type].flat(), [wide.type].flat())) yield `${at}: type ${type}`;
  if (before.enum && after.enum)
    for (const value of missing(before.enum, after.enum)) yield `${at}: ${value} is gone`;
  for (const name of missing(wide.required, narrow.required))
    yield `${at}.${name} is ${isSent ? "now" : "no longer"} required`;
  for (const limit of isSent ? Object.keys(after) : []) {
    const sign = { min: -1, max: 1 }[limit.slice(0, 3)];
    if (sign && !(sign * after[limit] >= sign * before[limit])) yield `${at}: ${limit} is tighter`;
  }
  for (const [name, field] of Object.entries(before.properties ?? {}))
    yield* schemaBreaks(field, after.properties?.[name], isSent, `${at}.${name}`);
  if (before.items) yield* schemaBreaks(before.items, after.items, isSent, `${at}[]`);
}

function* operationBreaks(before, after, at) {
  if (after?.operationId !== before.operationId) return yield `${at} is gone`;
  const asObject = ({ parameters = [], requestBody, security }) => ({
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: [
      ...parameters.filter(({ required }) => required).map(({ name }) => name),
      ...(requestBody?.required ? ["body"] : []),
      ...security.flatMap(Object.keys),
    ],
  });
  yield* schemaBreaks(asObject(before), asObject(after), true, at);
  for (const [type, { schema }] of Object.entries(before.requestBody?.content ?? {}))
    yield* schemaBreaks(schema, after.requestBody?.content[type]?.schema, true, `${at} body`);
  for (const [status, { content = {}, headers }] of Object.entries(before.responses)) {
    const answer = responseTo(after, status);
    for (const name of missing(Object.keys(headers), Object.keys(answer?.headers ?? {})))
      yield `${at} ${status}: ${name} is gone`;
    for (const [type, { schema, examples = {} }] of Object.entries(content)) {
      const now = answer?.content?.[type];
      // The released document called a stream a string, which promised nothing of its events.
      if (type !== "text/event-stream" || !now)
        yield* schemaBreaks(schema, now?.schema, false, `${at} ${status}`);
      for (const code of missing(Object.keys(examples), Object.keys(now?.examples ?? {})))
        yield `${at} ${status}: ${code} is gone`;
    }
  }
}

const breaksIn = (paths, release = RELEASES[0]) =>
  Object.entries(inlined(documentOf(release))).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) => [
      ...operationBreaks(before, paths[path]?.[method], before.operationId),
    ]),
  );

test.each(RELEASES)("openapi.yaml keeps every promise of %s's document", (release) => {
  expect(breaksIn(inlined(document), release)).toEqual([]);
});

const schemaIn = ({ content }) => content["application/json"].schema;
const game = (paths) => schemaIn(paths["/v1/games/{gameId}"].get.responses[200]);
const request = (paths) => schemaIn(paths["/v1/games"].post.requestBody);
const conflict = (paths) => paths["/v1/games/{gameId}/rolls"].post.responses[409];

test.each([
  ["deleteGame is gone", (paths) => delete paths["/v1/games/{gameId}"].delete],
  ["getGame 200.version is gone", (paths) => delete game(paths).properties.version],
  ["getGame 200.status: abandoned is gone", (paths) => game(paths).properties.status.enum.pop()],
  ["getGame 200.id is no longer required", (paths) => game(paths).required.shift()],
  [
    "createGame body.finish is now required",
    (paths) => Object.assign(request(paths), { required: ["finish"] }),
  ],
  [
    "createGame body.players: maxItems is tighter",
    (paths) => request(paths).properties.players.maxItems--,
  ],
  [
    "roll 409: stale-state is gone",
    (paths) => delete conflict(paths).content["application/problem+json"].examples["stale-state"],
  ],
])("the check notices that %s", (complaint, change) => {
  const paths = inlined(document);
  change(paths);
  expect(breaksIn(paths)).toEqual([complaint]);
});
