import { type JumpType, MIN_SIZE } from "../engine/board.ts";
import { type Findings, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import type { Phrase } from "./pairs.ts";
import {
  has,
  hasOnly,
  is,
  isNumber,
  isUnderstood,
  namesSeveral,
  type Token,
  typeIn,
} from "./tokens.ts";

/** The type that a number counts: "2 ladders", "ladders (2)" or "ladders: 2". Not the 22 of "3 - 22 snakes". */
function typeCounted(tokens: Token[], index: number): JumpType | undefined {
  const before = tokens[index - 1];
  const after = tokens[index + 1];
  const endsPair =
    is(before, "number", "to", "atOrTo", "arrow", "equals", "at", "square") ||
    (is(before, "dash", "colon") && is(tokens[index - 2], "number"));
  if (
    namesSeveral(after) &&
    !endsPair &&
    !has(
      tokens
        .slice(index + 2, index + 5)
        .filter((token) => !is(token, "direction", "filler"))
        .slice(0, 1),
      "to",
    )
  )
    return typeIn(tokens.slice(index + 1, index + 2));
  const isBracketed = is(before, "open") && is(after, "close") && namesSeveral(tokens[index - 2]);
  if (isBracketed) return typeIn(tokens.slice(index - 2, index));
  const isLast = index >= tokens.length - (is(after, "separator") ? 2 : 1);
  const label = isLast && is(before, "colon", "equals") ? tokens.slice(0, index) : [];
  return label.some(namesSeveral) && !label.some(isNumber) ? typeIn(label) : undefined;
}

/** "From 1 to 100", with no arrow and no ladder. */
function mayBeRange({ tokens, numbers, gaps }: Phrase): boolean {
  const isWorded = (gaps[0] ?? []).some((token) => !is(token, "dash"));
  const isLabelled = has(tokens, "arrow", "ladder");
  return (
    numbers.length === 2 &&
    numbers[0]?.value === 1 &&
    has(gaps[1] ?? [], "to", "atOrTo", "dash") &&
    isWorded &&
    !isLabelled
  );
}

/** Numbers that describe the whole board, which can be checked only when it has been read. */
export class Counts {
  readonly #ofTypes: { number: Token; type: JumpType; mustMatch: boolean }[] = [];
  /** A number alone counts the jumps between it and the next. */
  readonly #alone: { number: Token; jumpsBefore: number }[] = [];
  readonly #ranges = new Set<number>();
  /** Pairs joined as a time or a fraction is. One such pair alone is in doubt. */
  readonly #likeTimes: Phrase[] = [];
  #opensWithTwoNumbers = false;

  constructor(private readonly findings: Findings) {}

  /** Notes a statement's counts, and gives its tokens without them. */
  without(tokens: Token[]): Token[] {
    const [first] = tokens;
    if (first && tokens.length === 1 && is(first, "number")) {
      this.#alone.push({ number: first, jumpsBefore: this.findings.jumps.length });
      return [];
    }
    const mustMatch = isUnderstood(tokens);
    return tokens.filter((number, index) => {
      const type = is(number, "number") && typeCounted(tokens, index);
      if (type) this.#ofTypes.push({ number, type, mustMatch });
      return !type;
    });
  }

  /** Notes a statement of plain pairs, which may turn out to be something else. */
  watch(phrase: Phrase): void {
    const { tokens, numbers, gaps } = phrase;
    if (mayBeRange(phrase) && numbers[0]) this.#ranges.add(numbers[0].at);
    if (gaps.slice(1, -1).some((gap) => gap.length === 1 && has(gap, "colon", "slash")))
      this.#likeTimes.push(phrase);
    if (this.findings.jumps.length === 0)
      this.#opensWithTwoNumbers =
        numbers.length === 2 && hasOnly(tokens, "number", "comma", "separator");
  }

  check(): void {
    this.#checkTypes();
    this.#checkAlone();
    this.#checkLookalikes();
  }

  #totalOf(type: JumpType, jumps = this.findings.jumps): number {
    return new Set(jumps.filter((jump) => jump.type === type).map(({ from }) => from)).size;
  }

  #checkTypes(): void {
    const totals = { ladder: this.#totalOf("ladder"), snake: this.#totalOf("snake") };
    for (const { number, type, mustMatch } of this.#ofTypes) {
      const params = { type, stated: number.value ?? 0, found: totals[type] };
      if (totals[type] === number.value) this.findings.ledger.use(number);
      else if (mustMatch) this.findings.refuse(number, ["wrong-count", params]);
    }
  }

  #checkAlone(): void {
    const findings = this.findings;
    const [first, second] = this.#alone;
    const opensWithSize =
      second?.jumpsBefore === 0 &&
      (first?.number.value ?? 0) >= Math.max(MIN_SIZE, findings.furthestSquare());
    if (first && opensWithSize) findings.measure(first.number, "size");
    const counts = this.#alone.slice(opensWithSize ? 1 : 0);
    for (const [index, { number, jumpsBefore }] of counts.entries()) {
      const following = (counts[index + 1]?.jumpsBefore ?? findings.jumps.length) - jumpsBefore;
      // After counted jumps, it may count something else, such as the players' names.
      const isAfterJumps = jumpsBefore > 0 && jumpsBefore === findings.jumps.length;
      const params = { value: number.value ?? 0, following };
      if (first?.jumpsBefore !== 0) findings.refuse(number, HALF_A_JUMP);
      else if (following === number.value) findings.ledger.use(number);
      else if (!isAfterJumps) findings.refuse(number, ["stray-number", params]);
    }
  }

  #checkLookalikes(): void {
    const findings = this.findings;
    const [first, ...others] = findings.jumps;
    if (!first) return;
    const totals = [this.#totalOf("ladder", others), this.#totalOf("snake", others)];
    if (this.#opensWithTwoNumbers && totals.sort().join() === [first.from, first.to].sort().join())
      findings.refuse(first.start, ["unclear-numbers.counts"]);
    if (others.length === 0) return;

    const [time, rival] = this.#likeTimes;
    const isBare =
      time?.numbers.length === 2 && hasOnly(time.tokens, "number", "colon", "slash", "both");
    if (isBare && !rival && time.numbers[0]) findings.withdraw(time.numbers[0], UNCLEAR);
    const range = findings.jumps.find(({ start }) => this.#ranges.has(start.at));
    if (range && findings.furthestSquare() <= range.to)
      findings.refuse(range.start, ["unclear-numbers.range"]);
  }
}
