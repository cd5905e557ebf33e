import type { JumpType } from "../engine/board.ts";
import { Counts } from "./counts.ts";
import { type Evidence, type Findings, fail, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import { HalfJumps } from "./half-jumps.ts";
import { type Cell, endOf } from "./ledger.ts";
import { hasDigit } from "./numbers.ts";
import { Outline } from "./outline.ts";
import { givesOnlyStarts, type Phrase, pairsIn, phraseOf } from "./pairs.ts";
import { deniesJump, jumpsInProse, pairWithNote, parallelLists, type Topic } from "./prose.ts";
import type { Scope } from "./scope.ts";
import { measuresIn } from "./sizes.ts";
import { runsOn, type Statement, splitComment, statementsOf } from "./statements.ts";
import {
  endsIn,
  has,
  hasOnly,
  is,
  isNumber,
  isUnderstood,
  isWord,
  namesJumps,
  type Token,
  tokensOf,
  typeIn,
} from "./tokens.ts";

const MAX_LINE_LENGTH = 30_000;
/** A row of a table with no heading: a pair, and a note. */
const ROW = /^(\D*[,;\t])?\d+[,;\t]\d+([,;\t]\S\D*)?$/;
const SPREADSHEET_DATE = /^(\d\d?-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d)$/;

/** "Ladder 1: 3 to 22", where the 1 only numbers it. */
function serialIn({ numbers, gaps: [lead = [], gap = []] }: Phrase): Token | undefined {
  const words = lead.filter(isWord);
  const isNamed = is(words[0], "ladder", "snake") && hasOnly(words.slice(1), "no", "filler");
  return isNamed &&
    numbers.length === 3 &&
    is(gap[0], "colon", "close", "equals", "stop", "dash", "open", "motion", "from") &&
    (gap.length > 1 || !is(gap[0], "dash"))
    ? numbers[0]
    : undefined;
}

/** "teleports = {", before a program's data. */
function isAssignment(lead: Token[]): boolean {
  const equals = lead.findLastIndex((token) => is(token, "equals"));
  return (
    (equals >= 0 && has(lead.slice(equals), "open")) ||
    (is(lead.at(-1), "open") && has(lead.slice(-3), "colon"))
  );
}

/** Reads lists, sentences and a program's data, a line at a time. */
export class NotesReader {
  readonly #findings: Findings;
  readonly #counts: Counts;
  readonly #outline = new Outline();
  readonly #halfJumps: HalfJumps;
  #topic: Topic = "nowhere";
  /** Whether the statement being read shares its line with other sentences. */
  #isInParagraph = false;

  constructor(findings: Findings) {
    this.#findings = findings;
    this.#counts = new Counts(findings);
    this.#halfJumps = new HalfJumps(findings, this.#outline);
  }

  get scope(): Scope {
    return this.#outline.scope;
  }

  readLines(lines: Cell[]): void {
    let held: Cell | undefined;
    for (const [index, line] of lines.entries()) {
      const lead = held?.text.padEnd(line.at - held.at - 1);
      const whole: Cell = held ? { at: held.at, text: `${lead}\n${line.text}` } : line;
      held = runsOn(line.text, lines[index + 1]?.text ?? "") ? whole : undefined;
      if (!held) this.read(whole);
    }
  }

  /** `type` is what the line's column or key says that it holds. */
  read(line: Cell, type?: JumpType): void {
    if (line.text.length > MAX_LINE_LENGTH) {
      this.#findings.refuse(line, {
        reason: "line-too-long",
        detail: "This line is too long. Put each jump on a line of its own.",
        params: { max: MAX_LINE_LENGTH },
      });
      return;
    }
    if (type) this.#outline.replace({ about: "jumps", type, isUnderstood: true });
    const { code, comment, sign } = splitComment(line);
    if (this.scope.type && SPREADSHEET_DATE.test(code.text))
      fail(this.#findings.ledger.lineOf(line), {
        reason: "jump-as-date",
        detail: `A spreadsheet turned a jump into the date ${code.text}. Write it like "3 to 22".`,
        params: { text: code.text },
      });

    if (!line.text.trim()) this.#outline.endParagraph();
    else if (!code.text.trim()) this.#readCommentLine(comment, sign);
    else if (!/\b(pixels|px)\b/.test(comment?.text ?? "")) this.#readParagraph(code);
  }

  #readParagraph(code: Cell): void {
    const statements = statementsOf(code);
    this.#isInParagraph = statements.length > 1;
    for (const statement of statements) this.#readStatement(statement, code);
    if (this.#topic === "paragraph") this.#topic = "text";
  }

  finish(): void {
    this.#halfJumps.finish();
    const unclosed = this.#outline.openBracket;
    if (unclosed)
      this.#findings.refuse(unclosed, {
        reason: "never-closed",
        detail: "A bracket is never closed. Is the text cut short?",
        params: { mark: "bracket" },
      });
    this.#findings.checkFaults();
    this.#counts.check();
  }

  #readCommentLine(comment: Cell | undefined, sign = ""): void {
    if (!comment) return;
    if (hasDigit(comment.text)) {
      const measures = sign.startsWith("##") ? measuresIn(tokensOf(comment)) : [];
      for (const { number, measure } of measures)
        if (measure === "squares") this.#findings.measure(number, measure, true);
      return;
    }
    this.#outline.enterComment(tokensOf(comment), sign);
  }

  #readStatement({ at, end, tokens, marker }: Statement, code: Cell): void {
    const { ledger } = this.#findings;
    ledger.markSentence(at, end);
    if (marker) ledger.use(marker);
    const jumpsBefore = this.#findings.jumps.length;
    if (!tokens.some(isNumber)) this.#readHeading(tokens);
    else if (
      this.scope.about === "setting" &&
      !tokens.some((token) => isWord(token) && !is(token, "to")) &&
      !has(tokens, "arrow")
    )
      this.#outline.leaveSetting();
    else this.#readNumbers(tokens, at === code.at && end === endOf(code) && ROW.test(code.text));

    this.#outline.followBrackets(tokens);
    const announces = this.#findings.jumps.length === jumpsBefore;
    if (has(tokens, "ladder", "snake", "both")) this.#topic = announces ? "paragraph" : "text";
  }

  #readHeading(tokens: Token[]): void {
    const spellsJump = tokens.some(
      (token, index) =>
        is(token, "to") && is(tokens[index - 1], "spelt") && is(tokens[index + 1], "spelt"),
    );
    if (spellsJump && tokens[0] && isUnderstood(tokens.filter((token) => !is(token, "spelt"))))
      this.#findings.refuse(tokens[0], {
        reason: "not-a-square",
        detail: "Write squares as whole numbers, in digits.",
      });
    else this.#outline.enterHeading(tokens);
  }

  #readNumbers(tokens: Token[], isRow: boolean): void {
    const findings = this.#findings;
    this.#outline.leaveSetting();
    const measures = measuresIn(tokens);
    for (const { number, measure, isDoubtful } of measures)
      findings.measure(number, measure, isDoubtful);
    if (measures.length > 0 && !has(tokens, "arrow", "ladder", "snake")) return;

    const serial = serialIn(phraseOf(tokens));
    if (serial) findings.ledger.use(serial);
    const spent = new Set([serial, ...measures.map(({ number }) => number)]);
    const unspent = tokens.filter((token) => !spent.has(token));
    // "How many can play? From 2 to 6." is no jump, though every word of it is known.
    const isRemark =
      this.#isInParagraph && !has(tokens, "ladder", "snake", "arrow", "motion") && !this.scope.type;
    const phrase = phraseOf(isRemark ? unspent : this.#counts.without(unspent));
    const [lead = []] = phrase.gaps;
    if (phrase.numbers.length === 0) {
      this.#readHeading(lead);
      return;
    }

    const rest = phrase.tokens.slice(lead.length);
    const isLabel =
      is(lead.at(-1), "colon", "equals") && is(lead.at(-2), "ladder", "snake") && !deniesJump(lead);
    const isDistance = phrase.gaps.slice(2).some(([next]) => is(next, "square") && next?.isPlural);
    const isPlain =
      !isRemark &&
      isUnderstood(rest) &&
      !isDistance &&
      (isUnderstood(lead) || isLabel || isAssignment(lead));
    const jumpsBefore = findings.jumps.length;
    const lists = parallelLists(phrase);
    if (lists && !deniesJump(tokens))
      findings.add(lists.ends, { ...this.#evidenceFor(phrase), label: lists.label, isGuess: true });
    else if (isPlain && measures.length === 0) this.#readPlain(phrase);
    else this.#readProse(phrase, isRow);

    // A line that begins "Snakes:" also heads those that follow it.
    const isSentence = this.#isInParagraph && !has(lead, "colon");
    const heads =
      isPlain &&
      !isSentence &&
      !isAssignment(lead) &&
      tokens.some((token) => is(token, "both") || (is(token, "ladder", "snake") && token.isPlural));
    const opensList = isAssignment(lead) && !has(rest.slice(-2), "close");
    if (opensList) this.#outline.enterHeading(lead);
    else if (heads && findings.jumps.length > jumpsBefore)
      this.#outline.enter({
        about: "jumps",
        type: typeIn(tokens),
        isUnderstood: isUnderstood(lead),
      });
  }

  #evidenceFor({ tokens, gaps: [lead = []] }: Phrase): Evidence {
    const { scope, openBracket } = this.#outline;
    const isNamed = namesJumps(tokens);
    const isOwnHeading =
      namesJumps(lead) && has(lead, "colon", "equals") && lead.some((token) => token.isPlural);
    const isOtherValue =
      isAssignment(lead) && !isUnderstood(lead) && !isNamed && endsIn(lead).length === 0;
    const isSetAside = scope.about === "aside" && !(openBracket ? isNamed : isOwnHeading);
    return {
      sure:
        isUnderstood(tokens) && (scope.isUnderstood || (isOwnHeading && scope.about !== "aside")),
      aside: isOtherValue ? tokens : isSetAside && scope,
      isUnderUnknown: scope.about === "unknown" && !isNamed && !has(tokens, "motion"),
    };
  }

  /** Every number of a plain statement must find its place. */
  #readPlain(phrase: Phrase): void {
    const { tokens, numbers } = phrase;
    const evidence = this.#evidenceFor(phrase);
    if (givesOnlyStarts(phrase) || this.#halfJumps.read(phrase, evidence)) return;
    // "Square 100", "int board[101]", or the "}, 80);" of a program.
    const standsAlone = tokens.some(isWord) || is(tokens.at(-1), "stop") || is(tokens[0], "close");
    if (numbers.length === 1 && standsAlone && !has(tokens, "ladder", "snake", "to", "arrow"))
      return;

    this.#counts.watch(phrase);
    const isPassedOver = this.#findings.passesOver(evidence);
    const pairs = pairsIn(phrase, isPassedOver ? undefined : this.scope.type);
    if (Array.isArray(pairs))
      for (const { ends, label } of pairs) this.#findings.add(ends, { ...evidence, label });
    else if (
      numbers.length > 2 &&
      is(tokens.at(-1), "stop") &&
      has(tokens, "motion", "filler", "between")
    )
      this.#readProse(phrase, false);
    else if (!isPassedOver) this.#findings.refuse(numbers[0] ?? { at: 0 }, pairs);
  }

  #readProse(phrase: Phrase, isRow: boolean): void {
    const { tokens, numbers, gaps } = phrase;
    const known = this.#evidenceFor(phrase);
    const evidence = {
      ...known,
      sure: known.sure && has(tokens, "ladder", "snake"),
      isGuess: true,
    };
    if (isRow) {
      const ends = { from: numbers.slice(0, 1), to: numbers.slice(1) };
      this.#findings.add(ends, { ...evidence, isGuess: false, label: this.scope.type });
      return;
    }
    if (deniesJump(tokens)) return;
    const stated = jumpsInProse(
      phrase,
      has(tokens, "both") && this.#topic === "nowhere" ? "text" : this.#topic,
    );
    const item = stated.length === 0 && pairWithNote(phrase, this.scope.type !== undefined);
    for (const { ends, label } of item ? [{ ...item, label: this.scope.type }] : stated)
      this.#findings.add(ends, {
        ...evidence,
        label: label ?? (ends.from ? undefined : this.scope.type),
      });
    if (item || stated.length > 0 || this.#findings.passesOver(evidence)) return;

    const isCutShort =
      numbers.length === 1 &&
      has(gaps[1] ?? [], "arrow") &&
      !tokens.slice(tokens.findIndex(isNumber)).some(isWord);
    const isRowOfNumbers =
      gaps.slice(-3, -1).every((gap) => gap.length === 1 && is(gap[0], "comma", "separator")) &&
      numbers.length > 2 &&
      gaps.at(-1)?.length === 0;
    if (isCutShort || isRowOfNumbers)
      this.#findings.refuse(numbers[0] ?? { at: 0 }, isCutShort ? HALF_A_JUMP : UNCLEAR);
  }
}
