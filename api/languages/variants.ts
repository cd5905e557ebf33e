import { BUILT_IN_VARIANTS } from "../engine/built-in.ts";
import type { Variant } from "../engine/variant.ts";
import type { MessageKey, Words } from "./words.ts";

export const builtInVariants = (t: Words): Variant[] =>
  BUILT_IN_VARIANTS.map(({ id, board, rules }) => {
    const [name, description] = [
      t(`variant.${id}.name` as MessageKey),
      t(`variant.${id}` as MessageKey),
    ];
    return { id, name, description, board, rules };
  });

/** A built-in variant's name and description are ours to translate. Any other's are a user's. */
export const translated = (t: Words, variant: Variant): Variant =>
  builtInVariants(t).find(({ id }) => id === variant.id) ?? variant;
