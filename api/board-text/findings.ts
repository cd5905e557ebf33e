import type { Board, Jump, JumpType, SpecialSquare } from "../engine/board.ts";
import { completeBoard, jumpFault, MAX_SIZE } from "../engine/board.ts";
import { squareFaults } from "../engine/variant.ts";
import { type Fault, invalid, refusal } from "../problems.ts";
import { type End, squareIn } from "./vocabulary.ts";

/** A square as it was written, and where. */
export type Cell = { line: number; text?: string };
/** One jump, or several as parallel lists. */
export type Ends = Partial<Record<End, Cell[]>>;
/** `size` may turn out to be the side of a square board. */
export type Measure = "size" | "squares" | "side" | "rows" | "columns";
export type Extent = { size: number; columns?: number; isStated: boolean };
type Found = Jump & { line: number };

export const AS_A_NOTE = 'If it is a note, begin it with "# ".';
export const HALF_A_JUMP = `This is half a jump. Give both its start and its end, as numbers. ${AS_A_NOTE}`;
export const UNCLEAR = `These numbers could be read in more than one way. Write each jump like "3 -> 22". ${AS_A_NOTE}`;
export const TOO_LONG = "This is far longer than any board. Send only the board.";
/** Reading stops at this many faults. */
const ENOUGH_FAULTS = 20;
/** Room for the fullest board to be written out twice. */
const MAX_JUMPS = 2000;

/** For a fault after which nothing more can be read. */
export function fail(line: number, detail: string, parameter?: string): never {
  throw invalid({ detail: `Line ${line}: ${detail}`, line, parameter });
}

/** What the readers have found so far, and what they could not make sense of. */
export class Findings {
  readonly jumps: Found[] = [];
  readonly squares: (SpecialSquare & { line: number })[] = [];
  readonly measures: Partial<Record<Measure, { value: number; line: number }>> = {};
  /** The lines that went into the board. */
  readonly used = new Set<number>();
  readonly #unnamed = new Map<unknown, Ends[]>();
  readonly #faults: (Fault & { line: number })[] = [];

  refuse(line: number, detail: string, squares?: number[]): void {
    this.#faults.push({ detail: `Line ${line}: ${detail}`, line, squares });
    if (this.#faults.length >= ENOUGH_FAULTS) this.checkFaults();
  }

  checkFaults(): void {
    const faults = this.#faults.sort((a, b) => a.line - b.line);
    if (faults.length > 0) throw refusal("invalid-request", faults);
  }

  /**
   * Direction tells a snake from a ladder, and a label is only checked against it. Pairs in an
   * `unnamed` list, whose name does not say what they are, are set aside.
   */
  add(ends: Ends, label?: JumpType, unnamed?: unknown): void {
    const cells = Object.values(ends).flat();
    const slip = cells.find(({ text }) => squareIn(text) === undefined);
    const { line = 1, text = "" } = slip ?? cells[0] ?? {};
    // A snake that goes from its top goes to its bottom.
    const [start, finish] = label === "snake" ? [ends.top, ends.bottom] : [ends.bottom, ends.top];
    const [froms = [], tos = []] = [ends.from ?? start ?? finish, ends.to ?? finish ?? start];
    if (unnamed) {
      if (!this.#unnamed.get(unnamed)?.push(ends)) this.#unnamed.set(unnamed, [ends]);
    } else if (slip && text) {
      const quoted = JSON.stringify(text.slice(0, 30).toWellFormed());
      this.refuse(line, `${quoted} is not a square. Write a whole number, in digits.`);
    } else if (slip || froms === tos || froms.length !== tos.length) this.refuse(line, HALF_A_JUMP);
    else if (!label && start && finish && !ends.from)
      this.refuse(line, "A top and a bottom could be a snake or a ladder. Say which.");
    else
      for (const [index, cell] of froms.entries()) {
        const [from = 0, to = 0] = [squareIn(cell.text), squareIn(tos[index]?.text)];
        this.jumps.push({ line, from, to, type: label ?? (to > from ? "ladder" : "snake") });
      }
    if (this.jumps.length > MAX_JUMPS) fail(line, TOO_LONG);
    if (!unnamed) for (const cell of cells) this.used.add(cell.line);
  }

  /** One unnamed list of pairs is the board, if nothing else is. */
  adoptUnnamed(): void {
    const [only = [], rival] = [...this.#unnamed.values()].filter((list) => list.length > 1);
    if (this.jumps.length === 0 && !rival) for (const ends of only) this.add(ends);
    this.checkFaults();
  }

  measure(line: number, name: Measure, value: number): void {
    // A width or a height so large is in pixels.
    if ((name === "rows" || name === "columns") && value > 100 && !this.measures.size) return;
    const known = this.measures[name];
    if (known && known.value !== value)
      fail(line, `The ${name} is ${value}, but ${known.value} on line ${known.line}. Keep one.`);
    this.measures[name] = { value, line };
    this.used.add(line);
  }

  board({ size, columns, isStated }: Extent): Board {
    const kept = new Map<number, Found>();
    for (const jump of this.jumps) {
      const { line, from, to } = jump;
      const [reason, fault] = jumpFault(jump, size) ?? [];
      const rival = kept.get(from);
      const needed = Math.max(from + 1, to);
      const mayBeLarger = reason === "jump-off-board" && !isStated && needed <= MAX_SIZE;
      const advice = `If the board is larger, give its size, such as "size: ${needed}".`;
      const clash = `Square ${from} already starts a jump, on line ${rival?.line}. Keep one.`;
      if (fault) this.refuse(line, `${fault} ${mayBeLarger ? advice : AS_A_NOTE}`, [from, to]);
      else if (rival && rival.to !== to) this.refuse(line, clash, [from]);
      else kept.set(from, jump);
    }
    const ofType = (type: JumpType) => [...kept.values()].filter((jump) => jump.type === type);
    const [ladders, snakes, squares] = [ofType("ladder"), ofType("snake"), this.squares];
    const board = completeBoard({ size, columns, ladders, snakes, squares });
    for (const { detail, squares: [square] = [] } of squareFaults(squares, board))
      this.refuse(squares.findLast((special) => special.square === square)?.line ?? 1, detail);
    this.checkFaults();
    if (kept.size > 0 || isStated) return board;
    throw invalid({
      detail: 'No snakes or ladders were found. Write one on each line, such as "3 -> 22".',
    });
  }
}
