import type { JumpType } from "../engine/board.ts";
import { countKeeper } from "./counts.ts";
import { type Ends, type Findings, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import {
  endBefore,
  hasArrow,
  type Pair,
  type Phrase,
  pairsIn,
  phraseOf,
  statementsIn,
} from "./phrase.ts";
import { measuresIn } from "./sizes.ts";
import {
  endOf,
  endOfWord,
  isKnownWord,
  NUMBER_WORD,
  namesJumps,
  PLURALS,
  plain,
  squareIn,
  typeOf,
  typeOfWord,
  UNITS,
  wordsOf,
} from "./vocabulary.ts";

/** Not a spreadsheet's #N/A, nor the # of "#1". */
const COMMENT = /(^|\s)(#+(?![#\d]|N\/A|[A-Z/0]{3,6}[!?])|\/\/|--\s(?=\p{L}))/u;
const LIST_MARKER = /^[\s*_]{0,9}\(?\d{1,3}(?:\)|\.(?![\d.]))(?=\s*[^\s,;)\]])/;
const DATE_OR_TIME = /\b\d{4}-\d\d-\d\d\b|\b\d\d?[./]\d\d?[./]\d{2,4}\b|\b\d\d?:\d\d:\d\d\b/g;
/** "Ladder 1: 3 to 22", where the 1 only numbers it. */
const NUMBERED_JUMP = /^(\P{L}{0,9}(\p{L}+)) ?#?\d+ ?[:.)=](?=\D*\d+\D+\d+\D*$)/u;
/** A line that looks like a jump with something added. */
const NEARLY_A_PAIR = /^[\s*•-]{0,9}\d+ ?(?:-|to|[,;\t]) ?\d+[\s,;]|[,;\t] ?\d+ ?[,;\t] ?\d+\s*$/;
/** A row of a table with no header: a pair, and a note. */
const ROW = /^(\D*[,;\t])?\d+[,;\t]\d+([,;\t]\S\D*)?$/;
const MAX_LINE_LENGTH = 30_000;

