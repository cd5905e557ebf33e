import type { JumpType } from "../engine/board.ts";
import { countKeeper } from "./counts.ts";
import { type Ends, type Findings, fail, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import { endsAt, type Phrase, pairsIn, phraseOf, statementsIn } from "./phrase.ts";
import { measuresIn } from "./sizes.ts";
import { endsIn, gistOf, isProse, namesJumps, plain, typeIn, wordCount } from "./vocabulary.ts";

/** Not a spreadsheet's #N/A, nor the # of "#1". */
export const COMMENT =
  /(?:^|\s)(?:#+(?![#\d]|N\/A|[A-Z/0]{3,6}[!?])|\/\/|--\s(?=[\p{L}[{(])|^ *%|^ *;(?!\d* *$|.*;))(.*)/u;
const LIST_MARKER = /^[\s*_]{0,9}\(?\d{1,3}(?:\)|\.(?![\d.]))(?=\s*[^\s,;)\]])/;
const DATE_OR_TIME =
  /\b\d{4}-\d\d-\d\d\b|\b20\d\d[-/]\d+|\b\d\d?[./]\d\d?[./]\d{2,4}\b|\b\d\d?:\d\d(:| ?(-|to) ?\d\d?:)\d\d\b/g;
/** A row of a table with no header: a pair, and a note. */
const ROW = /^(\D*[,;\t])?\d+[,;\t]\d+([,;\t]\S\D*)?$/;
/** A line that looks like a jump with something added. */
const NEARLY_A_PAIR = /^[\s*•-]{0,9}\d+ ?(?:-|to|[,;\t]) ?\d+[\s,;]|[,;\t] ?\d+ ?[,;\t] ?\d+\s*$/;
const SPREADSHEET_DATE = /^(\d\d?-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d)$/;
const MAX_LINE_LENGTH = 30_000;

