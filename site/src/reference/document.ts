import { load } from "js-yaml";
import text from "../../../openapi.yaml?raw";
import { pageAt } from "../views/links.ts";

/** The parts of OpenAPI that our document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  example?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  "x-event-names"?: string[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

interface Media {
  schema: Schema;
  example?: unknown;
  examples?: Record<string, { value: { title: string } }>;
  "x-transcript"?: string;
}

interface Response {
  $ref?: string;
  description: string;
  headers: Record<string, unknown>;
  content?: Record<string, Media>;
}

interface PathItem {
  operationId: string;
  tags: string[];
  summary: string;
  description: string;
  security: unknown[];
  parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  requestBody?: { required?: boolean; content: Record<string, Media> };
  responses: Record<string, Response>;
}

export const document = load(text) as {
  info: { description: string };
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, PathItem>>;
  components: Record<string, Record<string, object>>;
};

/** What a node refers to, with whatever it says for itself. */
export function resolved<Node extends { $ref?: string }>(node: Node): Node {
  const [, , kind = "", name = ""] = node.$ref?.split("/") ?? [];
  return { ...document.components[kind]?.[name], ...node };
}

export const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, item]) => {
    const slug = item.operationId.toLowerCase();
    const href = pageAt(`reference/operations/${slug}/`);
    return { ...item, method: method.toUpperCase(), path, slug, href };
  }),
);

export const tags = document.tags.map((tag) => {
  const slug = tag.name.toLowerCase();
  const its = operations.filter(({ tags }) => tags.includes(tag.name));
  return { ...tag, slug, href: pageAt(`reference/operations/tags/${slug}/`), operations: its };
});

export type Operation = (typeof operations)[number];
export type Tag = (typeof tags)[number];
