import type { Complaint } from "../faults.ts";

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
  const facts = { type, from, to, size };
  if (from < 1 || from >= size || to < 0 || to > size)
    return ["jump-off-board", { ...facts, last: size - 1 }];
  if (from === to) return ["jump-goes-nowhere", facts];
  return (type === "ladder") === to < from ? ["jump-wrong-way", facts] : undefined;
}
