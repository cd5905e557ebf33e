import { type Complaint, type Fault, fault } from "../faults.ts";
import { refusal } from "../problems.ts";
import type { Asking } from "./asking.ts";
import {
  type Board,
  completeBoard,
  type Jump,
  jumpFault,
  jumpsOf,
  type SpecialSquare,
} from "./board.ts";
import { completeRules, DEFAULT_RULES, RULE_NAMES, RULES, type Rules } from "./rules.ts";

export const MAX_CHAIN = 10;

/** The part of a variant that decides how it plays. */
export interface Setup {
  board: Board;
  rules: Rules;
  /** For a game with a quiz, or its odds. It is no part of a stored variant. */
  asking?: Asking;
}

export interface Variant extends Setup {
  id: string;
  name: string;
  description: string;
}

export interface SetupDraft {
  board: Partial<Board>;
  rules: Partial<Rules>;
}

export const completeSetup = ({ board, rules }: SetupDraft): Setup => ({
  board: completeBoard(board),
  rules: completeRules(rules),
});

/**
 * What tells one setup from another, for a variant's id and for every cache key. A field at its
 * default is left out, so that adding one changes no id.
 */
export function identityOf({ board, rules }: Setup): unknown[] {
  const changed = (fields: object, defaults: object) =>
    Object.entries(fields)
      .filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(defaults, name)),
      )
      .sort(([a], [b]) => (a < b ? -1 : 1));
  // Released ids hash these four, in this order, whatever their values.
  const { size, columns, ladders, snakes, ...newer } = board;
  const extras = Object.fromEntries(changed(newer, completeBoard({})));
  return [{ size, columns, ladders, snakes, ...extras }, changed(rules, DEFAULT_RULES)];
}

/** What tells a variant's odds from any other's. */
export const oddsKeyOf = ({ id, asking }: Pick<Variant, "id" | "asking">) =>
  asking ? `${id} ${asking.ask} ${asking.bySeat ?? asking.accuracy}` : id;

/** The setup as each seat plays it alone, or just the one if all play alike. */
export function setupsBySeat<Some extends Setup>(setup: Some): Some[] {
  const { asking } = setup;
  return (
    asking?.bySeat?.map((accuracy) => ({ ...setup, asking: { ask: asking.ask, accuracy } })) ?? [
      setup,
    ]
  );
}

/** Fills in the defaults and refuses contradictions. Whether a pawn can finish is for the odds to judge. */
export function checkedSetup(draft: SetupDraft): Setup {
  const setup = completeSetup(draft);
  const faults = [
    ...boardFaults(draft.board, setup.board),
    ...squareFaults(draft.board.squares ?? [], setup.board),
    ...ruleFaults(setup),
  ];
  if (faults.length > 0) throw refusal("invalid-request", faults);
  const chains = setup.rules.chainJumps ? chainFaults(setup.board) : [];
  if (chains.length > 0) throw refusal("unplayable-variant", chains);
  return setup;
}

/** Reads the jumps from the draft, so that pointers match the order in which they were sent. */
function* boardFaults(draft: Partial<Board>, { size, columns }: Board): Generator<Fault> {
  if (columns > size) yield fault("too-many-columns", { max: size }, "#/board/columns");
  const starts = new Set<number>();
  for (const type of ["ladder", "snake"] as const) {
    for (const [index, { from, to }] of (draft[`${type}s`] ?? []).entries()) {
      const pointer = `#/board/${type}s/${index}`;
      const [kind, facts] = jumpFault({ type, from, to }, size) ?? [];
      if (kind) yield fault(kind, facts, { pointer, squares: [...new Set([from, to])] });
      else if (starts.has(from)) yield fault("jumps-share-start", {}, { pointer, squares: [from] });
      starts.add(from);
    }
  }
}

/** By their place in the list. */
export function* squareComplaints(
  squares: SpecialSquare[],
  board: Board,
): Generator<[number, Complaint]> {
  const { size } = board;
  const starts = new Set(jumpsOf(board).map(({ from }) => from));
  const seen = new Set<number>();
  for (const [index, { square, text, effect }] of squares.entries()) {
    if (square < 1 || square > size) yield [index, ["square-off-board", { size }]];
    else if (seen.has(square)) yield [index, ["square-repeated"]];
    else if (!text && !effect) yield [index, ["square-empty"]];
    else if (effect && square === size) yield [index, ["effect-on-finish"]];
    else if (effect && starts.has(square)) yield [index, ["effect-on-jump"]];
    seen.add(square);
  }
}

function* squareFaults(squares: SpecialSquare[], board: Board): Generator<Fault> {
  for (const [index, [kind, facts]] of squareComplaints(squares, board))
    yield fault(kind, facts, {
      pointer: `#/board/squares/${index}`,
      squares: [squares[index]?.square ?? 0],
    });
}

function* ruleFaults({ board, rules }: Setup): Generator<Fault> {
  for (const name of RULE_NAMES) {
    const [kind, facts] = RULES[name].check?.(rules, board) || [];
    if (kind) yield fault(kind, facts, `#/rules/${name}`);
  }
}

function chainFaults(board: Board): Fault[] {
  const jumpAt = new Map(jumpsOf(board).map((jump): [number, Jump] => [jump.from, jump]));
  const faults: Fault[] = [];
  const named = new Set<number>();
  for (const start of jumpAt.keys()) {
    if (named.has(start)) continue;
    const squares = new Set<number>();
    let jump = jumpAt.get(start);
    while (jump && !squares.has(jump.from) && squares.size <= MAX_CHAIN) {
      squares.add(jump.from);
      jump = jumpAt.get(jump.to);
    }
    if (!jump && squares.size <= MAX_CHAIN) continue;
    const where = { squares: [...squares] };
    const isLong = squares.size > MAX_CHAIN;
    faults.push(
      isLong ? fault("chain-too-long", { max: MAX_CHAIN }, where) : fault("jumps-loop", {}, where),
    );
    for (const square of squares) named.add(square);
  }
  return faults;
}
