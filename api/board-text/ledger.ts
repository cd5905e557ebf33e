/** A piece of the text, and the offset where it begins. */
export interface Cell {
  at: number;
  text: string;
}

export interface Quote {
  line: number;
  text: string;
}

const NUMBERS = /\p{Nd}+/gu;
const MAX_QUOTED = 200;
/** How much of a long line is quoted before the number in question. */
const LEAD = 40;

export const endOf = ({ at, text }: Cell) => at + text.length;

export function linesOf({ at, text }: Cell): Cell[] {
  let next = at;
  return text.split("\n").map((line) => {
    const cell = { at: next, text: line };
    next += line.length + 1;
    return cell;
  });
}

/** Keeps account of a text's numbers, so that each one is either used or shown. */
export class Ledger {
  readonly #lines: Cell[];
  readonly #lineAt: Uint16Array;
  /** The sentence that each offset is in, where a reader has found one. */
  readonly #sentenceAt: (Cell | undefined)[];
  readonly #isUsed: Uint8Array;
  /** By their text, so that each is named once. */
  readonly #passedOver = new Map<string, Cell>();

  constructor(private readonly text: string) {
    this.#lines = linesOf({ at: 0, text });
    this.#lineAt = new Uint16Array(text.length + 1);
    this.#sentenceAt = new Array(text.length + 1);
    this.#isUsed = new Uint8Array(text.length);
    for (const [index, line] of this.#lines.entries())
      this.#lineAt.fill(index + 1, line.at, endOf(line) + 1);
  }

  lineOf({ at }: Pick<Cell, "at">): number {
    return this.#lineAt[at] ?? this.#lines.length;
  }

  markSentence(at: number, end: number): void {
    this.#sentenceAt.fill({ at, text: this.text.slice(at, end) }, at, end);
  }

  /** A cell may have lost its quotation marks or escapes, so its numbers are counted off from where it begins. */
  use({ at, text }: Cell): void {
    const count = text.match(NUMBERS)?.length ?? 0;
    NUMBERS.lastIndex = at;
    for (let used = 0; used < count; used++) {
      const found = NUMBERS.exec(this.text);
      if (found) this.#isUsed[found.index] = 1;
      else break;
    }
    NUMBERS.lastIndex = 0;
  }

  /** For what is worth naming though it may have no number: a column's heading, or a line of markup. */
  passOver(cell: Cell): void {
    this.use(cell);
    if (!this.#passedOver.has(cell.text)) this.#passedOver.set(cell.text, cell);
  }

  /** As it was written, from the start of one cell to the end of another. */
  textBetween(first: Cell, last: Cell): string {
    return this.text.slice(first.at, endOf(last));
  }

  #around(at: number): Cell {
    const whole = this.#sentenceAt[at] ?? this.#lines[this.lineOf({ at }) - 1] ?? { at, text: "" };
    if (whole.text.length <= MAX_QUOTED) return whole;
    const start = at - whole.at < MAX_QUOTED - LEAD ? whole.at : at - LEAD;
    return { at: start, text: this.text.slice(start, Math.min(start + MAX_QUOTED, endOf(whole))) };
  }

  /** The sentence, item or row that a cell is in. */
  quote({ at }: Pick<Cell, "at">): Quote {
    const text = this.#around(at).text.replaceAll("\n", " ").trim().toWellFormed();
    return { line: this.lineOf({ at }), text };
  }

  /** What was passed over, and each sentence, item or row with a number that was not used. */
  unused(): Quote[] {
    const quotes = [...this.#passedOver.values()].map((cell) => ({
      line: this.lineOf(cell),
      text: cell.text.slice(0, MAX_QUOTED).trim().toWellFormed(),
    }));
    let quotedTo = 0;
    for (const { index: at, 0: digits } of this.text.matchAll(NUMBERS)) {
      if (this.#isUsed[at] || at + digits.length <= quotedTo) continue;
      quotes.push(this.quote({ at }));
      quotedTo = endOf(this.#around(at));
    }
    return quotes.sort((a, b) => a.line - b.line);
  }
}
