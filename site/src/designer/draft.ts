import type { Board, Rules, Span, Variant, VariantDraft } from "../api/types.ts";

/** A variant being edited. Unlike a variant it may be wrong, and a jump's direction gives its type. */
export interface Draft {
  name: string;
  size: number;
  /** Null for the default. */
  columns: number | null;
  jumps: Span[];
  squares?: Board["squares"];
  rules: Rules;
}

export const MAX_SIZE = 1000;

export const isLadder = ({ from, to }: Span) => to > from;

const defaultColumns = (size: number) => Math.ceil(Math.sqrt(size));

export function boardFields({ size, columns, ladders, snakes, squares }: Board) {
  return {
    squares,
    size,
    columns: columns === defaultColumns(size) ? null : columns,
    jumps: [...ladders, ...snakes].sort((a, b) => a.from - b.from),
  };
}

export const draftOf = ({ name, board, rules }: Variant): Draft => ({
  name,
  rules,
  ...boardFields(board),
});

const byType = (jumps: Span[]) => ({
  ladders: jumps.filter(isLadder),
  snakes: jumps.filter((jump) => !isLadder(jump)),
});

export const requestOf = ({ name, size, columns, jumps, squares, rules }: Draft): VariantDraft => ({
  name: name.trim() || undefined,
  board: { size, columns: columns ?? undefined, squares, ...byType(jumps) },
  rules,
});

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, Math.round(value)));

/** As much of a draft as can be drawn. The API is the judge of the rest. */
export function drawableBoard(draft: Draft): Board {
  const size = clamp(draft.size, 2, MAX_SIZE);
  const isSquare = (square: number) => square === clamp(square, 0, size);
  const jumps = draft.jumps.filter(({ from, to }) => isSquare(from) && isSquare(to) && from !== to);
  return {
    size,
    squares: draft.squares?.filter(({ square }) => isSquare(square)) ?? [],
    columns: clamp(draft.columns ?? defaultColumns(size), 1, size),
    ...byType(jumps.toSorted((a, b) => a.from - b.from)),
  };
}

export const misfitsOf = ({ size, jumps }: Draft) =>
  size < 2 ? [] : jumps.filter(({ from, to }) => from >= size || to > size);

/** The row of `draft.jumps` that a pointer into its request names. */
export function rowAt({ jumps }: Draft, pointer = ""): number | undefined {
  const [, type, index] = /^#\/board\/(ladders|snakes)\/(\d+)/.exec(pointer) ?? [];
  const jump = (type === "ladders" || type === "snakes") && byType(jumps)[type][Number(index)];
  return jump ? jumps.indexOf(jump) : undefined;
}
