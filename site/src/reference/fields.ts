import { resolved, type Schema } from "./document.ts";

export interface Field {
  name: string;
  /** Its type and its limits, in words. */
  facts: string;
  /** In Markdown. */
  description: string;
  fields: Field[];
}

function range(least: number | undefined, most: number | undefined, unit = ""): string {
  const [from, to] = [least, most].map((bound) => bound?.toLocaleString("en"));
  if (from && to) return `${from} to ${to}${unit}`;
  if (to) return `up to ${to}${unit}`;
  return least ? `at least ${from}${unit}` : "";
}

function typeOf({ type = "any", items }: Schema): string {
  const inner = items && typeOf(resolved(items)).replace(/\w+/, "$&s");
  return [type].flat().join(" or ").replace("array", `list of ${inner}`);
}

const asCode = (value: unknown) => `\`${JSON.stringify(value)}\``;

export function fieldOf(name: string, node: Schema, isRequired: boolean): Field {
  const schema = resolved(node);
  const item = schema.items ? resolved(schema.items) : schema;
  const facts = [
    typeOf(schema),
    item.format,
    range(schema.minItems, schema.maxItems, " items"),
    range(item.minimum, item.maximum, schema.items && " each"),
    range(item.minLength, item.maxLength, " characters"),
    isRequired ? "" : "optional",
  ];
  const sentences = [
    schema.description ?? item.description,
    item.enum && `${item.enum.length > 1 ? "One of" : "Only"} ${item.enum.map(asCode).join(", ")}.`,
    schema.default !== undefined && `Default: ${asCode(schema.default)}.`,
  ];
  return {
    name,
    facts: facts.filter(Boolean).join(", "),
    description: sentences.filter(Boolean).join(" "),
    fields: fieldsOf(item),
  };
}

/** An object's properties, or a stream's events. */
export function fieldsOf(node: Schema): Field[] {
  const { properties = {}, required = [], anyOf = [], "x-event-names": events } = resolved(node);
  if (events) return anyOf.map((data, index) => fieldOf(`event: ${events[index]}`, data, true));
  return Object.entries(properties).map(([name, schema]) =>
    fieldOf(name, schema, required.includes(name)),
  );
}
