import {
  type Board,
  completeBoard,
  DEFAULT_SIZE,
  type Jump,
  type JumpType,
  jumpFault,
  MAX_SIZE,
  MIN_SIZE,
  type SpecialSquare,
} from "../engine/board.ts";
import { checkedSetup } from "../engine/variant.ts";
import { type Fault, invalid, Problem, refusal } from "../problems.ts";
import type { Measure } from "./sizes.ts";
import type { End } from "./vocabulary.ts";

export type Ends = Partial<Record<End, number[]>>;

type Found = Jump & { line: number };

export const faultOn = (line: number, detail: string): Fault => ({
  detail: `Line ${line}: ${detail}`,
  line,
});

const AS_A_NOTE = 'If it is a note, begin it with "# ".';
export const HALF_A_JUMP = `This is half a jump. Give both its start and its end, as numbers. ${AS_A_NOTE}`;
export const UNCLEAR = `These numbers could be read in more than one way. Write each jump like "3 -> 22". ${AS_A_NOTE}`;
export const notASquare = (text: string) =>
  `${JSON.stringify(text.trim().slice(0, 30).toWellFormed())} is not a square. Write a whole number, in digits.`;

/** Reading stops at this many faults. */
const ENOUGH_FAULTS = 20;

/** What the readers have found so far, and what they could not make sense of. */
export class Findings {
  readonly jumps: Found[] = [];
  /** Pairs under a name that does not say what they are. One such set can be the board, if nothing else is. */
  readonly unnamed = new Map<string, Found[]>();
  readonly squares: (SpecialSquare & { line: number })[] = [];
  /** The lines that went into the board. */
  readonly used = new Set<number>();
  readonly #faults: Fault[] = [];
  readonly #measures = new Map<Measure, { value: number; line: number }>();

