import { MAX_SIZE, MAX_TEXT_LENGTH, MIN_SIZE } from "../../../api/engine/board.ts";
import { MAX_WEIGHT_SUM, RULE_NAMES, RULES } from "../../../api/engine/rules.ts";
import type { ApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import type { Fault } from "../api/types.ts";
import { counted, ranges } from "../views/format.ts";
import { type Draft, drawableBoard, trimmed } from "./draft.ts";

export const SIZE_LABEL = "Board size";

export const DESIGN_TROUBLE = {
  "too-large": "That is too much to send at once. Use less text.",
  "not-found": "That board is not on this server. Check the link.",
};

const named = (rule: keyof typeof RULES) => `“${RULES[rule].label}”`;

function badValue(pointer = ""): string {
  const rule = RULE_NAMES.find(
    (name) => pointer.split("/")[2] === name && pointer.startsWith("#/rules"),
  );
  const values = rule && RULES[rule].values;
  if (rule && values?.kind === "number")
    return `${named(rule)} takes a whole number from ${values.min} to ${values.max}.`;
  if (rule) return `${named(rule)} takes whole numbers, such as: 1, 6.`;
  if (pointer.endsWith("/size")) return `A board has ${MIN_SIZE} to ${MAX_SIZE} squares.`;
  if (pointer.endsWith("/columns")) return "“Columns” takes a whole number from 1 up, or nothing.";
  if (pointer.includes("/squares/"))
    return `A square's text is one line of up to ${MAX_TEXT_LENGTH} characters.`;
  return pointer === "#/name"
    ? "The name is one line of up to 40 characters."
    : "Each jump needs two whole numbers.";
}

/** From the fault's reason, pointer and squares. Its detail is for programmers. */
function inPageWords({ reason, pointer, squares = [], detail }: Fault): string {
  const [first] = squares;
  const where = `square${squares.length > 1 ? "s" : ""} ${squares.length > 40 ? `${first} to ${squares.at(-1)}` : ranges(squares)}`;
  const words: Partial<Record<NonNullable<Fault["reason"]>, string>> = {
    "bad-value": badValue(pointer),
    "too-many-columns": "There are more columns than squares.",
    "jump-off-board": `The jump from ${squares.join(" to ")} does not fit on this board.`,
    "jump-goes-nowhere": `The jump on ${first} ends where it starts.`,
    "jumps-share-start": `Two jumps start on square ${first}. Keep one.`,
    "square-off-board": `Square ${first} is not on this board.`,
    "effect-on-finish": `Square ${first} is the finish, so it can have no effect.`,
    "effect-on-jump": `Square ${first} starts a jump, so it can have no effect. Remove one of the two.`,
    "too-many-sides": "Two dice can have at most 20 sides.",
    "weights-not-one-per-face": `${named("weights")} needs one number for each side of the die.`,
    "weights-sum": `The weights must add up to between 1 and ${MAX_WEIGHT_SUM}.`,
    "entry-impossible": `The dice cannot make every number in ${named("entry")}.`,
    "entry-move-needs-entry": `For the entering roll to put you on square 1, fill in ${named("entry")}.`,
    "doubles-need-two-dice": "A double needs two dice.",
    "third-bonus-needs-bonus": `${named("thirdBonus")} needs a choice in ${named("bonusRoll")}.`,
    "bounce-off-board": `The dice are too big to bounce on so small a board. Change ${named("overshoot")}.`,
    "jumps-loop": `The jumps on ${where} lead round in a loop. Move one.`,
    "chain-too-long": "More than ten jumps lead on to one another. Move one.",
    "snakes-bar-way": `Nobody can get past the snakes on ${where}. Move one, or add a ladder over them.`,
    "no-exact-roll": `A pawn can never finish from ${where}, since every roll is too big. Change ${named("overshoot")}.`,
    "cannot-finish": `A pawn can never finish from ${where}. Move a jump, or change the dice.`,
    "endless-turn": `A turn on ${where} would never end. Change the dice, or move a “Roll again” square.`,
    "too-slow": "A game would take thousands of rolls. Remove snakes, or add ladders.",
    "endless-captures":
      "This many players would keep sending each other back. Try fewer, or no captures.",
    "over-budget": "This board is too intricate to work out. Try fewer squares, or smaller dice.",
    "too-many-jumps": "That board is too small for its snakes and ladders.",
    "length-too-long": "No board of that size takes so long. Try more squares, or fewer minutes.",
    "length-too-short":
      "No board of that size is over so soon. Try fewer squares, or more minutes.",
  };
  return (reason && words[reason]) ?? detail;
}

export const worded = (faults: Fault[]) =>
  faults.map((fault) => ({ ...fault, detail: inPageWords(fault) }));

export function faultsOf(error: ApiError, draft: Draft): Fault[] {
  const faults = error.problem?.errors;
  if (!faults) return [{ detail: explain(error, DESIGN_TROUBLE) }];
  const { jumps, squares } = trimmed(draft);
  const misfits = draft.jumps.filter((jump) => !jumps.includes(jump)).map(({ from }) => from);
  const count = misfits.length + draft.squares.length - squares.length;
  // Making a board smaller strands many things at once, and one sentence serves for them all.
  if (count > 1 && faults[0]?.reason !== "bad-value") {
    const what = counted(count, count > misfits.length ? "thing" : "jump");
    return [
      { detail: `${what} do not fit on ${drawableBoard(draft).size} squares.`, squares: misfits },
    ];
  }
  // What bars the way comes first. The squares that it strands are not themselves at fault.
  if (error.problem?.code !== "unplayable-variant") return worded(faults);
  return worded(faults.slice(0, 1)).map((fault) =>
    fault.reason === "too-slow" ? { ...fault, squares: [] } : fault,
  );
}
