import { type Jump, type JumpType, MAX_SIZE, type SpecialSquare } from "../engine/board.ts";
import type { Complaint, Fault } from "../faults.ts";
import { fault } from "../faults.ts";
import { invalid, refusal } from "../problems.ts";
import type { Cell, Ledger } from "./ledger.ts";
import { squareIn } from "./numbers.ts";
import type { End } from "./tokens.ts";

/** One jump, or several as parallel lists. */
export type Ends = Partial<Record<End, Cell[]>>;
/** `size` may turn out to be the side of a square board. */
export type Measure = "size" | "squares" | "side" | "rows" | "columns";
export type SizeSource = "text" | "parameter" | "default";
export type Extent = { size: number; columns?: number; source: SizeSource };
type Stated = { value: number; line: number };

/** How a pair was written, which says what to do if it cannot be a jump. */
export type Standing =
  /** In a list, a table or data. It must fit the board. */
  | "listed"
  /** Two numbers and nothing else. Beside a whole list, it is a stray if it fits no board. */
  | "bare"
  /** An item with words that were not understood. It is passed over if it does not fit. */
  | "noted"
  /** A sentence that names it, and was wholly understood. It must fit the board. */
  | "stated"
  /** Any other sentence. It is passed over if it does not fit, or if the text has a list. */
  | "inferred";

/** A list that is not known to hold jumps. Each is one object, or one name. */
export type OtherList = object | string;

/** What stands round a pair of numbers. */
export interface Evidence {
  label?: JumpType;
  /** Every word of its statement and its heading was understood. */
  sure: boolean;
  standing?: Standing;
  /** Its heading names a kind, and says more that was not understood. */
  heading?: { names?: JumpType };
  /** The list that it is in, if that is about something else. */
  aside?: OtherList;
  /** Its heading, if that was not understood and it has no label. */
  unknownList?: OtherList;
  /** Its list is no part of a board that has other jumps. */
  isDenied?: boolean;
}

export type Found = Jump & Evidence & { start: Cell; end: Cell; standing: Standing };

export const isGuess = ({ standing }: Pick<Evidence, "standing">) =>
  standing === "noted" || standing === "inferred";

export const HALF_A_JUMP: Complaint = ["half-a-jump"];
export const UNCLEAR: Complaint = ["unclear-numbers"];
export const TOO_LONG: Complaint = ["text-too-long"];
/** Reading stops at this many faults. */
const ENOUGH_FAULTS = 20;
/** Room for the fullest board to be written out twice. */
const MAX_JUMPS = 2000;
/** Fewer rows than this may run from 1 by chance. */
const FEWEST_LISTED = 5;
const FEWEST_IN_A_LIST = 2;

/** For a fault after which nothing more can be read. */
export function fail(line: number, [kind, facts]: Complaint, parameter?: string): never {
  throw invalid(kind, facts, { line, parameter });
}

/** What the readers have found so far, and what they could not make sense of. */
export class Findings {
  jumps: Found[] = [];
  readonly squares: (SpecialSquare & { at: number })[] = [];
  readonly measures: Partial<Record<Measure, Stated>> = {};
  /** The heading of the first table that holds no board. */
  otherTable: Cell | undefined;
  readonly #likelySizes: Cell[] = [];
  readonly #emptySquares: { square: Cell; mayBeEmpty: boolean }[] = [];
  readonly #otherLists = new Map<OtherList, { ends: Ends; evidence: Evidence }[]>();
  readonly #strays: { where: Cell; complaint: Complaint }[] = [];
  readonly #faults: (Fault & { line: number })[] = [];
  #hasLabels = false;

  constructor(readonly ledger: Ledger) {}

