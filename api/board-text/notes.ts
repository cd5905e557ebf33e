import type { JumpType } from "../engine/board.ts";
import { type Findings, fail } from "./findings.ts";
import { type Cell, endOf } from "./ledger.ts";
import { hasDigit } from "./numbers.ts";
import { Outline } from "./outline.ts";
import { PairReader, type Place } from "./pair-reader.ts";
import { type Phrase, phraseOf } from "./pairs.ts";
import { blanked } from "./plain.ts";
import type { Scope } from "./scope.ts";
import { measuresIn } from "./sizes.ts";
import { runsOn, type Statement, splitComment, statementsOf } from "./statements.ts";
import {
  has,
  hasOnly,
  is,
  isNumber,
  isUnderstood,
  isWord,
  type Token,
  tokensOf,
} from "./tokens.ts";

const MAX_LINE_LENGTH = 30_000;
/** A row of a table with no heading: a pair, and a note. */
const ROW = /^(\D*[,;\t])?\d+[,;\t]\d+([,;\t]\S\D*)?$/;
/** Markup says nothing of a board, unless it is a jump's own. */
const TAG = /<\?\w+|\?>|<[!/]?(?!ladder|snake)\p{L}[^<>]*>/giu;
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

/** Reads lists, sentences and a program's data, a line at a time. */
export class NotesReader {
  readonly #outline = new Outline();
  readonly #pairs: PairReader;

  constructor(private readonly findings: Findings) {
    this.#pairs = new PairReader(findings, this.#outline);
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
      this.findings.refuse(line, ["line-too-long", { max: MAX_LINE_LENGTH }]);
      return;
    }
    if (type) this.#outline.replace({ about: "jumps", type, isUnderstood: true });
    const { code, comment, sign } = splitComment(line);
    if (this.scope.type && SPREADSHEET_DATE.test(code.text))
      fail(this.findings.ledger.lineOf(line), ["jump-as-date", { text: code.text }]);

    if (!line.text.trim()) this.#outline.endParagraph();
    else if (!code.text.trim()) this.#readCommentLine(comment, sign);
    else if (!/\b(pixels|px)\b/.test(comment?.text ?? "")) this.#readParagraph(code);
  }

  #readParagraph(line: Cell): void {
    const code = { ...line, text: line.text.replace(TAG, blanked) };
    if (!code.text.trim()) this.findings.ledger.passOver(line);
    const statements = statementsOf(code);
    for (const statement of statements) {
      const isRow =
        statement.at === code.at && statement.end === endOf(code) && ROW.test(code.text);
      this.#readStatement(statement, { isRow, isInParagraph: statements.length > 1 });
    }
  }

  finish(): void {
    const unclosed = this.#outline.openBracket;
    if (unclosed) this.findings.refuse(unclosed, ["never-closed", { mark: "bracket" }]);
    this.#pairs.finish();
  }

  #readCommentLine(comment: Cell | undefined, sign = ""): void {
    if (!comment) return;
    if (hasDigit(comment.text)) {
      const measures = sign.startsWith("##") ? measuresIn(tokensOf(comment)) : [];
      for (const { number, measure } of measures)
        if (measure === "squares") this.findings.measure(number, measure, true);
      return;
    }
    this.#outline.enterComment(tokensOf(comment), sign);
  }

  #readStatement({ at, end, tokens, marker }: Statement, place: Place): void {
    const { ledger, jumps } = this.findings;
    ledger.markSentence(at, end);
    if (marker) ledger.use(marker);
    const jumpsBefore = jumps.length;
    if (!tokens.some(isNumber)) this.#readHeading(tokens);
    else if (
      this.scope.about === "setting" &&
      !tokens.some((token) => isWord(token) && !is(token, "to")) &&
      !has(tokens, "arrow")
    )
      this.#outline.leaveSetting();
    else this.#readNumbers(tokens, place);
    this.#outline.follow(tokens, jumps.length > jumpsBefore);
  }

  #readHeading(tokens: Token[]): void {
    const spellsJump = tokens.some(
      (token, index) =>
        is(token, "to") && is(tokens[index - 1], "spelt") && is(tokens[index + 1], "spelt"),
    );
    if (spellsJump && tokens[0] && isUnderstood(tokens.filter((token) => !is(token, "spelt"))))
      this.findings.refuse(tokens[0], ["not-a-square.in-words"]);
    else this.#outline.enterHeading(tokens);
  }

  #readNumbers(tokens: Token[], place: Place): void {
    const findings = this.findings;
    this.#outline.leaveSetting();
    const measures = measuresIn(tokens);
    for (const { number, measure, isDoubtful } of measures)
      findings.measure(number, measure, isDoubtful);
    if (measures.length > 0 && !has(tokens, "arrow", "ladder", "snake")) return;

    const serial = serialIn(phraseOf(tokens));
    if (serial) findings.ledger.use(serial);
    const spent = new Set([serial, ...measures.map(({ number }) => number)]);
    const unspent = tokens.filter((token) => !spent.has(token));
    this.#pairs.read(unspent, { hasMeasures: measures.length > 0, ...place });
  }
}
