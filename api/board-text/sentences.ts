import type { Phrase } from "./pairs.ts";
import { has, hasOnly, is, isUnderstood, isWord, namesOne, type Token } from "./tokens.ts";

/** With no full stop, this many other words are still only an item's label. */
const LONGEST_LABEL = 4;

const isSquares = (token: Token | undefined) => is(token, "square") && Boolean(token?.isPlural);

/** Whether a statement is running text, and not a list's item or a line of a program. */
export function isSentence({ tokens, gaps }: Phrase): boolean {
  const spoken = tokens.filter((token) =>
    is(token, "motion", "unknown", "filler", "has", "wins", "unit", "copies"),
  );
  if (is(tokens.at(-1), "stop") && spoken.length > 0) return true;
  const isWorded = gaps
    .slice(1, -1)
    .some((gap) => !hasOnly(gap.filter(isWord), "square", "ladder", "snake", "link"));
  const tellsOfMove = has(tokens, "motion") && !tokens.some(namesOne);
  return isWorded && (tellsOfMove || spoken.length > LONGEST_LABEL);
}

/** "Squares 1-64" and "Start at 1 and finish at 100" tell of the whole board. */
export function isOfWholeBoard({ tokens, numbers, gaps: [lead = [], gap = []] }: Phrase): boolean {
  if (numbers.length !== 2 || has(tokens, "ladder", "snake", "arrow")) return false;
  return isSquares(lead.at(-1)) || (numbers[0]?.value === 1 && has(gap, "and"));
}

/** "Square 3: You helped! Climb to 22." is a list's item, however much it tells. So is "3 goes to 22". */
export function opensWithSquare({ gaps: [lead = [], gap = []] }: Phrase): boolean {
  if (is(gap[0], "motion")) return hasOnly(lead, "square", "dash");
  return isUnderstood(lead) && is(gap[0], "colon", "dash", "arrow");
}

/** What stands before a sentence. */
export interface Lead {
  /** The last sentence named a snake or a ladder, and either gave its squares or left them to come. */
  previous?: "jump" | "announcement";
  /** Its heading names a kind, and heads no list of pairs. */
  isUnderKind: boolean;
}

/** Whether a sentence that names no snake or ladder tells of one all the same. */
export function goesOn(phrase: Phrase, { previous, isUnderKind }: Lead): boolean {
  const { tokens, numbers } = phrase;
  if (has(tokens, "wins")) return false;
  if (previous && has(tokens, "another")) return true;
  if (numbers.length > 2) return previous === "announcement" || has(tokens, "both");
  if (tokens.some(({ isRide }) => isRide)) return true;
  if (isUnderKind || opensWithSquare(phrase)) return has(tokens, "motion", "direction");
  return previous !== undefined && (isUnderstood(tokens) || has(tokens, "direction"));
}
