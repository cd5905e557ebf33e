import {
  type Board,
  completeBoard,
  DEFAULT_SIZE,
  type Jump,
  type JumpType,
  jumpFault,
  MAX_SIZE,
  MIN_SIZE,
} from "../engine/board.ts";
import { type Fault, invalid, refusal } from "../problems.ts";
import type { End } from "./vocabulary.ts";

export type Ends = Partial<Record<End, number[]>>;

/** What the readers have found so far, and what they could not make sense of. */
export class Findings {
  readonly jumps: (Jump & { line: number })[] = [];
  /** Whether the text is a board even if it has no jumps. */
  declaresBoard = false;
  readonly #faults: Fault[] = [];
  readonly #settings: { size?: number; columns?: number };

  constructor(size: number | undefined) {
    this.#settings = { size };
  }

  refuse(line: number, detail: string, squares?: number[]): void {
    this.#faults.push({ ...faultOn(line, detail), ...(squares && { squares }) });
  }

  get hasFaults(): boolean {
    return this.#faults.length > 0;
  }

  /** Direction tells a snake from a ladder. A label is only checked against it. */
  add(line: number, from: number, to: number, label: JumpType | undefined): void {
    this.jumps.push({ line, from, to, type: label ?? (to > from ? "ladder" : "snake") });
  }

  /** Numbers whose ends are named: one jump, or several as parallel lists. */
  addEnds(line: number, ends: Ends, label: JumpType | undefined): void {
    const [start, finish] = label === "snake" ? [ends.top, ends.bottom] : [ends.bottom, ends.top];
    if (!label && start && finish) {
      this.refuse(line, "A top and a bottom could be a snake or a ladder. Say which.");
      return;
    }
    const froms = [...(ends.from ?? []), ...(start ?? [])];
    const tos = [...(ends.to ?? []), ...(finish ?? [])];
    if (froms.length !== tos.length) this.refuse(line, HALF_A_JUMP);
    else
      for (const [index, from] of froms.entries()) this.add(line, from, tos[index] ?? from, label);
  }

  set(line: number, name: "size" | "columns", value: number): void {
    const known = this.#settings[name];
    const least = name === "size" ? MIN_SIZE : 1;
    if (value < least || value > MAX_SIZE)
      this.refuse(line, `${name} must be from ${least} to ${MAX_SIZE}.`);
    else if (known !== undefined && known !== value) {
      this.refuse(line, `${name} is ${value} here, but was already given as ${known}. Keep one.`);
    } else this.#settings[name] = value;
    this.declaresBoard = true;
  }

  board(): Board {
    const size = this.#settings.size ?? DEFAULT_SIZE;
    const kept = new Map<number, Jump & { line: number }>();
    for (const jump of this.jumps) {
      const { line, from, to } = jump;
      const fault = jumpFault(jump, size)?.[1];
      const rival = kept.get(from);
      const hint =
        this.#settings.size === undefined && Math.max(from, to) >= size
          ? " For a larger board, give its size."
          : "";
      if (fault) this.refuse(line, fault + hint, [from, to]);
      else if (rival && rival.to !== to) {
        this.refuse(
          line,
          `Square ${from} already starts a jump, on line ${rival.line}. Keep one.`,
          [from],
        );
      } else kept.set(from, jump);
    }
    if (this.hasFaults)
      throw refusal(
        "invalid-request",
        this.#faults.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      );
    if (kept.size === 0 && !this.declaresBoard) {
      throw invalid({
        detail: 'No snakes or ladders were found. Write one on each line, such as "3 -> 22".',
      });
    }
    const { columns } = this.#settings;
    if (columns !== undefined && columns > size) {
      throw invalid({ detail: `A board of ${size} squares has at most ${size} columns.` });
    }
    const ofType = (type: JumpType) => [...kept.values()].filter((jump) => jump.type === type);
    return completeBoard({ size, columns, ladders: ofType("ladder"), snakes: ofType("snake") });
  }
}

export const faultOn = (line: number, detail: string): Fault => ({
  detail: `Line ${line}: ${detail}`,
  line,
});

export const HALF_A_JUMP = "This is half a jump. Give both its start and its end, as numbers.";
export const UNCLEAR =
  'These numbers could be read in more than one way. Write each jump like "3 -> 22", or begin the line with "# " if it holds none.';
export const notASquare = (text: string) =>
  `${JSON.stringify(text.trim().slice(0, 30).toWellFormed())} is not a square. Write a whole number, in digits.`;
