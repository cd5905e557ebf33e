import { z } from "@hono/zod-openapi";
import { type Facts, type Fault, fault, type Where } from "../faults.ts";
import { invalid, refusal } from "../problems.ts";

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

export function validatedQuery(schema: z.ZodObject, url: string) {
  const start = url.indexOf("?");
  const query = new Map<string, unknown>();
  for (const [name, value] of start < 0 ? [] : new URLSearchParams(url.slice(start))) {
    if (query.has(name)) throw invalid("conflicting-fields", {}, { parameter: shortened(name) });
    query.set(name, readAs(schema.shape[name], value));
  }
  return validated(schema, Object.fromEntries(query), "parameter");
}

function faultsOf(issue: z.core.$ZodIssue, source: Source): Fault[] {
  function placeOf(path: PropertyKey[]): Where {
    const steps = path.map((step) => shortened(String(step)));
    if (source === "parameter") return { parameter: steps.join(".") };
    const escaped = steps.map((step) =>
      encodeURIComponent(step.replaceAll("~", "~0").replaceAll("/", "~1")),
    );
    return { pointer: ["#", ...escaped].join("/") };
  }
  if (issue.code !== "unrecognized_keys")
    return [
      fault("bad-value", { ...limitOf(issue), rule: ruleBroken(issue) }, placeOf(issue.path)),
    ];
  const noun = source === "parameter" ? "parameter" : "field";
  return issue.keys.map((key) => fault("unknown-field", { noun }, placeOf([...issue.path, key])));
}

function limitOf(issue: z.core.$ZodIssue): Facts | undefined {
  if (issue.code === "too_small") return { min: Number(issue.minimum) };
  return issue.code === "too_big" ? { max: Number(issue.maximum) } : undefined;
}

function ruleBroken(issue: z.core.$ZodIssue): string {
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
