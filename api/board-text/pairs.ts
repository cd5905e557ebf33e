import type { JumpType } from "../engine/board.ts";
import type { Complaint } from "../faults.ts";
import { type Ends, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import {
  type End,
  endsIn,
  has,
  hasOnly,
  is,
  isNumber,
  namesOne,
  namesSeveral,
  type Token,
  typeIn,
} from "./tokens.ts";

/** A statement's numbers, and the words round them: `gaps[i]` comes before `numbers[i]`. */
export interface Phrase {
  tokens: Token[];
  numbers: Token[];
  gaps: Token[][];
}

export interface Pair {
  ends: Ends;
  label?: JumpType;
  /** What joins its numbers. */
  joint: "words" | "arrow" | "marks";
}

const OPPOSITE = { from: "to", to: "from", top: "bottom", bottom: "top" } as const;

export function phraseOf(tokens: Token[]): Phrase {
  const gaps: Token[][] = [[]];
  for (const token of tokens) {
    if (isNumber(token)) gaps.push([]);
    else gaps.at(-1)?.push(token);
  }
  return { tokens, numbers: tokens.filter(isNumber), gaps };
}

/** Only punctuation and labels. Not "go back 5", nor the gap in `board[3][4]`. */
function isBareJoint(gap: Token[]): boolean {
  if (gap.length === 1 && is(gap[0], "slash", "dots")) return true;
  if (gap[0]?.text === "]" && gap[1]?.text === "[") return false;
  const marks = ["dash", "comma", "separator", "colon", "equals", "open", "close"] as const;
  return hasOnly(gap, ...marks, "ladder", "snake", "square", "link");
}

/** The end that the words before a pair give its first number. "(start, end):" only explains the list. */
export function openingIn(lead: Token[] = []): End | undefined {
  // Not the "to" of "agreed to have".
  const ends = endsIn(
    lead.filter(
      (token, index) =>
        !(is(token, "to") && is(lead[index + 1], "has", "unknown", "motion", "jump")),
    ),
  );
  const colon = lead.findLastIndex((token) => is(token, "colon"));
  const isLegend = colon >= 0 && endsIn(lead.slice(0, colon)).length === 2;
  return isLegend ? endsIn(lead.slice(colon)).at(-1) : ends.at(-1);
}

/** The end that the words just before a number give it. Not the "to" of "to climb the ladder on 3". */
function closingIn(gap: Token[]): End | undefined {
  const index = gap.findLastIndex((token) => is(token, "from", "to", "top", "bottom", "atOrTo"));
  const rest = gap.slice(index + 1);
  if (index < 0 || (is(gap[index], "to", "atOrTo") && has(rest, "motion", "ladder", "snake")))
    return undefined;
  return is(gap[index], "atOrTo") ? "to" : (gap[index]?.kind as End);
}

/** A number that is only "at" a square is whichever end the other is not. */
function closingAfter(opening: End | undefined, gap: Token[]): End | undefined {
  const last = gap.findLast((token) => !is(token, "square", "filler", "no"));
  if (!is(last, "at")) return undefined;
  // "The snake on 74 drops you at 52".
  if (opening !== "to" && has(gap.slice(-4), "motion") && !has(gap, "ladder", "snake", "comma"))
    return "to";
  if (opening === "to" && has(gap, "motion", "ladder", "snake")) return "from";
  return opening !== "to" && last?.followsItsNumber ? "to" : undefined;
}

/** The jump that a number and the next make, if they make one. */
export function pairAt({ numbers, gaps }: Phrase, index: number): Pair | undefined {
  const first = numbers.slice(index, index + 1);
  const second = numbers.slice(index + 1, index + 2);
  const lead = gaps[index] ?? [];
  const gap = gaps[index + 1] ?? [];
  if (second.length === 0) return undefined;

  const opening = openingIn(lead);
  const closing = closingIn(gap) ?? closingAfter(opening, gap);
  if (closing && closing !== opening)
    return { ends: { [opening ?? OPPOSITE[closing]]: first, [closing]: second }, joint: "words" };
  // The first "to" is how the pawn got there, as in "Get to 4 and climb to 14", or is about something else.
  const isOwnTo = is(
    lead.findLast((token) => !is(token, "square", "filler")),
    "to",
  );
  if (closing === "to" && (!isOwnTo || has(gap, "motion", "ladder", "snake")))
    return { ends: { from: first, to: second }, joint: "words" };
  // "76 से 42 और 98 से 59 तक" has one "to" for the whole list.
  if (opening === "from" && lead.at(-1)?.followsItsNumber && gap.length === 0)
    return { ends: { from: first, to: second }, joint: "words" };
  if (has(gap, "backArrow")) return { ends: { from: second, to: first }, joint: "arrow" };
  if (has(gap, "arrow")) return { ends: { from: first, to: second }, joint: "arrow" };

  const isBetween =
    has(gaps[0] ?? [], "between") || has(lead, "between") || is(gaps[index + 2]?.[0], "between");
  if (isBetween && has(gap, "and", "has") && hasOnly(gap, "and", "has", "square", "filler")) {
    const rises = (first[0]?.value ?? 0) < (second[0]?.value ?? 0);
    return {
      ends: rises ? { bottom: first, top: second } : { top: first, bottom: second },
      joint: "words",
    };
  }
  return isBareJoint(gap) ? { ends: { from: first, to: second }, joint: "marks" } : undefined;
}

const spelling = (gap: Token[] = []) => gap.map(({ kind }) => kind).join();

/** "Ladders at 4 and 9" says only where they start. */
export function givesOnlyStarts({ tokens, gaps }: Phrase): boolean {
  const joints = gaps.slice(1, -1);
  const isList = joints.every((gap) => gap.length > 0 && hasOnly(gap, "comma", "and"));
  const isPlural = tokens.some(namesSeveral);
  return isPlural && isList && has(joints.at(-1) ?? [], "and") && !has(tokens, "between");
}

/** "Ladders: 4, 9" may well be where two of them start. */
function mayBeStarts({ numbers, gaps: [lead = [], gap] }: Phrase): boolean {
  const brackets = lead
    .filter((token) => is(token, "open"))
    .map(({ text }) => text)
    .join("");
  const isPlural = lead.some(namesSeveral);
  return (
    numbers.length === 2 && isPlural && spelling(gap) === "comma" && ["", "["].includes(brackets)
  );
}

/** For a statement that is nothing but pairs: all of them, or what is wrong. */
export function pairsIn(
  phrase: Phrase,
  section: JumpType | undefined,
): Pair[] | { complaint: Complaint } {
  const { tokens, numbers, gaps } = phrase;
  if (mayBeStarts(phrase) || numbers.length === 3) return { complaint: UNCLEAR };
  if (numbers.length % 2 === 1 || is(tokens.at(-1), "arrow")) return { complaint: HALF_A_JUMP };
  const trailing = gaps.at(-1) ?? [];
  const labelsFollow = !typeIn(gaps[0]) && trailing.some(namesOne);
  const pairs: Pair[] = [];
  let label = section;
  for (let index = 0; index < numbers.length; index += 2) {
    const lead = gaps[index] ?? [];
    const pair = pairAt(phrase, index);
    const isLikeJoint = [gaps[index + 1], gaps[index - 1]].map(spelling).includes(spelling(lead));
    const isRunOn = index > 0 && (isLikeJoint || has(lead, "arrow"));
    if (!pair || isRunOn) return { complaint: UNCLEAR };
    label = typeIn(labelsFollow ? gaps[index + 2] : lead, label);
    label = typeIn(gaps[index + 1], label);
    pairs.push({ ends: pair.ends, joint: pair.joint, label });
  }
  return pairs;
}