  refuse(line: number, detail: string, more?: Partial<Fault>): void {
    if (this.#faults.push({ ...faultOn(line, detail), ...more }) >= ENOUGH_FAULTS)
      this.checkFaults();
  }

  checkFaults(): void {
    if (this.#faults.length > 0)
      throw refusal(
        "invalid-request",
        this.#faults.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      );
  }

  /** Direction tells a snake from a ladder. A label is only checked against it. */
  add(
    line: number,
    from: number,
    to: number,
    label: JumpType | undefined,
    unknownName?: string,
  ): void {
    const jump: Found = { line, from, to, type: label ?? (to > from ? "ladder" : "snake") };
    if (unknownName === undefined) {
      this.jumps.push(jump);
      this.used.add(line);
    } else if (!this.unnamed.get(unknownName)?.push(jump)) this.unnamed.set(unknownName, [jump]);
  }

  /** Numbers whose ends are named: one jump, or several as parallel lists. */
  addEnds(line: number, ends: Ends, label: JumpType | undefined): void {
    // A snake that goes from its top goes to its bottom.
    const [start, finish] = label === "snake" ? [ends.top, ends.bottom] : [ends.bottom, ends.top];
    const [froms = [], tos = []] = [ends.from ?? start ?? finish, ends.to ?? finish ?? start];
    if (!label && start && finish && !ends.from)
      this.refuse(line, "A top and a bottom could be a snake or a ladder. Say which.");
    else if (froms === tos || froms.length !== tos.length) this.refuse(line, HALF_A_JUMP);
    else
      for (const [index, from] of froms.entries()) this.add(line, from, tos[index] ?? from, label);
  }

  measure(line: number, name: Measure, value: number): void {
    // A width or a height so large is in pixels.
    if ((name === "rows" || name === "columns") && value > 100 && !this.#measures.has("size"))
      return;
    const known = this.#measures.get(name);
    if (known && known.value !== value)
      this.refuse(
        line,
        `The ${name} is ${value} here, but ${known.value} on line ${known.line}. Keep one.`,
      );
    this.#measures.set(name, { value, line });
    this.used.add(line);
  }

  board(askedSize: number | undefined): Board {
    const [only, ...others] = [...this.unnamed.values()].filter((jumps) => jumps.length > 1);
    if (this.jumps.length === 0 && only && others.length === 0)
      for (const { line, from, to } of only) this.add(line, from, to, undefined);
    const { size, columns, isStated } = this.#extent(askedSize);

    const kept = new Map<number, Found>();
    for (const jump of this.jumps) {
      const { line, from, to } = jump;
      const [reason, fault] = jumpFault(jump, size) ?? [];
      const rival = kept.get(from);
      const hint =
        reason === "jump-off-board" && !isStated
          ? ` Correct it or, if the board is larger, give its size, such as "size: ${Math.max(from + 1, to)}".`
          : "";
      if (fault) this.refuse(line, fault + hint, { squares: [from, to] });
      else if (rival && rival.to !== to)
        this.refuse(
          line,
          `Square ${from} already starts a jump, on line ${rival.line}. Keep one.`,
          { squares: [from] },
        );
      else kept.set(from, jump);
    }
    this.checkFaults();
    if (kept.size === 0 && !isStated)
      throw invalid({
        detail: 'No snakes or ladders were found. Write one on each line, such as "3 -> 22".',
      });
    const ofType = (type: JumpType) => [...kept.values()].filter((jump) => jump.type === type);
    return this.#checked(
      completeBoard({ size, columns, ladders: ofType("ladder"), snakes: ofType("snake") }),
    );
  }

  #checked(board: Board): Board {
    try {
      return checkedSetup({ board: { ...board, squares: this.squares }, rules: {} }).board;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const lineOf = (pointer = "") =>
        (this.squares[Number(pointer.split("/")[3])] ?? this.#measures.get("columns"))?.line ?? 1;
      throw refusal(
        "invalid-request",
        error.faults.map(({ pointer, detail }) => faultOn(lineOf(pointer), detail)),
      );
    }
  }

  #extent(askedSize: number | undefined) {
    const [size, squares, side, rows, columns] = (
      ["size", "squares", "side", "rows", "columns"] as const
    ).map((name) => this.#measures.get(name));
    const furthest = this.jumps.reduce((most, { from, to }) => Math.max(most, from, to), 0);
    // One jump a little past the end is a slip. Jumps far into the size's square show that it is a side.
    const isSide =
      size &&
      furthest <= size.value ** 2 &&
      furthest > Math.max(2 * size.value, size.value ** 2 / 4);
    const edge = side ?? (isSide ? size : undefined);
    const grid = rows && columns && { line: rows.line, value: rows.value * columns.value };
    const [stated, ...others] = [
      squares,
      edge ? { ...edge, value: edge.value ** 2 } : size,
      size || squares ? undefined : grid,
    ].flatMap((measure) => measure ?? []);
    const rival = others.find(({ value }) => value !== stated?.value);
    if (stated && rival)
      this.refuse(
        rival.line,
        `This gives ${rival.value} squares, but line ${stated.line} gives ${stated.value}. Keep one.`,
      );
    else if (stated && (stated.value < MIN_SIZE || stated.value > MAX_SIZE))
      this.refuse(
        stated.line,
        `A board has ${MIN_SIZE} to ${MAX_SIZE} squares, not ${stated.value}.`,
      );
    else if (stated && askedSize !== undefined && askedSize !== stated.value)
      this.refuse(
        stated.line,
        `This gives ${stated.value} squares, but the request gives ${askedSize}. Leave one out.`,
        { parameter: "size" },
      );
    if (rows && !grid && !stated)
      this.refuse(rows.line, 'Rows alone do not give a size. Add a line such as "columns: 10".');
    if (columns?.value === 0) this.refuse(columns.line, "A board has at least one column.");
    this.checkFaults();
    return {
      size: stated?.value ?? askedSize ?? DEFAULT_SIZE,
      columns: (columns ?? edge)?.value,
      isStated: stated !== undefined,
    };
  }
}
