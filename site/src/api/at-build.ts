import { answerOf, api, languageQuery } from "./client.ts";
import type { Variant } from "./types.ts";

export async function builtInVariants(): Promise<Variant[]> {
  return (await answerOf(api.GET("/v1/variants", { params: { query: languageQuery() } })))
    .variants as Variant[];
}

export async function defaultVariant(): Promise<Variant> {
  const [first] = await builtInVariants();
  if (!first) throw new Error("The API lists no variant.");
  return first;
}

export const builtInNames = async () =>
  (await builtInVariants()).map(({ id, name }) => ({ id, name }));
