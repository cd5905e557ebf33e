import fc from "fast-check";
import { expect, test } from "vitest";
import { operations, resolve } from "../support/contract.ts";

const ODD_TEXT = [
  "",
  " ",
  "\0",
  "\ud800",
  "\uffff",
  "\u202e",
  "%",
  "%zz",
  "'; drop table games; --",
  "<svg>",
  "__proto__",
  "🐍".repeat(41),
  "x".repeat(600),
];
const ODD_NUMBERS = [-1, 0, 1.5, 1e308, -1e308, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 2 ** 53];
const junk = fc.oneof(
  fc.constantFrom(null, true, [], {}, ...ODD_TEXT, ...ODD_NUMBERS),
  fc.jsonValue({ maxDepth: 3 }),
  fc.string({ unit: "binary" }),
);

/** Mostly what the schema asks for, so that junk gets past the first check and deep into the call. */
function valuesFor(reference) {
  const schema = resolve(reference);
  const types = {
    object: () => {
      if (!schema.properties)
        return fc.dictionary(fc.string(), valuesFor(schema.additionalProperties));
      const fields = Object.entries(schema.properties).map(([name, field]) => [
        name,
        valuesFor(field),
      ]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    },
    array: () => fc.array(valuesFor(schema.items), { maxLength: 3 }),
    integer: () =>
      fc.integer({
        min: schema.minimum ?? 0,
        max: Math.min(schema.maximum ?? 12, Math.max(40, schema.minimum ?? 0)),
      }),
    number: () => fc.integer({ min: 1, max: 30 }),
    boolean: fc.boolean,
  };
  const fitting = schema.enum
    ? fc.constantFrom(...schema.enum)
    : (types[schema.type]?.() ?? fc.string({ unit: "grapheme" }));
  return fc.oneof({ arbitrary: fitting, weight: 7 }, { arbitrary: junk, weight: 1 });
}

function bodiesFor({ method, requestBody }) {
  if (method === "GET") return fc.constant(undefined);
  const json = valuesFor(
    Object.values(requestBody?.content ?? {})[0]?.schema ?? { type: "object", properties: {} },
  ).map((value) => JSON.stringify(value));
  const truncated = fc.tuple(json, fc.nat(60)).map(([text, length]) => text.slice(0, length));
  const hostile = fc.constantFrom(
    "[".repeat(30_000) + "]".repeat(30_000),
    `${'{"board":'.repeat(5000)}1${"}".repeat(5000)}`,
    '{"seat":1e999}',
    "9".repeat(70_000),
  );
  return fc.oneof(
    { arbitrary: json, weight: 6 },
    { arbitrary: fc.oneof(truncated, hostile, fc.uint8Array()), weight: 2 },
  );
}

const encoded = (value) =>
  encodeURIComponent(
    (typeof value === "object" ? JSON.stringify(value) : String(value)).toWellFormed(),
  );

/** The client holds each answer to openapi.yaml; this adds that none is a failure of the server's. */
export function fuzzSuite(api) {
  test.each(operations)("$method $path survives hostile input", async (operation) => {
    const parameters = operation.parameters ?? [];
    const values = fc.record(
      Object.fromEntries(parameters.map(({ name, schema }) => [name, valuesFor(schema)])),
      { requiredKeys: [] },
    );
    const types = fc.constantFrom(
      ...Array(6).fill("application/json"),
      "text/plain",
      "multipart/form-data; boundary=x",
    );
    await fc.assert(
      fc.asyncProperty(
        values,
        bodiesFor(operation),
        types,
        fc.nat(3),
        async (given, body, type, oddness) => {
          const game = operation.path.includes("{gameId}") && (await api.newGame());
          const room = operation.path.includes("{roomId}") && (await api.newRoom(1));
          // A stream would never end on a game that is still going.
          if (game && /events|rematch/.test(operation.path)) await game.post("/abandon");
          if (operation.operationId === "followRoom") await room.ask("DELETE", "");
          const real = {
            gameId: game.id,
            variantId: "classic",
            quizId: "none",
            seat: 1,
            roomId: room.id,
            memberId: room.members?.[0].id,
          };
          const within = (place) =>
            parameters
              .filter((parameter) => parameter.in === place && parameter.name in given)
              .map(({ name }) => [name, encoded(given[name])]);
          const path = operation.path.replace(/\{(\w+)\}/g, (_, name) =>
            oddness === 0 && name in given ? `${encoded(given[name])}0` : real[name],
          );
          const query = within("query")
            .map((pair) => pair.join("="))
            .join("&");
          const headers = { "Content-Type": type, ...Object.fromEntries(within("header")) };
          const answer = await api.call(operation.method, `${path}?${query}`, {
            body,
            headers,
            token: game.tokens?.host ?? room.host,
          });
          expect(answer.status, answer.text).toBeLessThan(500);
        },
      ),
      { numRuns: operation.requestBody && operation.operationId !== "generateBoard" ? 150 : 25 },
    );
  });
}
