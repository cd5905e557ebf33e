import { completeBoard, MAX_SIZE, MIN_SIZE } from "../../../api/engine/board.ts";
import { completeRules, RULE_NAMES, RULES } from "../../../api/engine/rules.ts";
import type { Board, Fault, Rules, Span, Variant, VariantDraft } from "../api/types.ts";
import { t } from "../language.ts";

export type Field = "size" | "columns" | keyof Rules;

/** A variant being edited. Unlike a variant it may be wrong, and a jump's direction gives its type. */
export interface Draft {
  name: string;
  description: string;
  /** Exactly as they are on screen, so that nothing else can be saved in their place. */
  fields: Record<Field, string>;
  jumps: Span[];
  squares: Board["squares"];
}

/** The most that a board with full rows is wider than it is tall. */
const MOST_OBLONG = 2;

export const isLadder = ({ from, to }: Span) => to > from;

const defaultColumns = (size: number) => completeBoard({ size }).columns;

export function withBoard(draft: Draft, { size, columns, ladders, snakes, squares }: Board): Draft {
  const fields = {
    ...draft.fields,
    size: String(size),
    columns: columns === defaultColumns(size) ? "" : String(columns),
  };
  return {
    ...draft,
    fields,
    squares,
    jumps: [...ladders, ...snakes].sort((a, b) => a.from - b.from),
  };
}

/** Columns that leave no gap in the top row, if the size allows a board that is nearly square. */
export function columnsForFullRows(size: number): number {
  const usual = defaultColumns(size);
  for (let columns = usual; columns ** 2 <= MOST_OBLONG * size; columns++)
    if (size % columns === 0) return columns;
  return usual;
}

/** What the field "Columns" holds for such a board. */
export function fullRowsField(size: number): string {
  const columns = size <= MAX_SIZE ? columnsForFullRows(size) : undefined;
  return columns && columns !== defaultColumns(size) ? String(columns) : "";
}

/** Whether the columns were not chosen by hand, and so may follow the size. */
export const hasUsualColumns = ({ fields }: Draft) =>
  fields.columns === "" || fields.columns === fullRowsField(Number(fields.size));

/** The file's board and nothing of the last one, but for columns chosen for this size. */
export function withImport(
  draft: Draft,
  { name = draft.name, rules, board }: { name?: string; rules?: object; board: Board },
): Draft {
  // A variant's own JSON is whole, with its name and its rules.
  if (rules)
    return draftOf({ name, description: draft.description, board, rules: completeRules(rules) });
  if (board.columns !== defaultColumns(board.size)) return withBoard(draft, board);
  const current = drawableBoard(draft);
  const isChosen = current.size === board.size && !hasUsualColumns(draft);
  const columns = isChosen ? current.columns : columnsForFullRows(board.size);
  return withBoard(draft, { ...board, columns });
}

export function draftOf({ name, description, board, rules }: Omit<Variant, "id">): Draft {
  const fields = Object.fromEntries(
    RULE_NAMES.map((rule) => [rule, [rules[rule]].flat().join(", ")]),
  );
  return withBoard(
    { name, description, fields: fields as Draft["fields"], jumps: [], squares: [] },
    board,
  );
}

const wholeIn = (text: string) => (/^\s*\d{1,6}\s*$/.test(text) ? Number(text) : undefined);

/** "And" and "or", in the page's language as well as in English. */
function isJoiner(word: string): boolean {
  const joiners = `and or ${t.allOf([1, 2])} ${t.eitherOf([1, 2])}`.split(/\P{L}+/u);
  return joiners.includes(word.toLocaleLowerCase(t.locale));
}

/** Undefined if it cannot be read. */
function valueIn(rule: keyof Rules, text: string): unknown {
  const { values } = RULES[rule];
  if (values.kind === "switch") return text === "true";
  if (values.kind === "number") return wholeIn(text);
  if (values.kind === "choice") return values.choices.find((choice) => String(choice) === text);
  const numbers = text
    .replace(/\p{L}+/gu, (word) => (isJoiner(word) ? " " : word))
    .split(/[\s,;&،，、]+/)
    .filter(Boolean)
    .map(wholeIn);
  return numbers.includes(undefined) ? undefined : numbers;
}

const byType = (jumps: Span[]) => ({
  ladders: jumps.filter(isLadder),
  snakes: jumps.filter((jump) => !isLadder(jump)),
});

/** The rules that can be read. The rest are at their defaults. */
export function rulesOf({ fields }: Draft): Rules {
  const values = RULE_NAMES.map((rule) => [rule, valueIn(rule, fields[rule] ?? "")]);
  return completeRules(Object.fromEntries(values.filter(([, value]) => value !== undefined)));
}

/** What cannot even be sent. The API is the judge of the rest. */
export function unreadableIn({ fields }: Draft): Fault[] {
  const pointers = [
    ...(wholeIn(fields.size) === undefined ? ["#/board/size"] : []),
    ...(fields.columns.trim() && wholeIn(fields.columns) === undefined ? ["#/board/columns"] : []),
    ...RULE_NAMES.filter((rule) => valueIn(rule, fields[rule]) === undefined).map(
      (rule) => `#/rules/${rule}`,
    ),
  ];
  return pointers.map((pointer) => ({ reason: "bad-value", pointer, detail: "" }));
}

export function requestOf(draft: Draft): VariantDraft {
  const { name, description, fields, jumps, squares } = draft;
  const board = {
    size: wholeIn(fields.size),
    columns: wholeIn(fields.columns),
    ...byType(jumps),
    squares,
  };
  return { name: name.trim() || undefined, description, board, rules: rulesOf(draft) };
}

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, Math.round(value)));

/** As much of a draft as can be drawn. */
export function drawableBoard({ fields, jumps, squares }: Draft): Board {
  const size = clamp(wholeIn(fields.size) ?? 100, MIN_SIZE, MAX_SIZE);
  const isSquare = (square: number) => square === clamp(square, 0, size);
  return completeBoard({
    size,
    columns: clamp(wholeIn(fields.columns) ?? defaultColumns(size), 1, size),
    ...byType(jumps.filter(({ from, to }) => isSquare(from) && isSquare(to) && from !== to)),
    squares: squares.filter(({ square }) => isSquare(square)),
  });
}

/** Without whatever lies beyond its last square. */
export function trimmed(draft: Draft): Draft {
  const { size } = drawableBoard(draft);
  const jumps = draft.jumps.filter(({ from, to }) => !(from >= size || to > size));
  return { ...draft, jumps, squares: draft.squares.filter(({ square }) => square <= size) };
}

/** The row of `draft.jumps` that a pointer into its request names. */
export function rowAt({ jumps }: Draft, pointer = ""): number | undefined {
  const [, type, index] = /^#\/board\/(ladders|snakes)\/(\d+)/.exec(pointer) ?? [];
  const jump = (type === "ladders" || type === "snakes") && byType(jumps)[type][Number(index)];
  return jump ? jumps.indexOf(jump) : undefined;
}

/** A square with neither text nor an effect is left out. */
export function withSquares(draft: Draft, changes: Board["squares"]): Draft {
  const squares = new Map(draft.squares.map((special) => [special.square, special]));
  for (const change of changes)
    squares.set(change.square, { ...squares.get(change.square), ...change });
  const kept = [...squares.values()].filter(({ text, effect }) => text?.trim() || effect);
  const tidy = kept.map((special) =>
    special.text?.trim() ? special : { ...special, text: undefined },
  );
  return { ...draft, squares: completeBoard({ squares: tidy }).squares };
}
