import type { JumpType } from "../engine/board.ts";
import {
  has,
  hasOnly,
  is,
  isDenied,
  isUnderstood,
  isWord,
  namesJumps,
  type Token,
  typeIn,
} from "./tokens.ts";

/** What a heading says of the pairs under it. */
export interface Scope {
  about:
    | "nothing"
    | "jumps"
    /** A title, or a list of something else. No list of words can tell which. */
    | "unknown"
    /** A program's other values. */
    | "aside"
    /** "Removed:". */
    | "denied"
    /** "Ages", which heads one value. */
    | "setting";
  /** The kind that its pairs must be. */
  type?: JumpType;
  /** The kind that it names, even among many other words. */
  names?: JumpType;
  isUnderstood: boolean;
}

export const NO_HEADING: Scope = { about: "nothing", isUnderstood: true };
export const isSetAside = ({ about }: Scope) => about === "aside" || about === "denied";

const LONGEST_LABEL = 4;
const LONGEST_TITLE = 8;

/** The scope after a statement that has no numbers. */
export function scopeUnder(tokens: Token[], outer: Scope): Scope {
  const words = tokens.filter(isWord);
  if (words.length === 0) return outer;
  const opens = is(tokens.at(-1), "colon", "equals", "open");
  const isSentence = !opens && (is(tokens.at(-1), "stop") || words.length > LONGEST_TITLE);
  const understood = isUnderstood(tokens);

  if (
    isDenied(tokens) &&
    hasOnly(words, "aside", "not", "filler", "ladder", "snake", "both", "has")
  )
    return isSentence && !has(tokens, "aside") ? outer : { about: "denied", isUnderstood: false };
  if (has(tokens, "ladder", "snake", "both")) {
    const namesBoth = has(tokens, "ladder") && has(tokens, "snake");
    const kind = namesBoth ? undefined : typeIn(tokens);
    return {
      about: "jumps",
      type: opens || words.length <= LONGEST_LABEL ? kind : undefined,
      names: isDenied(tokens) ? undefined : kind,
      isUnderstood: isSentence ? outer.isUnderstood : understood,
    };
  }
  if (isSentence) return outer;
  if (has(words, "unit") && hasOnly(words, "unit", "filler"))
    return { about: "setting", isUnderstood: false };
  if (namesJumps(tokens)) return { about: "jumps", isUnderstood: understood };
  // Such as "From, To" under "Ladders".
  if (understood) return opens ? { ...outer, type: undefined } : outer;
  const isProgramValue = is(tokens.at(-1), "open");
  return { about: isProgramValue ? "aside" : "unknown", isUnderstood: false };
}