  refuse(where: Pick<Cell, "at">, [kind, facts]: Complaint, squares?: number[]): void {
    const line = this.ledger.lineOf(where);
    this.#faults.push({ ...fault(kind, facts, { line, squares }), line });
    if (this.#faults.length >= ENOUGH_FAULTS) this.checkFaults();
  }

  /** For numbers that are no jump. They are a fault only in a text that has no whole list. */
  addStray(where: Cell, complaint: Complaint): void {
    this.#strays.push({ where, complaint });
  }

  /** For a pair that was added, and turns out to be a stray. */
  withdraw(start: Cell, complaint: Complaint): void {
    this.jumps = this.jumps.filter((jump) => jump.start !== start);
    this.addStray(start, complaint);
  }

  checkFaults(): void {
    const faults = this.#faults.sort((a, b) => a.line - b.line);
    if (faults.length > 0) throw refusal("invalid-request", faults);
  }

  /** Once a text has labelled its jumps, pairs under some other heading are not jumps. */
  otherListOf({ aside, unknownList }: Evidence): OtherList | undefined {
    return aside ?? (this.#hasLabels ? unknownList : undefined);
  }

  /** Direction tells a snake from a ladder, and a label is only checked against it. */
  add(ends: Ends, evidence: Evidence): Found[] {
    const { label, standing = "listed" } = evidence;
    const other = this.otherListOf(evidence);
    if (other) {
      const list = this.#otherLists.get(other) ?? [];
      list.push({ ends, evidence });
      this.#otherLists.set(other, list);
      return [];
    }

    // A snake goes from its top to its bottom.
    const [first, last] = label === "snake" ? [ends.top, ends.bottom] : [ends.bottom, ends.top];
    const starts = ends.from ?? first ?? last ?? [];
    const finishes = ends.to ?? last ?? first ?? [];
    const cells = Object.values(ends).flat();
    const slip = cells.find(({ text }) => squareIn(text) === undefined);
    const where = slip ?? cells[0] ?? { at: 0 };
    let complaint: Complaint | undefined;
    if (slip?.text) {
      const text = slip.text.slice(0, 30).toWellFormed();
      complaint = ["not-a-square", { text }];
    } else if (slip || starts === finishes || starts.length !== finishes.length)
      complaint = HALF_A_JUMP;
    else if (!label && first && last && !ends.from) complaint = ["unclear-direction"];
    if (complaint && !isGuess(evidence)) this.refuse(where, complaint);
    if (complaint) return [];

    const found = starts.map((start, index) => {
      const end = finishes[index] ?? start;
      const from = squareIn(start.text) ?? 0;
      const to = squareIn(end.text) ?? 0;
      const type = label ?? (to > from ? "ladder" : "snake");
      // Spread after the new fields, which V8 does many times quicker.
      return { from, to, type, start, end, ...evidence, standing };
    });
    this.jumps.push(...found);
    this.#hasLabels ||= label !== undefined && !isGuess(evidence);
    if (this.jumps.length > MAX_JUMPS) fail(this.ledger.lineOf(where), TOO_LONG);
    return found;
  }

  /** A row for a square with no jump. Unless it may be empty, only a list of every square excuses it. */
  addEmptySquare(square: Cell, mayBeEmpty: boolean): void {
    this.#emptySquares.push({ square, mayBeEmpty });
  }

  /** A list of every square gives the size. In it, a jump to 0 or to the same square is none. */
  #settleEmptySquares(): void {
    const isStay = ({ from, to }: Found) => to === 0 || to === from;
    const stays = this.jumps.filter(isStay);
    const empty = this.#emptySquares.map(({ square }) => square);
    const cells = [...empty, ...this.jumps.map(({ start }) => start)];
    const listed = new Set(cells.map(({ text }) => squareIn(text) ?? 0));
    const highest = Math.max(...listed);
    const last = cells.find(({ text }) => squareIn(text) === highest);
    // A row or two may be lost, or have "Start" for its number.
    const isOfEvery = listed.size >= highest * 0.9;
    if (last && isOfEvery && listed.size >= FEWEST_LISTED && empty.length + stays.length > 1) {
      this.jumps = this.jumps.filter((jump) => !isStay(jump));
      this.#likelySizes.unshift(last);
      for (const cell of [...empty, ...stays.flatMap(({ start, end }) => [start, end])])
        this.ledger.use(cell);
    } else
      for (const { square, mayBeEmpty } of this.#emptySquares)
        if (!mayBeEmpty) this.refuse(square, HALF_A_JUMP);
  }

  /** Such as `ARROWS` beside `SNAKES`: the only other list that has what the board lacks. */
  #adoptOtherList(): void {
    const kinds = new Set(this.jumps.map(({ type }) => type));
    const isLacking = ({ from = [], to = [] }: Ends) => {
      const rise = (squareIn(to[0]?.text) ?? 0) - (squareIn(from[0]?.text) ?? 0);
      return rise !== 0 && !kinds.has(rise > 0 ? "ladder" : "snake");
    };
    const [only = [], rival] = [...this.#otherLists.values()].filter(
      (list) =>
        list.length >= FEWEST_IN_A_LIST &&
        (kinds.size === 0 ||
          list.every(({ ends, evidence }) => !evidence.isDenied && isLacking(ends))),
    );
    for (const { ends, evidence } of rival ? [] : only) {
      const { sure, standing } = evidence;
      this.add(ends, kinds.size === 0 ? { sure, standing } : { sure: false, standing: "noted" });
    }
  }

  #settleStrays(): void {
    const fitsNoBoard = ({ from, to, standing }: Found) =>
      standing === "bare" &&
      (from === to || Math.min(from, to) < 1 || Math.max(from, to) > MAX_SIZE);
    const rest = this.jumps.filter((jump) => !fitsNoBoard(jump));
    const strays = this.#strays.length + this.jumps.length - rest.length;
    if (rest.length >= Math.max(FEWEST_IN_A_LIST, strays)) this.jumps = rest;
    else for (const { where, complaint } of this.#strays) this.refuse(where, complaint);
  }

  /** A heading that names the kind is enough, if all of its pairs go that way. */
  #settleHeadings(): void {
    const belied = new Set(
      this.jumps.flatMap(({ heading, type }) => (heading?.names === type ? [] : [heading])),
    );
    for (const jump of this.jumps) jump.sure ||= !belied.has(jump.heading);
  }

