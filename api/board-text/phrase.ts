import type { JumpType } from "../engine/board.ts";
import { type Ends, type Findings, HALF_A_JUMP, notASquare, UNCLEAR } from "./findings.ts";
import {
  type End,
  endOfWord,
  isKnownWord,
  squareIn,
  typeOf,
  typeOfWord,
  wordsOf,
} from "./vocabulary.ts";

const NUMBER = /(?<![\p{L}\d])(\d+(?:\.\d+)*)(?![\p{L}\d])/u;
const BACKWARDS = /<[-=]|[←⇐⟵⬅]/u;
export const ARROW = /[>→⇒⟶⟹↦↑↓↗↘⬆⬇➔➜➝➞➡➤⮕]/u;
const LINK = /^\s*(?:[-~:=/]+|\.\.+|\]\s*=)\s*$/;
// With no "to", what follows these may be how far to go rather than where: "on 20, go back 5".
const DISTANCE = /^(by|forwards?|ahead|spaces|steps|places)$/;
const MOTION =
  /^(back(wards?)?|up|down|go(es)?|plus|minus|(move|climb|slide|drop|fall|jump|advance|lose|gain|skip)s?)$/;

/** The numbers in a piece of text, and the gaps around them: one more gap than numbers. */
export interface Phrase {
  numbers: string[];
  gaps: string[];
  words: string[];
}

export function phraseOf(text: string): Phrase {
  const parts = text.replace(/(?<=\d)to(?=\d)/gi, " to ").split(NUMBER);
  const gaps = parts.filter((_, index) => index % 2 === 0);
  return {
    numbers: parts.filter((_, index) => index % 2 === 1),
    gaps,
    words: gaps.flatMap(wordsOf),
  };
}

/** The end that the words just before a number give it: "from", "its tail is on". */
function endBefore(gap: string): End | undefined {
  const words = wordsOf(gap);
  const known = words.slice(words.findLastIndex((word) => !isKnownWord(word)) + 1);
  return known.map(endOfWord).findLast((end) => end !== undefined);
}

/** Set if the text names one end, and lists squares for it: "from: 3", "Start,3,8". */
export function oneEndOf({ numbers, gaps, words }: Phrase): Ends | undefined {
  const end = endBefore(gaps[0] ?? "");
  const squares = numbers.map(squareIn).filter((square) => square !== undefined);
  const isList = gaps.slice(1).every((gap) => /^[\s,;|"'\]]*$/.test(gap));
  return end && isList && squares.length === numbers.length && words.every(isKnownWord)
    ? { [end]: squares }
    : undefined;
}

const joins = (gap: string) =>
  ARROW.test(gap) || BACKWARDS.test(gap) || LINK.test(gap) || endBefore(gap) === "to";

/** Reads the numbers of a phrase as jumps, two by two, or refuses the line. */
export function readJumps(
  phrase: Phrase,
  line: number,
  section: JumpType | undefined,
  findings: Findings,
): void {
  const fault = faultIn(phrase, section);
  if (fault) {
    findings.refuse(line, fault);
    return;
  }
  const { numbers, gaps, words } = phrase;
  const labels = labelsOf(phrase);
  const inherited = words.some(typeOfWord) ? undefined : section;
  for (let index = 0; index < numbers.length; index += 2) {
    const [first, second] = [Number(numbers[index]), Number(numbers[index + 1])];
    const [lead = "", link = ""] = gaps.slice(index, index + 2);
    const label = labels[index / 2] ?? inherited;
    const [firstEnd, secondEnd] = [endBefore(lead), endBefore(link)];
    const named =
      firstEnd &&
      secondEnd &&
      firstEnd !== secondEnd &&
      !(secondEnd === "to" && firstEnd !== "from");
    if (named) findings.addEnds(line, { [firstEnd]: [first], [secondEnd]: [second] }, label);
    else if (BACKWARDS.test(link) || secondEnd === "from") findings.add(line, second, first, label);
    else findings.add(line, first, second, label);
  }
}

function faultIn(
  { numbers, gaps, words }: Phrase,
  section: JumpType | undefined,
): string | undefined {
  const odd = numbers.find((number) => squareIn(number) === undefined || number === "000");
  if (odd) return odd === "000" ? UNCLEAR : notASquare(odd);
  // "25 - 5" and "25-5" are jumps, but "25, -5" and "3 +19" may be distances.
  const signed = gaps
    .slice(0, -1)
    .findIndex((gap, index) => /[^-]-$|\+\s*$/.test(gap) || (index === 0 && gap === "-"));
  if (signed >= 0) return notASquare(`${gaps[signed]?.trim().at(-1)}${numbers[signed]}`);
  if (numbers.length === 1) return HALF_A_JUMP;
  if (numbers.length % 2 === 1) return UNCLEAR;

  const between = gaps.slice(1, -1).map((gap) => gap.replace(/[ "']/g, "") || " ");
  const within = new Set(between.filter((_, index) => index % 2 === 0));
  const runTogether = between.some(
    (gap, index) => index % 2 === 1 && (within.has(gap) || ARROW.test(gap) || gap === "-"),
  );
  const links = gaps.slice(1, -1).filter((_, index) => index % 2 === 0);
  const partlyJoined = links.some(joins) && !links.every((gap) => joins(gap) || endBefore(gap));
  const twoWay = links.some((gap) => /[↔⇔]/.test(gap) || (BACKWARDS.test(gap) && ARROW.test(gap)));
  const isOneType = typeOf(words) !== undefined;
  const brokenAcross = links.some(
    (gap) => /[)\]].*[([]/.test(gap) || (/[,;]/.test(gap) && typeOf(wordsOf(gap)) && !isOneType),
  );
  const dangling = ARROW.test(gaps.at(-1) ?? "") && !/\p{L}/u.test(gaps.at(-1) ?? "");
  const undirected = words.includes("between") && !section && !words.some(typeOfWord);
  const relative =
    (words.some((word) => DISTANCE.test(word)) && !links.every(joins)) ||
    links.some(
      (gap) => !joins(gap) && !endBefore(gap) && wordsOf(gap).some((word) => MOTION.test(word)),
    );
  return runTogether || partlyJoined || twoWay || brokenAcross || dangling || undirected || relative
    ? UNCLEAR
    : undefined;
}

/** By jump. Labels come before their jumps if the line starts with one, and otherwise after them. */
function labelsOf({ gaps }: Phrase): (JumpType | undefined)[] {
  const naming = gaps.map(wordsOf).map((words) => (words.some(typeOfWord) ? words : undefined));
  const labels: (JumpType | undefined)[] = [];
  let latest: string[] | undefined;
  for (let index = 0; index + 2 < gaps.length; index += 2) {
    const [before, within, after] = naming.slice(index, index + 3);
    latest = within ?? before ?? latest;
    labels.push(typeOf((naming[0] ? latest : (within ?? after)) ?? []));
  }
  return labels;
}
