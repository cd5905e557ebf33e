import type { Complaint } from "../faults.ts";
import { Counts } from "./counts.ts";
import { type Evidence, type Findings, HALF_A_JUMP, type Standing, UNCLEAR } from "./findings.ts";
import { HalfJumps } from "./half-jumps.ts";
import type { Outline } from "./outline.ts";
import { givesOnlyStarts, type Pair, type Phrase, pairsIn, phraseOf } from "./pairs.ts";
import { deniesJump, jumpsInProse, pairWithNote, parallelLists, withoutAmounts } from "./prose.ts";
import { isSetAside } from "./scope.ts";
import { goesOn, isOfWholeBoard, isSentence, opensWithSquare } from "./sentences.ts";
import {
  endsIn,
  has,
  is,
  isNumber,
  isUnderstood,
  isWord,
  namesJumps,
  namesOne,
  namesSeveral,
  type Token,
  typeIn,
} from "./tokens.ts";

/** Where a statement stands in its line. */
export interface Place {
  /** It is all of a line that looks like a table's row. */
  isRow: boolean;
  /** It shares its line with other sentences. */
  isInParagraph: boolean;
  /** It also gave the board's size. */
  hasMeasures?: boolean;
}

/** Sentences such as "Go from 3 to 22" are jumps only if they are all that the text has. */
const UNNAMED_SENTENCE = { standing: "inferred", aside: "sentences", isDenied: true } as const;

/** "teleports = {", before a program's data. */
function isAssignment(lead: Token[]): boolean {
  const equals = lead.findLastIndex((token) => is(token, "equals"));
  return (
    (equals >= 0 && has(lead.slice(equals), "open")) ||
    (is(lead.at(-1), "open") && has(lead.slice(-3), "colon"))
  );
}

/** "Our big ladder: 4-14", or "Ladders on the wooden board: 4-14, 9-31". */
function isLabel({ numbers, gaps: [lead = []] }: Phrase): boolean {
  const isNamed =
    is(lead.at(-2), "ladder", "snake") || (numbers.length > 2 && lead.some(namesSeveral));
  return is(lead.at(-1), "colon", "equals") && isNamed && !deniesJump(lead);
}

/** Finds the jumps in a statement that has numbers. */
export class PairReader {
  readonly #counts: Counts;
  readonly #halfJumps: HalfJumps;
  /** "There is a snake on 99." is half a jump, unless the rest of the text gives it whole. */
  readonly #mentions: Token[] = [];

  constructor(
    private readonly findings: Findings,
    private readonly outline: Outline,
  ) {
    this.#counts = new Counts(findings);
    this.#halfJumps = new HalfJumps(findings, outline);
  }