  /** Once everything has been read. */
  settle(): void {
    const listed = this.jumps.filter(({ standing }) => !["stated", "inferred"].includes(standing));
    if (listed.length >= FEWEST_IN_A_LIST)
      this.jumps = this.jumps.filter(({ standing }) => standing !== "inferred");
    this.#adoptOtherList();
    this.#settleEmptySquares();
    this.#settleStrays();
    this.#settleHeadings();
    this.checkFaults();
  }

  measure(cell: Cell, name: Measure, isDoubtful = false): void {
    if (isDoubtful) {
      this.#likelySizes.push(cell);
      return;
    }
    const value = squareIn(cell.text) ?? 0;
    const line = this.ledger.lineOf(cell);
    // A width or a height so large is in pixels.
    if ((name === "rows" || name === "columns") && value > 100 && !this.measures.size) return;
    const known = this.measures[name];
    if (known && known.value !== value) fail(line, ["two-sizes", { value, other: known.value }]);
    this.measures[name] = { value, line };
    this.ledger.use(cell);
  }

  furthestSquare(): number {
    return this.jumps.reduce((most, { from, to }) => Math.max(most, from, to), 0);
  }

  /** A size that the text hints at, if the jumps fit it and nothing `known` disagrees. */
  likelySize(known: number | undefined): Stated | undefined {
    const least = this.jumps.reduce((most, { from, to }) => Math.max(most, from + 1, to), 0);
    for (const cell of this.#likelySizes) {
      const value = squareIn(cell.text) ?? 0;
      if (value < least || value > MAX_SIZE || value !== (known ?? value)) continue;
      this.ledger.use(cell);
      return { value, line: this.ledger.lineOf(cell) };
    }
    return undefined;
  }
}
