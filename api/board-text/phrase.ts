import type { JumpType } from "../engine/board.ts";
import { HALF_A_JUMP, notASquare, UNCLEAR } from "./findings.ts";
import {
  DENIALS,
  type End,
  endOfWord,
  isKnownWord,
  PLACE_WORDS,
  PLURALS,
  squareIn,
  typeOf,
  typeOfWord,
  UNITS,
  wordsOf,
} from "./vocabulary.ts";

/** A number, or a slip for one: 3l, 3.5, −20, or a spreadsheet's #REF!. */
const NUMBER =
  /(#(?:N\/A|[A-Z/0]{3,6}[!?])|(?<![\d\s\p{L}>)=-] ?)(?<![\d>=-] )-\d+|\d+(?:\.\d+)?(?:E\+\d\d|(?!to\d)\p{L}{1,2}\d*\b)?)/u;
const ARROW = /[-=]>|[→⇒➡⟶↗↘↑↓➜➔▶►]/;
const BACK_ARROW = /<-|←/;
/** What may stand between a jump's two numbers, besides words. */
const JOINER = /^(?!\]\[)[\s,;:|=>→⇒➡⟶↗↘↑↓➜➔▶►←()[\]{}"'“”*_`~\ufffd-]*$|^\s*(<-+|\/|\.{2,3})\s*$/u;

/** A line's numbers, and the text round them: `gaps[i]` comes before `numbers[i]`. */
export interface Phrase {
  numbers: string[];
  gaps: { text: string; words: string[] }[];
  words: string[];
}

export interface Pair {
  ends: Partial<Record<End, number[]>>;
  label?: JumpType;
}

export function phraseOf(text: string): Phrase {
  const parts = text.split(NUMBER);
  const gaps = parts
    .filter((_, index) => index % 2 === 0)
    .map((gap) => ({ text: gap, words: wordsOf(gap) }));
  return {
    numbers: parts.filter((_, index) => index % 2 === 1),
    gaps,
    words: gaps.flatMap(({ words }) => words),
  };
}

export const endBefore = ({ gaps }: Phrase, index: number) =>
  gaps[index]?.words.flatMap((word) => endOfWord(word) ?? []).at(-1);

/** The game's own name labels nothing. Otherwise the last type that was named does. */
function labelIn(words: string[], earlier: JumpType | undefined): JumpType | undefined {
  const named = words.filter(typeOfWord);
  const isGameName =
    named.length === 2 &&
    !typeOf(named) &&
    words.lastIndexOf(named[1] ?? "") - words.indexOf(named[0] ?? "") <= 2;
  return isGameName ? undefined : (typeOfWord(named.at(-1) ?? "") ?? earlier);
}

/** The jump that two neighbouring numbers make, or why they make none. */
function pairAt(phrase: Phrase, index: number): Pair["ends"] | string {
  const texts = phrase.numbers.slice(index, index + 2);
  const [first, second] = texts.map(squareIn);
  const slip = texts.find((text) => squareIn(text) === undefined);
  const joiner = phrase.gaps[index + 1];
  if (slip) return notASquare(slip);
  if (first === undefined || second === undefined || !joiner) return HALF_A_JUMP;
  const [opening, closing] = [endBefore(phrase, index), endBefore(phrase, index + 1)];
  if (closing && closing !== opening) {
    const other = { from: "to", to: "from", top: "bottom", bottom: "top" } as const;
    return { [opening ?? other[closing]]: [first], [closing]: [second] };
  }
  if (joiner.words.includes("and")) return HALF_A_JUMP;
  // "Go back 5" is a distance. A program's own words, or a type, say nothing either way.
  const isBare = joiner.words.every(
    (word) => typeOfWord(word) || PLACE_WORDS.has(word) || /^(return|a)$/.test(word),
  );
  if (
    !(ARROW.test(joiner.text) || (isBare && JOINER.test(joiner.text.replace(/[\p{L}🐍🪜]/gu, ""))))
  )
    return UNCLEAR;
  return BACK_ARROW.test(joiner.text)
    ? { from: [second], to: [first] }
    : { from: [first], to: [second] };
}

/** For a line that is nothing but pairs: all of them, or what is wrong. */
export function pairsIn(phrase: Phrase, section: JumpType | undefined): Pair[] | string {
  const { numbers, gaps } = phrase;
  const shape = (index: number) => gaps[index]?.text.replace(/\s/g, "");
  const [opening, closing] = [gaps[0], gaps.at(-1)];
  const labelsFollow =
    !opening?.words.some(typeOfWord) &&
    closing?.words.some(typeOfWord) &&
    !closing.words.some((word) => PLURALS.has(word));
  // "Ladders: 4, 9" may well be where two of them start.
  const isListOfStarts =
    numbers.length === 2 &&
    shape(1) === "," &&
    opening?.words.some((word) => PLURALS.has(word)) &&
    !/[({]|\[\s*\[/.test(opening.text);
  if (isListOfStarts || numbers.length === 3) return UNCLEAR;
  const pairs: Pair[] = [];
  let label = section;
  for (let index = 0; index < numbers.length; index += 2) {
    const ends = pairAt(phrase, index);
    if (typeof ends === "string") return ends;
    if (
      index > 0 &&
      (shape(index) === shape(index + 1) ||
        shape(index) === shape(index - 1) ||
        ARROW.test(gaps[index]?.text ?? ""))
    )
      return UNCLEAR;
    label = labelIn(gaps[labelsFollow ? index + 2 : index]?.words ?? [], label);
    pairs.push({ ends, label: typeOf(gaps[index + 1]?.words ?? []) ?? label });
  }
  return pairs;
}

/** For prose: only where it plainly states a snake or a ladder and its two ends. */
export function statementsIn(phrase: Phrase): Pair[] | string {
  const { numbers, gaps, words } = phrase;
  const pairs: Pair[] = [];
  let label: JumpType | undefined;
  let followsPair = false;
  if (words.some((word) => DENIALS.has(word))) return pairs;
  for (let index = 0; index < numbers.length; index++) {
    const { text = "", words: before = [] } = gaps[index] ?? {};
    const sentences = text.split(/[.!?] /);
    label = labelIn(
      sentences.length > 1 ? wordsOf(sentences.at(-1) ?? "") : before,
      sentences.length > 1 ? undefined : label,
    );
    const joiner = gaps[index + 1];
    const lead = before.slice(Math.max(0, before.findLastIndex(typeOfWord)));
    const isLed: boolean =
      endBefore(phrase, index) !== undefined ||
      /^(on|at|square)$/.test(before.at(-1) ?? "") ||
      (lead.every(isKnownWord) && (followsPair || lead.length > 0));
    const isJoined =
      endBefore(phrase, index + 1) !== undefined ||
      ARROW.test(joiner?.text ?? "") ||
      (joiner?.words.length === 0 &&
        /[-,:]/.test(joiner.text) &&
        lead.every(isKnownWord) &&
        !/^(on|at)$/.test(before.at(-1) ?? ""));
    const unit = gaps[index + 2]?.text.match(/^ ?(\p{L}+)/u)?.[1]?.toLowerCase() ?? "";
    const isStated: boolean =
      isLed &&
      isJoined &&
      !/[.!?] /.test(joiner?.text ?? "") &&
      !UNITS.has(unit) &&
      !PLACE_WORDS.has(unit);
    const type = typeOf(joiner?.words ?? []) ?? label;
    followsPair = isStated && type !== undefined;
    if (!followsPair) continue;
    const ends = pairAt(phrase, index++);
    if (typeof ends === "string") return ends;
    pairs.push({ ends, label: type });
  }
  return pairs;
}

export const hasArrow = (text: string) => ARROW.test(text);