// These match gists.
/** "Ladder 1: 3 to 22", where the 1 only numbers it. */
const NUMBERED_JUMP = /^([^a-z\d]*(?:ladder|snake)) (?:# )?\d+ (?:[:)=]|stop)(?=\D+\d+\D+\d+\D*$)/;
/** "Ladders at 4 and 9" says only where they start. */
const STARTS_ONLY = /^(?=\D*(ladders|snakes))\D*(\d+ , )*\d+ (, )?and \d+\D*$/;
const PAIR_WITH_NOTE =
  /^(- )?\d+[^\d:]+\d+ [(:-]\D*$|^(\D*: |- )?\d+ (- )*-> \d+\D*$|^(\w+ ){1,2}\d+ -> \d+$|^square \d+ [:-]\D*(filler|snake) to (square )?\d+\D*$/;
const CUT_SHORT = /^\D*->|\d \S* ?->/;
/** "Ages", and under it "5-8". */
const SETTING = /^(filler )*unit( :)?\n\d+ (-|to) \d+$/;
/** "Removed:" and "MARGIN = (" head lists of something else. */
const ASIDE = /^(filler )*not( filler| :)*$|^(other )+= \($/;
const ASSIGNMENT = /(=[^=]*|: )[[{(]/;

export type LineReader = ReturnType<typeof lineReader>;

/** Reads lists, sentences and a program's data, a line at a time. */
export function lineReader(findings: Findings) {
  /** The type that a heading gave to the lines under it. */
  let section: JumpType | undefined;
  /** The line that heads the list being read, if its name does not say that it holds jumps. */
  let unnamed: number | undefined;
  let previous = "";
  const brackets: number[] = [];
  /** One end of a jump, or of several, until a later line gives the other. */
  const waiting = new Map<JumpType | undefined, Ends>();
  const counts = countKeeper(findings);

  function read(line: number, raw: string, label?: JumpType) {
    if (raw.length > MAX_LINE_LENGTH)
      return findings.refuse(line, "This line is too long. Put each jump on a line of its own.");
    const [code = "", comment = ""] = plain(raw).replace(/ {3,}/g, "  ").split(COMMENT);
    const wasOpen = brackets.length > 0;
    for (const [bracket] of code.matchAll(/[[\]{}]/g))
      "[{".includes(bracket) ? brackets.push(line) : brackets.pop();
    section = label ?? section;
    if (section && SPREADSHEET_DATE.test(code))
      fail(line, `A spreadsheet turned a jump into the date ${code}. Write it like "3 to 22".`);
    if (!raw.trim() && !wasOpen) unnamed = undefined;
    else if (code.trim() && !/\b(pixels|px)\b/.test(comment)) readCode(line, code);
    // A Markdown heading looks like a comment.
    else if (/^\D+$/.test(comment)) readHeading(line, gistOf(comment));
    if (brackets.length === 0 && (wasOpen || /^[^=]*=.*[\]}]/.test(code)))
      section = unnamed = undefined;
  }

  function readHeading(line: number, gist: string): void {
    const opens = /[:=[{(]$/.test(gist);
    if (/ladder|snake|both/.test(gist))
      [section, unnamed] = [opens || wordCount(gist) <= 4 ? typeIn(gist) : undefined, undefined];
    else if (ASIDE.test(gist)) unnamed = line;
    else if (opens && wordCount(gist) > 0 && (brackets.length <= 1 || isProse(gist)))
      [section, unnamed] = [undefined, brackets.length > 0 && !namesJumps(gist) ? line : undefined];
  }

  function readCode(line: number, code: string) {
    const measures = measuresIn(code);
    for (const [name, value] of measures) findings.measure(line, name, value);
    const text = code.replace(LIST_MARKER, "").replace(DATE_OR_TIME, "date");
    const said = gistOf(text).replace(NUMBERED_JUMP, "$1 :");
    if (measures.length > 0 && !said.includes("->")) return;
    const isSetting = SETTING.test(`${previous}\n${said}`);
    previous = said;
    if (isSetting) return;
    const phrase = phraseOf(line, counts.without(line, said));
    const [name = "", ...rest] = phrase.gaps;
    if (/spelt to spelt/.test(name) && !/other|unit|not/.test(said))
      return findings.refuse(line, "Write squares as whole numbers, in digits.");
    if (rest.length === 0) return readHeading(line, name);

    const isAssigned = ASSIGNMENT.test(name);
    const isNamed = !isProse(name) || /(ladder|snake)s? [:=]$/.test(name);
    const isDistance = /to \d+ squares/.test(said);
    if (rest.some(isProse) || isDistance || !(isNamed || isAssigned)) readProse(line, text, phrase);
    else {
      if (namesJumps(name) && (brackets[0] ?? line) === line) unnamed = undefined;
      else if (!isNamed && !namesJumps(name) && endsIn(name).length === 0) unnamed = line;
      readPairs(line, text, phrase);
      if (brackets.length === 0 && unnamed === line) unnamed = undefined;
    }
    // A line that begins "Snakes:" also heads those that follow it.
    if (findings.used.has(line) && /ladders|snakes|both/.test(said)) section = typeIn(said);
  }

  function readPairs(line: number, text: string, phrase: Phrase) {
    const { gist, numbers, gaps } = phrase;
    const [end, label] = [endsIn(gaps[0]).at(-1), typeIn(gist, section)];
    const isOneEnd = !gaps.slice(1).some((gap) => endsIn(gap).length > 0 || /[-<>]/.test(gap));
    if (end && isOneEnd && (numbers.length !== 2 || gaps[1])) {
      // "Start: 1" and "Finish: 100" are about the game.
      if (!label && !brackets[0] && numbers.length === 1 && !/\b(from|to)\b/i.test(text)) return;
      const earlier = waiting.get(label);
      if (!earlier) return void waiting.set(label, { [end]: numbers });
      waiting.delete(label);
      return findings.add({ ...earlier, [end]: numbers }, label);
    }
    // "Square 100", or "int board[101]".
    const isLone = numbers.length === 1 && /[a-z]/.test(gist) && !/ladder|snake|to|->/.test(gist);
    if (isLone || STARTS_ONLY.test(gist)) return;
    const pairs = pairsIn(phrase, unnamed ? undefined : section);
    if (typeof pairs !== "string")
      for (const pair of pairs) findings.add(pair.ends, pair.label, unnamed);
    else if (!unnamed) findings.refuse(line, pairs);
  }

  function readProse(line: number, text: string, phrase: Phrase) {
    const { gist, numbers, gaps } = phrase;
    const stated = statementsIn(phrase);
    for (const { ends, label } of stated) findings.add(ends, label);
    if (stated.length > 0 || /^(unit|squares)/.test(gaps[2] ?? "")) return;
    const [name = "", joiner = ""] = gaps;
    const isPair = ROW.test(text) || PAIR_WITH_NOTE.test(gist);
    const ends = isPair && endsAt({ ...phrase, gaps: ["", joiner] }, 0);
    const isHalf = typeIn(name) && !isProse(name) && endsIn(joiner).length > 0;
    if (ends) findings.add(ends, section);
    else if (isHalf || CUT_SHORT.test(gist) || NEARLY_A_PAIR.test(text))
      findings.refuse(line, numbers.length === 1 ? HALF_A_JUMP : UNCLEAR);
  }

  function finish(): void {
    for (const [label, ends] of waiting) findings.add(ends, label);
    const unclosed = brackets.at(-1);
    if (unclosed) findings.refuse(unclosed, "A bracket is never closed. Is the text cut short?");
    findings.checkFaults();
    counts.check();
  }

  return { read, finish, section: () => section };
}
