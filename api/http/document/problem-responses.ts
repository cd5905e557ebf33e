import type { OpenAPIHono } from "@hono/zod-openapi";
import { type Fault, fault } from "../../faults.ts";
import { PROBLEMS, type ProblemCode, problem, refusal } from "../../problems.ts";
import { isApiPath } from "../context.ts";
import type { Operation } from "../operation.ts";
import { PROBLEM_TYPE, problemBody } from "../respond.ts";

type Registry = OpenAPIHono["openAPIRegistry"];

const EXAMPLE_FAULTS: Partial<Record<ProblemCode, Fault>> = {
  "invalid-request": fault("unknown-field", { noun: "parameter" }, { parameter: "player" }),
  "unplayable-variant": fault("jumps-loop", {}, { squares: [3, 9] }),
};

const HEADERS: Record<number, string[]> = {
  401: ["WWW-Authenticate"],
  429: ["Retry-After"],
  503: ["Retry-After"],
};

export const headerRefs = (names: string[]) =>
  Object.fromEntries(
    ["X-Request-Id", ...names].map((name) => [name, { $ref: `#/components/headers/${name}` }]),
  );

function codesOf({ method, path, params, needsToken, problems = [] }: Operation): ProblemCode[] {
  const codes = new Set<ProblemCode>(["invalid-request", "internal", ...problems]);
  if (isApiPath(path)) codes.add("rate-limited").add("busy");
  if (method === "post" || method === "patch")
    codes.add("malformed-request").add("too-large").add("unsupported-media-type");
  if (params) codes.add("not-found");
  if (needsToken) codes.add("unauthorized");
  return [...codes];
}

/** Every error that a call can give, as references to responses shared between calls. */
export function problemResponses(
  registry: Registry,
  operation: Operation,
): Record<number, { $ref: string }> {
  const all = codesOf(operation);
  const statuses = new Set(all.map((code) => PROBLEMS[code].status));
  return Object.fromEntries(
    [...statuses].map((status) => {
      const codes = all.filter((code) => PROBLEMS[code].status === status);
      const name = codes
        .join("-or-")
        .replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase());
      const examples = Object.fromEntries(codes.map((code) => [code, { value: exampleOf(code) }]));
      const { ref } = registry.registerComponent("responses", name, {
        description: codes.map((code) => `\`${code}\`: ${PROBLEMS[code].remedy}`).join("\n\n"),
        headers: headerRefs(HEADERS[status] ?? []),
        content: { [PROBLEM_TYPE]: { schema: { $ref: "#/components/schemas/Problem" }, examples } },
      });
      return [status, ref];
    }),
  );
}

function exampleOf(code: ProblemCode) {
  const example = EXAMPLE_FAULTS[code];
  return problemBody("http://127.0.0.1:3000", example ? refusal(code, [example]) : problem(code));
}
