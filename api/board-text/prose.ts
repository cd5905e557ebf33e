import type { JumpType } from "../engine/board.ts";
import { type Pair, type Phrase, pairAt, phraseOf } from "./pairs.ts";
import {
  countsSomething,
  endsIn,
  has,
  hasOnly,
  is,
  isUnderstood,
  isWord,
  namesSeveral,
  type Token,
  typeIn,
} from "./tokens.ts";

/** How many words before a snake or a ladder a "not" may stand and still deny it. */
const REACH_OF_NOT = 5;

/** "There isn't a ladder from 4 to 14" gives none. "If you are not careful, the snake…" gives one. */
export function deniesJump(tokens: Token[]): boolean {
  const named = tokens.findIndex((token) => is(token, "ladder", "snake"));
  const lead =
    named < 0 ? tokens.slice(0, -1) : tokens.slice(Math.max(0, named - REACH_OF_NOT), named);
  const clauseStart = lead.findLastIndex(
    (token) => is(token, "stop", "colon") || (named >= 0 && is(token, "comma", "dash")),
  );
  // "Ends on 35 (not 33)" corrects a jump, and does not deny it.
  const rest = tokens.slice(named).filter((_, index, all) => !is(all[index - 1], "open"));
  const clause = [...lead.slice(clauseStart + 1), ...rest];
  return has(tokens, "aside") || has(clause, "not") || is(tokens[named - 1], "no");
}

/** "6 to 40 squares" and "2-4 (players)" count something. */
function isAmount(after: Token[] = []): boolean {
  const next = after.find((token) => !is(token, "open"));
  return is(next, "unit", "distance") || (is(next, "square") && Boolean(next?.isPlural));
}

const lastWordOf = (gap: Token[]) =>
  gap.findLast((token) => isWord(token) && !is(token, "filler", "no"));

/** Whether the words before a pair lead straight to it, as in "Ladders: " or ", and ". */
function isListed(lead: Token[], followsPair: boolean): boolean {
  const named = lead.findLastIndex((token) => is(token, "ladder", "snake"));
  const last = lead.findLast((token) => !is(token, "square"));
  if (named >= 0 && is(last, "colon", "motion")) return true;
  return (followsPair || named >= 0) && isUnderstood(lead.slice(named + 1));
}

function isJoined({ joint }: Pair, lead: Token[], gap: Token[], followsPair: boolean): boolean {
  const listed = isListed(lead, followsPair);
  if (joint === "arrow") return true;
  if (joint === "words") {
    const isPlaced =
      is(lastWordOf(lead), "at", "atOrTo", "square", "between") || endsIn(lead).length > 0;
    return (
      listed ||
      isPlaced ||
      hasOnly(gap, "to", "atOrTo", "direction", "square", "filler") ||
      lead.length === 0 ||
      is(lead.at(-1), "colon", "open", "comma", "dash") ||
      has(gap, "motion")
    );
  }
  const marks = gap.filter((token) => !is(token, "square"));
  const isBracketed = is(lead.at(-1), "open") && is(marks[0], "comma");
  const isMarked = marks.length === 1 && (isBracketed || is(marks[0], "dash", "colon"));
  return listed && isMarked && !is(lead.at(-1), "at");
}

export const withoutAmounts = ({ tokens }: Phrase) =>
  phraseOf(tokens.filter((_, index) => !countsSomething(tokens, index)));

/** "4 to 14 is a long ladder". Turkish and Hindi always name it last. */
function typeNamedAfter({ gaps }: Phrase, lead: Token[]): JumpType | undefined {
  const end = gaps.at(-1) ?? [];
  if (lead.at(-1)?.followsItsNumber) return typeIn(end);
  const isOwn = gaps.length === 3 && !has(end, "and") && !end.some(namesSeveral);
  return isOwn ? typeIn(end) : undefined;
}

/** The jumps among words that were not understood. Unless it `goesOn`, each needs a name or an arrow. */
export function jumpsInProse(phrase: Phrase, goesOn: boolean): Pair[] {
  const { numbers, gaps } = phrase;
  const pairs: Pair[] = [];
  let label: JumpType | undefined;
  let followsPair = false;
  for (let index = 0; index < numbers.length; index++) {
    const [lead = [], gap = [], after = []] = gaps.slice(index, index + 3);
    label = typeIn(lead, label);
    const type = typeIn(gap, label) ?? typeNamedAfter(phrase, lead);
    const isOfAmounts = isAmount(gap) || isAmount(after) || is(lastWordOf(lead), "unit");
    const pair = isOfAmounts ? undefined : pairAt(phrase, index);
    const isExpected: boolean = goesOn || type !== undefined || followsPair;
    followsPair =
      pair !== undefined &&
      (isExpected ? isJoined(pair, lead, gap, followsPair) : pair.joint === "arrow");
    if (!pair || !followsPair) continue;

    // A label from further back may be another jump's, so the direction is trusted where there is one.
    const hasOwnLabel =
      typeIn(gap) !== undefined || (pairs.length === 0 && typeIn(lead) !== undefined);
    const hasDirection = pair.ends.from && pair.ends.to;
    pairs.push({ ...pair, label: hasOwnLabel || !hasDirection ? type : undefined });
    index++;
  }
  return pairs;
}

/** "The ladders begin on 4 and 9, and end on 14 and 31." */
export function parallelLists({ tokens, numbers, gaps }: Phrase): Pair | undefined {
  const half = numbers.length / 2;
  const label = typeIn(tokens);
  const isListed = gaps
    .slice(1, -1)
    .every((gap, index) => index + 1 === half || (gap.length > 0 && hasOnly(gap, "comma", "and")));
  if (!label || half < 2 || !Number.isInteger(half) || !isListed) return undefined;
  const opening = endsIn(gaps[0]).at(-1) ?? "from";
  const closing = endsIn(gaps[half]).at(-1);
  if (!closing || closing === opening) return undefined;
  const ends = { [opening]: numbers.slice(0, half), [closing]: numbers.slice(half) };
  return { ends, label, joint: "words" };
}

/** An item with a name or a note: "Tidied up: 6 to 17", "6-17 (tidied up)", or the row "Tidied up,6,17". */
export function pairWithNote(phrase: Phrase, isUnderHeading: boolean): Pair | undefined {
  const { numbers, gaps } = phrase;
  const [lead = [], gap = [], after = []] = gaps.slice(-3);
  const isLast = numbers.length === 2 || (numbers.length > 2 && has(lead, "colon"));
  const pair =
    isLast && pairAt({ ...phrase, numbers: numbers.slice(-2), gaps: [[], gap, after] }, 0);
  if (!pair || isAmount(after) || is(lastWordOf(lead), "unit")) return undefined;
  const hasNoteAfter = is(after[0], "open", "colon", "dash") && !has(gap, "colon");
  const mark = lead.findLastIndex((token) => is(token, "colon", "dash", "open"));
  const isSetOff =
    is(lead.at(-1), "comma") ||
    (mark >= 0 && hasOnly(lead.slice(mark + 1), "from", "square", "motion", "direction"));
  const isItem = hasOnly(lead, "dash") ? hasNoteAfter : isUnderHeading && isSetOff;
  return isItem && !is(gap[0], "slash", "colon") ? pair : undefined;
}
