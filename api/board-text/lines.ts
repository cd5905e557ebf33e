import type { JumpType } from "../engine/board.ts";
import { type Count, checkCounts } from "./counts.ts";
import { type Ends, type Findings, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import { ARROW, oneEndOf, type Phrase, phraseOf, readJumps } from "./phrase.ts";
import { isTitle, looksLikeJumps, withoutAsides } from "./prose.ts";
import { type Row, rowsOf } from "./rows.ts";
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

const COUNTED_LIST = /(?<=^\W{0,4}|[.;,] )(\d+) (\p{L}+:)(?= ?\W?\d)/gu;
const IN_DIGITS =
  'Write squares as whole numbers, in digits, or begin the line with "# " if it holds no jump.';
const LONE_NUMBER = `${HALF_A_JUMP} If it is a note, begin it with "# ".`;

/** What the rows so far mean for the next one. */
interface Reading {
  findings: Findings;
  /** Whatever stands above a table's header is its title. */
  firstHeaderLine: number;
  counts: Count[];
  header?: Header;
  /** The type that a heading gave to the rows under it. */
  section?: JumpType;
  /** One end of a jump, or of several, until a later row gives the other. */
  waiting?: { line: number; ends: Ends; label?: JumpType };
}

/** Reads lists, tables and sentences: everything that is not JSON or the like. */
export function readLines(text: string, findings: Findings): void {
  const rows = rowsOf(text);
  const firstHeaderLine = rows.find((row) => headerIn(row.text, undefined))?.line ?? 0;
  const reading: Reading = { findings, firstHeaderLine, counts: [] };
  for (const [index, row] of rows.entries())
    if (!readAsTable(reading, row)) readAsText(reading, row, rows[index + 1]);
  if (reading.waiting) findings.refuse(reading.waiting.line, HALF_A_JUMP);
  if (!findings.hasFaults) checkCounts(reading.counts, findings);
}

function readAsTable(reading: Reading, { line, text }: Row): boolean {
  const found = headerIn(text, reading.header);
  reading.header = found ?? reading.header;
  if (found || TOTAL_WORDS.has(wordsOf(text)[0] ?? "")) return true;
  const { header, section, findings } = reading;
  return header !== undefined && readRow(header, text, line, section, findings);
}

function readAsText(reading: Reading, row: Row, next: Row | undefined): void {
  const { findings, counts, firstHeaderLine } = reading;
  const { line } = row;
  const plain = withoutAsides(withoutCounts(reading, row), line, findings);
  const phrase = phraseOf(plain);
  const { numbers, words } = phrase;
  const ends = numbers.length > 0 && endsAlone(reading, phrase, next);
  const countedType = !ARROW.test(plain) && typeCountedBy(phrase);

  if (numbers.length === 0) readHeading(reading, row, words);
  else if (ends) readOneEnd(reading, line, ends, typeOf(words));
  else if (/^\s*\d+\s*$/.test(plain))
    counts.push({ line, expected: Number(plain), of: { after: findings.jumps.length } });
  else if (countedType) {
    reading.section = countedType;
    counts.push({ line, expected: Number(numbers[0]), of: countedType });
  } else if (looksLikeJumps(phrase, line < firstHeaderLine)) readList(reading, line, phrase);
  else if (line > firstHeaderLine && !isTitle(phrase, findings))
    findings.refuse(line, numbers.length === 1 ? LONE_NUMBER : UNCLEAR);
}

/** "2 ladders: 4-14, 9-31" is a count and then a list. */
function withoutCounts({ counts }: Reading, { line, text }: Row): string {
  return text.replace(COUNTED_LIST, (whole, expected: string, label: string) => {
    const words = wordsOf(label);
    const type = namesSeveral(words) && typeOf(words);
    if (type) counts.push({ line, expected: Number(expected), of: type });
    return type ? label : whole;
  });
}

function readHeading(reading: Reading, { line, text }: Row, words: string[]): void {
  const spelledNumbers = words.filter((word) => NUMBER_WORD.test(word) || /^\d/.test(word));
  const endsInColon = /:\W*$/.test(text);
  if (spelledNumbers.length > 1 && line > reading.firstHeaderLine)
    reading.findings.refuse(line, IN_DIGITS);
  else if (words.some(typeOfWord))
    reading.section = words.every(isKnownWord) || endsInColon ? typeOf(words) : undefined;
  else if (endsInColon) reading.section = undefined;
  if (reading.header && !namesEnds(reading.header) && reading.section) reading.header = undefined;
}

/** The ends of a jump can be on lines of their own, as in YAML or a table on its side. */
function endsAlone({ waiting }: Reading, phrase: Phrase, next: Row | undefined): Ends | undefined {
  const ends = oneEndOf(phrase);
  // "From 3 22" is a whole jump, unless "To" follows.
  const couldBeJump = ends?.from && phrase.numbers.length === 2 && !waiting;
  return couldBeJump && !oneEndOf(phraseOf(next?.text ?? ""))?.to ? undefined : ends;
}

function readOneEnd(reading: Reading, line: number, ends: Ends, type: JumpType | undefined): void {
  const { waiting, section, findings } = reading;
  const label = type ?? waiting?.label ?? section;
  reading.waiting = waiting ? undefined : { line, ends, label };
  if (!waiting) return;
  const isSameEnd = Object.keys(ends)[0] === Object.keys(waiting.ends)[0];
  findings.addEnds(waiting.line, isSameEnd ? waiting.ends : { ...waiting.ends, ...ends }, label);
}

const namesSeveral = (words: string[]) => words.some((word) => typeOfWord(word) && isPlural(word));

/** "9 snakes", or "Ladders (8):". */
const typeCountedBy = ({ numbers, words }: Phrase) =>
  numbers.length === 1 && namesSeveral(words) && words.every(isKnownWord) && typeOf(words);

/** A line that begins "Snakes:" also heads the lines that follow it. */
function readList(reading: Reading, line: number, phrase: Phrase): void {
  readJumps(phrase, line, reading.section, reading.findings);
  if (!namesSeveral(phrase.words) || !typeOfWord(phrase.words[0] ?? "")) return;
  const lastLabel = phrase.gaps.map(wordsOf).findLast((words) => words.some(typeOfWord));
  reading.section = typeOf(lastLabel ?? []);
}
