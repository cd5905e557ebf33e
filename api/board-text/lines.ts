import type { JumpType } from "../engine/board.ts";
import { type Ends, type Findings, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import { ARROW, oneEndOf, type Phrase, phraseOf, readJumps } from "./phrase.ts";
import { type Header, headerIn, namesEnds, readRow } from "./table.ts";
import {
  isKnownWord,
  isPlural,
  NUMBER_WORD,
  TOTAL_WORDS,
  typeOf,
  typeOfWord,
  wordsOf,
} from "./vocabulary.ts";

const COMMENT = /(^|\s)(#+ |#+(?=\p{L})|\/\/)(?!\s*[|,;\t])(.*)/u;
const DATE =
  /\b(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})([ T,]+\d\d?:\d\d(:\d\d)?Z?)?/g;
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

/** A number that says how many jumps there are: of one type, or in the lines that follow it. */
interface Count {
  line: number;
  expected: number;
  of: JumpType | { after: number };
}

/** Reads lists, tables and sentences: everything that is not JSON or the like. */
export function readLines(text: string, findings: Findings): void {
  const rows = rowsOf(text);
  const firstHeader = rows.find((row) => headerIn(row.text, undefined))?.line ?? 0;
  const counts: Count[] = [];
  let header: Header | undefined;
  let section: JumpType | undefined;
  let waiting: { line: number; ends: Ends; label?: JumpType } | undefined;

  for (const { line, text: row } of rows) {
    const found = headerIn(row, header);
    header = found ?? header;
    if (found || TOTAL_WORDS.has(wordsOf(row)[0] ?? "")) continue;
    if (header && readRow(header, row, line, section, findings)) continue;

    const plain = withoutSettings(row.replace(DATE, ""), line, findings).replace(ORDINAL, "$1$2");
    const phrase = phraseOf(plain);
    const { numbers, words } = phrase;
    const plural = words.findLast((word) => typeOfWord(word) && isPlural(word));
    const ends = numbers.length > 0 && oneEndOf(phrase);

    if (numbers.length === 0) {
      if (
        words.filter((word) => NUMBER_WORD.test(word) || /^\d/.test(word)).length > 1 &&
        line > firstHeader
      )
        findings.refuse(line, IN_DIGITS);
      else if (words.some(typeOfWord))
        section = words.every(isKnownWord) || /:\W*$/.test(row) ? typeOf(words) : undefined;
      else if (/:\W*$/.test(row)) section = undefined;
      if (header && !namesEnds(header) && section) header = undefined;
    } else if (
      ends &&
      (numbers.length !== 2 || waiting || !ends.from || nextNamesAnEnd(rows, line))
    ) {
      // The ends of a jump can be on lines of their own, as in YAML or a table on its side.
      const label = typeOf(words) ?? waiting?.label ?? section;
      if (waiting)
        findings.addEnds(
          waiting.line,
          Object.keys(ends)[0] === Object.keys(waiting.ends)[0]
            ? waiting.ends
            : { ...waiting.ends, ...ends },
          label,
        );
      waiting = waiting ? undefined : { line, ends, label };
    } else if (/^\s*\d+\s*$/.test(plain)) {
      counts.push({ line, expected: Number(plain), of: { after: findings.jumps.length } });
    } else if (
      numbers.length === 1 &&
      plural &&
      typeOf(words) &&
      words.every(isKnownWord) &&
      !ARROW.test(plain)
    ) {
      section = typeOf(words);
      if (section) counts.push({ line, expected: Number(numbers[0]), of: section });
    } else if (looksLikeJumps(phrase, line < firstHeader)) {
      readJumps(phrase, line, section, findings);
      if (plural && typeOfWord(words[0] ?? ""))
        section = typeOf(
          wordsOf(phrase.gaps.findLast((gap) => wordsOf(gap).some(typeOfWord)) ?? ""),
        );
    } else if (line > firstHeader && !isTitle(phrase, findings)) {
      findings.refuse(
        line,
        numbers.length === 1 ? `${HALF_A_JUMP} If it is a note, begin it with "# ".` : UNCLEAR,
      );
    }
  }
  if (waiting) findings.refuse(waiting.line, HALF_A_JUMP);
  if (!findings.hasFaults) checkCounts(counts, findings);
}

const IN_DIGITS =
  'Write squares as whole numbers, in digits, or begin the line with "# " if it holds no jump.';

/** The lines that hold something, less the numbers in comments. A quoted cell may run over several. */
function rowsOf(text: string): { line: number; text: string }[] {
  const rows: { line: number; text: string }[] = [];
  let line = 1;
  for (const [row] of text.matchAll(
    /(?:(?<=^|[,;\t\n])"(?:[^"]|""){0,500}"(?=[,;\t\n]|$)|[^\n])*\n?/g,
  )) {
    const comment =
      /^[^"]*?(?=#|\/\/)/.test(row) && !/[|\t]|#.*[,;].*\b(to|end)\b/i.test(row)
        ? COMMENT.exec(row)
        : null;
    // A comment can still be a heading: "## Snakes".
    const heading =
      comment && /^\W*(snakes?|chutes?|ladders?)\W*$/i.test(comment[3] ?? "")
        ? ` ${comment[3]}`
        : "";
    const kept = (comment ? row.slice(0, comment.index) + heading : row).replaceAll("\n", " ");
    if (/[\p{L}\d🐍🪜]/u.test(kept)) rows.push({ line, text: kept.replace(/ +$/, "") });
    line += row.split("\n").length - 1;
  }
  return rows;
}

function nextNamesAnEnd(rows: { line: number; text: string }[], line: number): boolean {
  return Boolean(oneEndOf(phraseOf(rows.find((row) => row.line > line)?.text ?? ""))?.to);
}

function withoutSettings(row: string, line: number, findings: Findings): string {
  let rest = row.replace(/\b(\d+) ?[x×] ?(\d+)\b/i, (grid, across: string, down: string) => {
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
  return rest;
}

/** Among other words, numbers are a jump only if they are set out like one. */
function looksLikeJumps({ numbers, gaps, words }: Phrase, aboveHeader: boolean): boolean {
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
function isTitle({ numbers, gaps, words }: Phrase, findings: Findings): boolean {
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

function checkCounts(counts: Count[], findings: Findings): void {
  const starts = counts.flatMap(({ of }) => (typeof of === "string" ? [] : [of.after]));
  let order = 0;
  for (const { line, expected, of } of counts) {
    const actual =
      typeof of === "string"
        ? findings.jumps.filter((jump) => jump.type === of).length
        : (starts[++order] ?? findings.jumps.length) - of.after;
    if (typeof of !== "string" && starts[0] !== 0) findings.refuse(line, HALF_A_JUMP);
    else if (actual !== expected) {
      findings.refuse(
        line,
        `${expected} is neither a whole jump nor the number of jumps that follow (${actual}). For a board's size, write "size: ${expected}".`,
      );
    }
  }
}
