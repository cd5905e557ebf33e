import { type Fault, refusal } from "../problems.ts";
import { type Board, completeBoard, type Jump, jumpFault, jumpsOf } from "./board.ts";
import { completeRules, DEFAULT_RULES, MAX_SIDES, type Rules } from "./rules.ts";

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
  const faults = [...boardFaults(draft.board, setup.board), ...ruleFaults(setup)];
  if (faults.length > 0) throw refusal("invalid-request", faults);
  const chains = setup.rules.chainJumps ? chainFaults(setup.board) : [];
  if (chains.length > 0) throw refusal("unplayable-variant", chains);
  return setup;
}

/** Reads the jumps from the draft, so that pointers match the order in which they were sent. */
function* boardFaults(draft: Partial<Board>, { size, columns }: Board): Generator<Fault> {
  if (columns > size) {
    yield {
      pointer: "#/board/columns",
      detail: `A board of ${size} squares has at most ${size} columns.`,
    };
  }
  const starts = new Set<number>();
  for (const type of ["ladder", "snake"] as const) {
    for (const [index, { from, to }] of (draft[`${type}s`] ?? []).entries()) {
      const pointer = `#/board/${type}s/${index}`;
      const detail = jumpFault({ type, from, to }, size);
      if (detail) yield { pointer, detail, squares: [...new Set([from, to])] };
      else if (starts.has(from)) {
        yield { pointer, detail: `Two jumps start on square ${from}. Keep one.`, squares: [from] };
      }
      starts.add(from);
    }
  }
}

function* ruleFaults({ board, rules }: Setup): Generator<Fault> {
  const fault = (field: keyof Rules, detail: string) => ({ pointer: `#/rules/${field}`, detail });
  const largest = rules.diceCount * rules.sides;
  if (rules.sides > MAX_SIDES[rules.diceCount]) {
    yield fault("sides", `With two dice, sides must be at most ${MAX_SIDES[2]}.`);
  }
  if (rules.bonusRoll === "doubles" && rules.diceCount === 1) {
    yield fault(
      "bonusRoll",
      'bonusRoll "doubles" needs two dice. Set diceCount to 2, or use "highest".',
    );
  }
  if (rules.thirdBonus !== "none" && rules.bonusRoll === "none") {
    yield fault(
      "thirdBonus",
      'thirdBonus needs a bonusRoll. Set one, or set thirdBonus to "none".',
    );
  }
  for (const total of rules.entry.filter((total) => total < rules.diceCount || total > largest)) {
    yield fault(
      "entry",
      `The dice cannot make ${total}. entry takes totals from ${rules.diceCount} to ${largest}.`,
    );
  }
  if (rules.overshoot === "bounce" && largest > board.size) {
    yield fault(
      "overshoot",
      `A roll of ${largest} could bounce off a board of ${board.size} squares. Use smaller dice, a larger board, or overshoot "stay" or "win".`,
    );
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
      detail: `The jumps on squares ${[...squares].join(", ")} ${trouble}. Move one, or turn chainJumps off.`,
      squares: [...squares],
    });
    for (const square of squares) named.add(square);
  }
  return faults;
}
