import type { Findings } from "./findings.ts";
import { ARROW, type Phrase } from "./phrase.ts";
import { isKnownWord, NUMBER_WORD, typeOf, typeOfWord, wordsOf } from "./vocabulary.ts";

// Not every number in a text is a square. These tell jumps from dates, sizes and titles.

const DATE =
  /\b(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})([ T,]+\d\d?:\d\d(:\d\d)?Z?)?/g;
const SPELT_DATE =
  /\b(\d\d?(st|nd|rd|th)? )?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? (\d\d?(st|nd|rd|th)?,? )?(19|20)\d\d\b/gi;
/** "1. ", "(2) " or "Ladder 3: ", when a whole jump follows. */
const ORDINAL =
  /^([^\p{L}\d]*)(?:\d+[.)] |(\p{L}+ )(?:no\.? ?|#)?\d+ ?[:.)]|#\d+:? )(?=\D*\d+\D+\d)/iu;
const SETTINGS = [
  [
    "size",
    /\b(?:(?:board[ _]?)?size|squares)["\s]*(?:is|[:=,;\t ])[\s"]*(\d+)(?:\.0)?(?: squares)?(?!\d|\s*(?:to|[-x×>→]))/i,
  ],
  ["size", /(?:(?:^|[(,]|board (?:of|has|with))\s*)(\d+)[ -]squares?\b/i],
  ["columns", /\b(?:columns|cols)["\s]*[:=,;\t ][\s"]*(\d+)/i],
] as const;

/** A row less its dates, its place in a list and any size that it gives, which is noted. */
export function withoutAsides(row: string, line: number, findings: Findings): string {
  let rest = row
    .replace(DATE, "")
    .replace(SPELT_DATE, "")
    .replace(/\b(\d+) ?[x×] ?(\d+)\b/i, (grid, across: string, down: string) => {
      if (!/board|grid|size/i.test(row)) return grid;
      findings.set(line, "size", Number(across) * Number(down));
      return "";
    });
  for (const [name, pattern] of SETTINGS) {
    rest = rest.replace(pattern, (_, value: string) => {
      findings.set(line, name, Number(value));
      return "";
    });
  }
  return rest.replace(ORDINAL, "$1$2");
}

/** Among other words, numbers are a jump only if they are set out like one. */
export function looksLikeJumps({ numbers, gaps, words }: Phrase, aboveHeader: boolean): boolean {
  const wordsAround = words.filter((word) => !/^(board|my|our|no|number)$/.test(word));
  if (
    words.every(isKnownWord) &&
    (words.length === 0 || wordsAround.length > 0) &&
    (typeOf(words) || !words.some(typeOfWord))
  )
    return true;
  if (gaps.some((gap) => ARROW.test(gap) || wordsOf(gap).at(-1) === "from")) return true;
  if (numbers.length < 2 || aboveHeader) return false;
  const inCells = gaps.every((gap, index) =>
    (index === 0 ? /(^\W*|[,;|\t][\s"]*)$/ : /^[\s"]*([,;|\t]|$)/).test(gap),
  );
  const leads = !/\p{L}/u.test(
    gaps
      .slice(0, 2)
      .join("")
      .replace(/\bto\b/i, ""),
  );
  const labelled =
    words.some((word) => typeOfWord(word) && word.length > 1) &&
    (typeOf(words) || numbers.length > 2 || /:/.test(gaps[0] ?? ""));
  return inCells || leads || Boolean(labelled);
}

/** "Year 3 board", above the jumps. A jump with a typo in it, such as "3a,22", must not pass for one. */
export function isTitle({ numbers, gaps, words }: Phrase, findings: Findings): boolean {
  const couldBeSquares = numbers.filter((number) => !/^(19|20)\d\d$/.test(number));
  if (couldBeSquares.length === 0) return true;
  const [before = "", after = ""] = gaps;
  const alone = /(^|[,;|\t])[\s"]*$/.test(before) && /^[\s"]*([,;|\t]|$)/.test(after);
  const misspelt = words.some(
    (word) => NUMBER_WORD.test(word) || word === "to" || (/\d/.test(word) && words.length === 1),
  );
  return (
    findings.jumps.length === 0 &&
    couldBeSquares.length === 1 &&
    !alone &&
    !misspelt &&
    !/[-:=]\s*$/.test(before) &&
    words.join("").length > 3
  );
}