  read(tokens: Token[], place: Place): void {
    const outline = this.outline;
    // "How many can play? From 2 to 6." is no jump, though every word of it is known.
    const isRemark =
      place.isInParagraph &&
      !has(tokens, "ladder", "snake", "arrow", "motion") &&
      !outline.scope.type;
    const phrase = phraseOf(isRemark ? tokens : this.#counts.without(tokens));
    const [lead = []] = phrase.gaps;
    if (phrase.numbers.length === 0) {
      outline.enterHeading(lead);
      return;
    }
    const isRange = isOfWholeBoard(phrase);
    if (isRange && !outline.lead.isUnderKind) return;

    const rest = phrase.tokens.slice(lead.length);
    const isDistance = phrase.gaps.slice(2).some(([next]) => is(next, "square") && next?.isPlural);
    const isHeaded = isLabel(phrase) || isAssignment(lead);
    const isPlain =
      !isRemark && isUnderstood(rest) && !isDistance && (isUnderstood(lead) || isHeaded);
    const isRunningText = isRemark || (isSentence(phrase) && !(isPlain && isHeaded));
    const jumpsBefore = this.findings.jumps.length;
    const lists = parallelLists(phrase);
    if (lists && !deniesJump(tokens)) this.#addPicked([lists], phrase, isRunningText);
    else if (isPlain && !place.hasMeasures) this.#readPlain(phrase, isRunningText);
    else if (place.isRow) this.#readRow(phrase);
    else this.#readProse(phrase, isRunningText);
    const gaveJump = this.findings.jumps.length > jumpsBefore;

    // A line that begins "Snakes:" also heads those that follow it.
    const heads =
      isPlain &&
      !isAssignment(lead) &&
      (has(lead, "colon") || !(place.isInParagraph || isRunningText)) &&
      (has(tokens, "both") || tokens.some(namesSeveral));
    if (isAssignment(lead) && !has(rest.slice(-2), "close")) outline.enterHeading(lead);
    else if (heads && gaveJump) {
      const type = typeIn(tokens);
      outline.enter({ about: "jumps", type, names: type, isUnderstood: isUnderstood(lead) });
    }
    if (gaveJump && !isRunningText && !isRange) outline.noteItem();
  }

  finish(): void {
    const findings = this.findings;
    this.#halfJumps.finish();
    const ends = new Set(findings.jumps.flatMap(({ from, to }) => [from, to]));
    for (const number of this.#mentions)
      if (!ends.has(number.value ?? 0)) findings.refuse(number, HALF_A_JUMP);
    findings.checkFaults();
    this.#counts.check();
  }

  #evidenceFor(phrase: Phrase): Evidence {
    const { tokens, gaps } = phrase;
    const [lead = []] = gaps;
    const { scope, openBracket } = this.outline;
    const isNamed = namesJumps(tokens);
    const isOwnHeading =
      namesJumps(lead) && has(lead, "colon", "equals") && lead.some((token) => token.isPlural);
    const isOtherValue =
      isAssignment(lead) && !isNamed && !has(lead, "motion", "board") && endsIn(lead).length === 0;
    const isAside = isSetAside(scope) && !(openBracket ? isNamed : isOwnHeading);
    const understood = isUnderstood(tokens);
    const isUnderUnknown = scope.about === "unknown" && !isNamed && !has(tokens, "motion");
    let heading = understood && scope.names ? scope : undefined;
    if (isOwnHeading && isLabel(phrase) && !isSetAside(scope))
      heading = { ...scope, names: typeIn(lead) };
    return {
      sure: understood && (scope.isUnderstood || (isOwnHeading && !isSetAside(scope))),
      heading,
      aside: isOtherValue && lead.some(isWord) ? tokens : isAside ? scope : undefined,
      isDenied: scope.about === "denied",
      unknownList: isUnderUnknown ? scope : undefined,
    };
  }

  /** Every number of a plain statement must find its place. */
  #readPlain(phrase: Phrase, isRunningText: boolean): void {
    const { tokens, numbers } = phrase;
    const findings = this.findings;
    const evidence = this.#evidenceFor(phrase);
    if (givesOnlyStarts(phrase) || this.#halfJumps.read(phrase, evidence)) return;
    // "Square 100", "int board[101]", or the "}, 80);" of a program.
    const standsAlone = tokens.some(isWord) || is(tokens.at(-1), "stop") || is(tokens[0], "close");
    if (numbers.length === 1 && standsAlone && !has(tokens, "ladder", "snake", "to", "arrow"))
      return;

    const isPassedOver = findings.otherListOf(evidence) !== undefined;
    const pairs = pairsIn(phrase, isPassedOver ? undefined : this.outline.scope.type);
    if (!Array.isArray(pairs)) {
      if (isRunningText && numbers.length > 2) this.#readProse(phrase, true);
      else if (!isPassedOver) this.#complain(phrase, pairs.complaint, isRunningText);
      return;
    }
    if (!isRunningText) this.#counts.watch(phrase);
    const standing = this.#standingOf(phrase, isRunningText);
    const said = standing ? { standing } : UNNAMED_SENTENCE;
    for (const { ends, label } of pairs) findings.add(ends, { label, ...evidence, ...said });
  }

  /** For a statement that was wholly understood. Undefined for a sentence that is about no jump. */
  #standingOf(phrase: Phrase, isRunningText: boolean): Standing | undefined {
    const { tokens } = phrase;
    const { lead } = this.outline;
    if (!isRunningText) return namesJumps(tokens) || has(tokens, "arrow") ? "listed" : "bare";
    const isNamed = has(tokens, "ladder", "snake");
    if (!isNamed && !has(tokens, "arrow") && !goesOn(phrase, lead)) return undefined;
    if (opensWithSquare(phrase)) return "listed";
    const mayBeWholeGame = phrase.numbers[0]?.value === 1 && !tokens.some(namesOne);
    return (isNamed || lead.isUnderKind) && !mayBeWholeGame ? "stated" : "inferred";
  }