/** Reads lists, sentences and programs, a line at a time. */
export function lineReader(findings: Findings) {
  /** The type that a heading gave to the lines under it. */
  let section: JumpType | undefined;
  /** A program's list that is still open, if its name does not say that it holds jumps. */
  let unknownName: string | undefined;
  const brackets: number[] = [];
  /** One end of a jump, or of several, until a later line gives the other. */
  const waiting = new Map<JumpType | undefined, { line: number; ends: Ends }>();
  const counts = countKeeper(findings);

  function read(line: number, raw: string, label?: JumpType) {
    if (raw.length > MAX_LINE_LENGTH)
      return findings.refuse(line, "This line is too long. Put each jump on a line of its own.");
    const [code = "", comment = ""] = splitAtComment(plain(raw).replace(/ {3,}/g, "  "));
    const wasOpen = brackets.length > 0;
    for (const [bracket] of code.matchAll(/[[\]{}]/g))
      "[{".includes(bracket) ? brackets.push(line) : brackets.pop();
    section = label ?? section;
    if (/\d/.test(code)) readNumbers(line, code);
    else readHeading(line, code.trim() || (/\d/.test(comment) ? "" : comment), !code.trim());
    if (brackets.length === 0 && (wasOpen || (/=/.test(code) && /[\]}]/.test(code))))
      section = unknownName = undefined;
    if (code.trim()) counts.passLine(line, raw);
  }

  function readHeading(line: number, text: string, isComment = false): void {
    const words = wordsOf(text);
    const opens = /[:=[{(]\W{0,3}$/.test(text);
    if (
      !isComment &&
      /\w to \w/.test(text) &&
      words.filter((word) => NUMBER_WORD.test(word)).length > 1 &&
      words.every((word) => NUMBER_WORD.test(word) || isKnownWord(word))
    )
      findings.refuse(line, "Write squares as whole numbers, in digits.");
    else if (words.some(typeOfWord))
      [section, unknownName] = [words.length <= 4 || opens ? typeOf(words) : undefined, undefined];
    else if (opens && words.length > 0 && !(brackets.length > 1 && words.every(isKnownWord))) {
      section = undefined;
      unknownName = brackets.length > 0 && !namesJumps(words) ? text : undefined;
    }
  }

  function readNumbers(line: number, code: string) {
    if (/^\s*\d+\s*$/.test(code)) return counts.expect(line, Number(code));
    const measures = measuresIn(code);
    for (const [name, value] of measures) findings.measure(line, name, value);
    if (measures.length > 0 && !hasArrow(code)) return;

    const text = counts.withoutCounts(
      line,
      code.replace(LIST_MARKER, "").replace(DATE_OR_TIME, "date"),
    );
    const phrase = phraseOf(
      text.replace(NUMBERED_JUMP, (whole, start: string, word: string) =>
        typeOf(wordsOf(word)) && !PLURALS.has(wordsOf(word)[0] ?? "") ? `${start}:` : whole,
      ),
    );
    const { numbers, gaps, words } = phrase;
    if (numbers.length === 0) return readHeading(line, text);
    const name = gaps[0]?.words ?? [];
    const isRestKnown = words.slice(name.length).every(isKnownWord);
    const isAssigned = /[=:]\s*(new )?[\w<>, ]{0,40}[[{(][\s[{("']*(\w+\W{1,4})?$/.test(
      gaps[0]?.text.slice(-120) ?? "",
    );
    const isLabelled =
      isAssigned ||
      (/[:=][\s*_]*$/.test(gaps[0]?.text ?? "") && typeOfWord(name.at(-1) ?? "") && typeOf(name));

    if (
      isRestKnown &&
      (name.every(isKnownWord) || (isLabelled && namesJumps(name)) || (isAssigned && endOf(name)))
    )
      readPairs(line, phrase, unknownName);
    else if (isRestKnown && isAssigned) readPairs(line, phrase, name.join(" "));
    else readProse(line, text, phrase);
    // A line that begins "Snakes:" also heads those that follow it.
    if (findings.used.has(line) && words.some((word) => PLURALS.has(word)))
      section = typeOf(gaps.findLast((gap) => gap.words.some(typeOfWord))?.words ?? []);
    else if (brackets.length > 0 && isAssigned && !namesJumps(name) && !name.every(isKnownWord))
      unknownName = name.join(" ");
  }

  function readPairs(line: number, phrase: Phrase, name: string | undefined) {
    const { numbers, gaps, words } = phrase;
    const squares = numbers.map(squareIn).filter((square) => square !== undefined);
    const end = endBefore(phrase, 0);
    const isOneEnd =
      end &&
      squares.length === numbers.length &&
      !gaps.slice(1).some((gap) => gap.words.some(endOfWord) || /[-<>→]/.test(gap.text));
    if (isOneEnd && (numbers.length !== 2 || !/^\s+$/.test(gaps[1]?.text ?? "")))
      return readOneEnd(line, { [end]: squares }, words);
    // "Ladders at 4 and 9" says only where they start.
    const isWhere = words.some((word) => PLURALS.has(word)) && gaps.at(-2)?.words.includes("and");
    if (isWhere && gaps.slice(1, -1).every((gap) => /^[ ,]*(and )?$/.test(gap.text))) return;
    // "Square 100", or "int board[101]".
    if (
      numbers.length === 1 &&
      words.length > 0 &&
      !typeOf(words) &&
      !words.some(endOfWord) &&
      !hasArrow(gaps[1]?.text ?? "")
    )
      return;
    if (
      numbers.length === 1 &&
      /^\W*[\p{L}_ ]+ ?[:=] ?$/u.test(gaps[0]?.text ?? "") &&
      words.some((word) => PLURALS.has(word)) &&
      wordsOf(gaps[1]?.text ?? "").length === 0 &&
      !/[-,>]/.test(gaps[1]?.text ?? "")
    ) {
      const type = typeOf(words);
      if (type) counts.expect(line, Number(numbers[0]), type);
      return;
    }
    const pairs = pairsIn(phrase, name === undefined ? section : undefined);
    if (name === undefined || typeof pairs !== "string") add(line, pairs, name);
  }

  function readOneEnd(line: number, ends: Ends, words: string[]): void {
    const label = typeOf(words) ?? section;
    // "Start: 1" and "Finish: 100" are about the game.
    if (
      !label &&
      Object.values(ends)[0]?.length === 1 &&
      !words.some((word) => word === "from" || word === "to") &&
      brackets.length === 0
    )
      return;
    const earlier = waiting.get(label);
    if (!earlier) return void waiting.set(label, { line, ends });
    waiting.delete(label);
    findings.used.add(line);
    findings.addEnds(earlier.line, { ...earlier.ends, ...ends }, label);
  }

  function readProse(line: number, text: string, phrase: Phrase) {
    const stated = statementsIn(phrase);
    if (typeof stated === "string" || stated.length > 0) return add(line, stated);
    const { numbers, gaps, words } = phrase;
    const unit = gaps[2]?.words[0] ?? "";
    const [before = "", joiner = "", after = ""] = gaps.map((gap) => gap.text);
    const isRemarked = /^[\s*•-]*$/.test(before) && /^\s*[(:–-]/.test(after) && !/:/.test(joiner);
    const isLabelled = hasArrow(joiner) && (/(^|:)[\s*•-]*$/.test(before) || words.length <= 2);
    if (numbers.length === 2 && !UNITS.has(unit) && (isRemarked || isLabelled || ROW.test(text))) {
      const bare = gaps.map((gap, index) => (index === 1 ? gap : { text: "", words: [] }));
      return add(
        line,
        pairsIn({ numbers, words, gaps: bare }, typeOf(words.length === 1 ? words : []) ?? section),
      );
    }
    const isBroken =
      gaps.some((gap, index) => hasArrow(gap.text) && (index === 0 || gap.words.length <= 1)) ||
      (NEARLY_A_PAIR.test(text) && !UNITS.has(unit));
    const isCutShort =
      typeOf(gaps[0]?.words ?? []) &&
      gaps[0]?.words.every(isKnownWord) &&
      !PLURALS.has(unit) &&
      gaps[1]?.words.some(endOfWord);
    if (isBroken || isCutShort) findings.refuse(line, numbers.length === 1 ? HALF_A_JUMP : UNCLEAR);
  }

  function add(line: number, pairs: Pair[] | string, name?: string) {
    if (typeof pairs === "string") return findings.refuse(line, pairs);
    for (const { ends, label } of pairs) {
      if (name === undefined) findings.addEnds(line, ends, label);
      else if (ends.from && ends.to)
        findings.add(line, ends.from[0] ?? 0, ends.to[0] ?? 0, label, name);
    }
  }

  return {
    read,
    section: () => section,
    finish(): void {
      for (const { line } of waiting.values()) findings.refuse(line, HALF_A_JUMP);
      const unclosed = brackets.at(-1);
      if (unclosed) findings.refuse(unclosed, "A bracket is never closed. Is the text cut short?");
      findings.checkFaults();
      counts.check();
    },
  };
}

export type LineReader = ReturnType<typeof lineReader>;

export function splitAtComment(text: string): string[] {
  const comment = COMMENT.exec(text);
  return comment
    ? [text.slice(0, comment.index), text.slice(comment.index + comment[0].length)]
    : [text];
}
