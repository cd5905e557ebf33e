import type { Variant } from "../engine/variant.ts";
import type { Words } from "./words.ts";

const BUILT_IN = ["yilan-merdiven", "classic", "chutes-and-ladders"] as const;

/** A built-in variant's name and description are ours to translate. Any other's are a user's. */
export function translated<Named extends Pick<Variant, "id" | "name" | "description">>(
  t: Words,
  variant: Named,
): Named {
  const id = BUILT_IN.find((known) => known === variant.id);
  return id
    ? { ...variant, name: t(`variant.${id}.name`), description: t(`variant.${id}`) }
    : variant;
}
