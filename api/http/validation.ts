import { z } from "@hono/zod-openapi";
import { type Fault, invalid, refusal } from "../problems.ts";

type Source = "body" | "parameter";

const TYPE_NAMES: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

export function validated<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  source: Source,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  // Asked for only now, because any option slows every parse.
  const issues = schema.safeParse(input, { reportInput: true }).error?.issues ?? [];
  throw refusal(
    "invalid-request",
    issues.flatMap((issue) => faultsOf(issue, source)),
  );
}

/** Only plain digits count: `Number` would also take "", "1e3" and "0x10". */
export const numberIn = (text: string) => (/^-?\d+$/.test(text) ? Number(text) : text);

/** A query holds only text, so each value is read as the type that its schema wants. */
function readAs(schema: unknown, text: string): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return readAs(schema.unwrap(), text);
  if (schema instanceof z.ZodBoolean && /^(true|false)$/.test(text)) return text === "true";
  return schema instanceof z.ZodNumber ? numberIn(text) : text;
}

export function queryOf(url: string, { shape }: z.ZodObject): Record<string, unknown> {
  const start = url.indexOf("?");
  if (start < 0) return {};
  const query = new Map<string, unknown>();
  for (const [name, value] of new URLSearchParams(url.slice(start))) {
    if (query.has(name))
      throw invalid({
        reason: "conflicting-fields",
        parameter: shortened(name),
        detail: `${shortened(name)} is given twice. Give it once.`,
      });
    query.set(name, readAs(shape[name], value));
  }
  return Object.fromEntries(query);
}

function faultsOf(issue: z.core.$ZodIssue, source: Source): Fault[] {
  const reason = issue.code === "unrecognized_keys" ? "unknown-field" : "bad-value";
  const params = limitOf(issue);
  const fault = (path: PropertyKey[], complaint: string): Fault => {
    const steps = path.map((step) => shortened(String(step)));
    const name = steps.join(".").replace(/\.(\d+)(?=\.|$)/g, "[$1]");
    const detail = `${path.length > 0 ? name : "The body"} ${complaint}.`;
    if (source === "parameter") return { detail, reason, params, parameter: name };
    const pointer = steps.map(
      (step) => `/${encodeURIComponent(step.replaceAll("~", "~0").replaceAll("/", "~1"))}`,
    );
    return { detail, reason, params, pointer: `#${pointer.join("")}` };
  };
  if (issue.code !== "unrecognized_keys") return [fault(issue.path, complaintOf(issue))];
  const kind = source === "parameter" ? "parameter" : "field";
  return issue.keys.map((key) =>
    fault([...issue.path, key], `is not a known ${kind}. Check its spelling, or leave it out`),
  );
}

function limitOf(issue: z.core.$ZodIssue): Fault["params"] {
  if (issue.code === "too_small") return { min: Number(issue.minimum) };
  return issue.code === "too_big" ? { max: Number(issue.maximum) } : undefined;
}

function complaintOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type": {
      const type = TYPE_NAMES[issue.expected] ?? issue.expected;
      return issue.input === undefined ? `is required, as ${type}` : `must be ${type}`;
    }
    case "invalid_value":
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`;
    case "too_small":
      return bound(issue.origin, "least", issue.minimum);
    case "too_big":
      return bound(issue.origin, "most", issue.maximum);
    default:
      return issue.message;
  }
}

function bound(origin: string, side: "least" | "most", limit: number | bigint): string {
  const unit = { string: "character", array: "item" }[origin];
  return unit
    ? `must have at ${side} ${limit} ${unit}${limit === 1 ? "" : "s"}`
    : `must be at ${side} ${limit}`;
}

/** A name that the client made up can be any length, and need not be well-formed. */
const shortened = (name: string) => name.slice(0, 60).toWellFormed();
