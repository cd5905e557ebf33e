import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";

interface Schema {
  $ref?: string;
  description?: string;
  properties?: Record<string, Schema>;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

const { schemas } = (
  load(readFileSync("openapi.yaml", "utf8")) as { components: { schemas: Record<string, Schema> } }
).components;

const partsOf = ({ allOf = [], anyOf = [], oneOf = [], items }: Schema): Schema[] => [
  ...allOf,
  ...anyOf,
  ...oneOf,
  ...(items ? [items] : []),
];

function isDescribed(schema: Schema): boolean {
  if (schema.description?.trim()) return true;
  const target = schema.$ref && schemas[schema.$ref.replace("#/components/schemas/", "")];
  return (target ? [target] : partsOf(schema)).some(isDescribed);
}

/** A referenced schema's own properties are listed under its own name. */
const undescribed = (schema: Schema, path: string): string[] => [
  ...Object.entries(schema.properties ?? {}).flatMap(([name, property]) => [
    ...(isDescribed(property) ? [] : [`${path}.${name}`]),
    ...undescribed(property, `${path}.${name}`),
  ]),
  ...partsOf(schema).flatMap((part) => undescribed(part, path)),
];

test("every field in the reference has a description", () => {
  expect(Object.entries(schemas).flatMap(([name, schema]) => undescribed(schema, name))).toEqual(
    [],
  );
});
