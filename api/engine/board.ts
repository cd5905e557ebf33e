import type { Complaint, Reason } from "../problems.ts";

export const MIN_SIZE = 2;
export const MAX_SIZE = 1000;
export const DEFAULT_SIZE = 100;
export const JUMP_TYPES = ["ladder", "snake"] as const;

export const EFFECTS = ["roll-again", "miss-turn"] as const;
export const MAX_TEXT_LENGTH = 80;

export type Effect = (typeof EFFECTS)[number];

export interface SpecialSquare {
  square: number;
  text?: string;
  effect?: Effect;
}

export type JumpType = (typeof JUMP_TYPES)[number];

export interface Span {
  from: number;
  to: number;
}

export interface Jump extends Span {
  type: JumpType;
}

/** Square 0 is off the board, and square `size` is the finish. */
export interface Board {
  size: number;
  columns: number;
  ladders: Span[];
  snakes: Span[];
  squares: SpecialSquare[];
}

const byStart = (a: Span, b: Span) => a.from - b.from;
const sortedSpans = (spans: Span[]) => spans.map(({ from, to }) => ({ from, to })).sort(byStart);

export function completeBoard(draft: Partial<Board>): Board {
  const size = draft.size ?? DEFAULT_SIZE;
  return {
    size,
    columns: draft.columns ?? Math.ceil(Math.sqrt(size)),
    ladders: sortedSpans(draft.ladders ?? []),
    snakes: sortedSpans(draft.snakes ?? []),
    squares: (draft.squares ?? [])
      .map(({ square, text, effect }) => ({
        square,
        ...(text && { text }),
        ...(effect && { effect }),
      }))
      .sort((a, b) => a.square - b.square),
  };
}

export function jumpsOf({ ladders, snakes }: Pick<Board, "ladders" | "snakes">): Jump[] {
  return [
    ...ladders.map(({ from, to }): Jump => ({ type: "ladder", from, to })),
    ...snakes.map(({ from, to }): Jump => ({ type: "snake", from, to })),
  ].sort(byStart);
}

/** Why a jump cannot be on a board of this size, if it cannot. */
export function jumpFault({ type, from, to }: Jump, size: number): Complaint | undefined {
  const name = `The ${type} from ${from} to ${to}`;
  const fault = (reason: Reason, detail: string) => ({
    reason,
    detail,
    params: { type, from, to, size },
  });
  if (from < 1 || from >= size)
    return fault("jump-off-board", `${name} must start on a square from 1 to ${size - 1}.`);
  if (to < 0 || to > size)
    return fault("jump-off-board", `${name} must end on a square from 0 to ${size}.`);
  if (from === to)
    return fault(
      "jump-goes-nowhere",
      `The jump from ${from} to ${to} goes nowhere. Move one of its ends.`,
    );
  if (type === "ladder" && to < from)
    return fault("jump-wrong-way", `${name} goes down. Swap its ends or make it a snake.`);
  if (type === "snake" && to > from)
    return fault("jump-wrong-way", `${name} goes up. Swap its ends or make it a ladder.`);
  return undefined;
}

/** Squares in rising order, grouped into runs of neighbours. */
export function runsOf(squares: number[]): number[][] {
  const runs: number[][] = [];
  for (const square of squares) {
    const last = runs.at(-1);
    if (last?.at(-1) === square - 1) last.push(square);
    else runs.push([square]);
  }
  return runs;
}
