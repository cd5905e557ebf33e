import { type Fault, type Reason, refusal } from "../problems.ts";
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
  if (columns > size) {
    yield {
      reason: "too-many-columns",
      params: { max: size },
      pointer: "#/board/columns",
      detail: `A board of ${size} squares has at most ${size} columns.`,
    };
  }
  const starts = new Set<number>();
  for (const type of ["ladder", "snake"] as const) {
    for (const [index, { from, to }] of (draft[`${type}s`] ?? []).entries()) {
      const pointer = `#/board/${type}s/${index}`;
      const fault = jumpFault({ type, from, to }, size);
      if (fault) yield { ...fault, pointer, squares: [...new Set([from, to])] };
      else if (starts.has(from)) {
        yield {
          reason: "jumps-share-start",
          pointer,
          detail: `Two jumps start on square ${from}. Keep one.`,
          squares: [from],
        };
      }
      starts.add(from);
    }
  }
}

export function* squareFaults(squares: SpecialSquare[], board: Board): Generator<Fault> {
  const starts = new Set(jumpsOf(board).map(({ from }) => from));
  const seen = new Set<number>();
  function faultIn({ square, text, effect }: SpecialSquare): [Reason, string] | undefined {
    if (square < 1 || square > board.size)
      return ["square-off-board", `is not on the board. Use 1 to ${board.size}`];
    if (seen.has(square)) return ["square-repeated", "is listed twice. Give it one entry"];
    if (!text && !effect)
      return ["square-empty", "has no text and no effect. Give it one, or leave it out"];
    if (effect && square === board.size)
      return ["effect-on-finish", "is the finish, so it can have no effect"];
    if (effect && starts.has(square))
      return ["effect-on-jump", "starts a jump, so it can have no effect. Move one of the two"];
    return undefined;
  }
  for (const [index, special] of squares.entries()) {
    const { square } = special;
    const [reason, complaint] = faultIn(special) ?? [];
    if (reason)
      yield {
        reason,
        ...(reason === "square-off-board" && { params: { size: board.size } }),
        pointer: `#/board/squares/${index}`,
        detail: `Square ${square} ${complaint}.`,
        squares: [square],
      };
    seen.add(square);
  }
}

function* ruleFaults({ board, rules }: Setup): Generator<Fault> {
  for (const name of RULE_NAMES) {
    const fault = RULES[name].check?.(rules, board);
    if (!fault) continue;
    const [reason, detail, params] = fault;
    yield { reason, detail, params, pointer: `#/rules/${name}` };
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
    const trouble =
      squares.size > MAX_CHAIN ? `chain more than ${MAX_CHAIN} times` : "go round in a loop";
    faults.push({
      reason: squares.size > MAX_CHAIN ? "chain-too-long" : "jumps-loop",
      detail: `The jumps on squares ${[...squares].join(", ")} ${trouble}. Move one, or turn chainJumps off.`,
      squares: [...squares],
    });
    for (const square of squares) named.add(square);
  }
  return faults;
}
