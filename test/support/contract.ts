import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { load } from "js-yaml";
import { expect } from "vitest";

export const document = load(readFileSync("openapi.yaml", "utf8"));

export const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
  })),
);

export const resolve = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], document)
    : node;

const ajv = addFormats(new Ajv({ strict: false, allErrors: true }));
const validators = new Map();

/** Clients must ignore unknown fields, but the server must send none that the document leaves out. */
function closed(schema) {
  return JSON.parse(JSON.stringify(schema), (_, node) => {
    if (node?.$ref) return closed(resolve(node));
    return node?.type === "object" && node.properties
      ? { additionalProperties: false, ...node }
      : node;
  });
}

export function expectToMatch(schema, value) {
  const key = JSON.stringify(schema);
  if (!validators.has(key)) validators.set(key, ajv.compile(closed(schema)));
  const validate = validators.get(key);
  expect(validate(value) ? [] : validate.errors).toEqual([]);
}

export const schemaNamed = (name) => ({ $ref: `#/components/schemas/${name}` });

export const responseTo = ({ responses }, status) =>
  responses[status] ?? (status < 202 ? responses["2XX"] : undefined);

const PATH_PATTERNS = operations.map(
  ({ path }) => new RegExp(`^${path.replaceAll(".", "\\.").replace(/\{\w+\}/g, "[^/]+")}$`),
);

/** Holds one answer to openapi.yaml. */
export function checkAnswer(method, url, { status, headers, body }) {
  expect(headers.get("x-request-id")).toMatch(/^[0-9a-f-]{36}$/);
  expect(headers.get("access-control-allow-origin")).toBe("*");
  const { pathname } = new URL(url);
  const operation = operations.find(
    (candidate, index) => candidate.method === method && PATH_PATTERNS[index].test(pathname),
  );
  const type = headers.get("content-type")?.split(";")[0];
  if (!operation) {
    if (pathname.startsWith("/v1") && !["OPTIONS", "HEAD"].includes(method)) {
      expect(type).toBe("application/problem+json");
      expectToMatch(schemaNamed("Problem"), body);
    }
    return;
  }
  const documented = resolve(responseTo(operation, status));
  expect(
    documented,
    `${method} ${pathname} answered ${status}: ${JSON.stringify(body)}`,
  ).toBeDefined();
  expect(Object.keys(documented.content ?? { none: 0 })).toContain(type ?? "none");
  if (type?.endsWith("json")) expectToMatch(documented.content[type].schema, body);
  if (status >= 400) expect(Object.keys(documented.content[type].examples)).toContain(body.code);
  for (const name of Object.keys(documented.headers)) {
    if (name !== "Idempotent-Replayed" && type !== "text/event-stream")
      expect(headers.has(name), name).toBe(true);
  }
}