  /** What begins to give a jump is refused. Other numbers are a stray. */
  #complain(phrase: Phrase, complaint: Complaint, isRunningText: boolean): void {
    const { tokens, numbers, gaps } = phrase;
    const [first] = numbers;
    if (!first) return;
    const isNamed = has(tokens, "ladder", "snake", "arrow");
    const isPlaced = is(gaps[0]?.at(-1), "at", "atOrTo", "from", "square");
    const isAttempt = isRunningText
      ? isPlaced && (isNamed || opensWithSquare(phrase))
      : isNamed || complaint === HALF_A_JUMP || has(tokens, "slip", "direction");
    if (!isAttempt) this.findings.addStray(first, complaint);
    else if (isRunningText && numbers.length === 1) this.#mentions.push(first);
    else this.findings.refuse(first, complaint);
  }

  #readRow(phrase: Phrase): void {
    const ends = { from: phrase.numbers.slice(0, 1), to: phrase.numbers.slice(1) };
    const label = this.outline.scope.type;
    this.findings.add(ends, {
      ...this.#evidenceFor(phrase),
      sure: false,
      label,
      standing: "bare",
    });
  }

  /** For pairs that were picked out from among other words. */
  #addPicked(pairs: Pair[], phrase: Phrase, isRunningText: boolean): void {
    const { tokens, numbers } = phrase;
    const evidence = this.#evidenceFor(phrase);
    const placed = pairs.flatMap(({ ends }) => Object.values(ends).flat());
    const sure =
      evidence.sure && has(tokens, "ladder", "snake") && placed.length === numbers.length;
    const isItem = !isRunningText || opensWithSquare(phrase);
    const standing = isItem ? "noted" : sure ? "stated" : "inferred";
    for (const { ends, label } of pairs)
      this.findings.add(ends, {
        ...evidence,
        sure,
        heading: undefined,
        standing,
        label: label ?? (ends.from ? undefined : this.outline.scope.type),
      });
  }

  #readProse(phrase: Phrase, isRunningText: boolean): void {
    const { tokens, numbers, gaps } = phrase;
    const { scope, lead } = this.outline;
    if (deniesJump(tokens)) return;
    const noted = pairWithNote(phrase, scope.type !== undefined);
    const squares = withoutAmounts(phrase);
    const pairs = noted
      ? [{ ...noted, label: typeIn(tokens) ? undefined : scope.type }]
      : jumpsInProse(squares, goesOn(squares, lead));
    this.#addPicked(pairs, phrase, isRunningText && !noted);
    const [first] = numbers;
    if (!first || pairs.length > 0 || this.findings.otherListOf(this.#evidenceFor(phrase))) return;

    const isCutShort =
      numbers.length === 1 &&
      has(gaps[1] ?? [], "arrow") &&
      !tokens.slice(tokens.findIndex(isNumber)).some(isWord);
    const isRowOfNumbers =
      gaps.slice(-3, -1).every((gap) => gap.length === 1 && is(gap[0], "comma", "separator")) &&
      numbers.length > 2 &&
      gaps.at(-1)?.length === 0;
    if (isCutShort) this.findings.refuse(first, HALF_A_JUMP);
    else if (isRowOfNumbers) this.findings.addStray(first, UNCLEAR);
  }
}
