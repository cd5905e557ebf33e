import type { Variant } from "../engine/variant.ts";
import type { Words } from "./words.ts";

const BUILT_IN = ["yilan-merdiven", "classic", "chutes-and-ladders"] as const;

/** A built-in variant's description is ours to translate. Any other is a user's. */
export function descriptionOf(
  t: Words,
  { id, description }: Pick<Variant, "id" | "description">,
): string {
  const builtIn = BUILT_IN.find((known) => known === id);
  return builtIn ? t(`variant.${builtIn}`) : description;
}
