import { MAX_SIZE, MAX_TEXT_LENGTH, MIN_SIZE } from "../engine/board.ts";
import { RULE_NAMES, RULES, type Rules } from "../engine/rules.ts";
import { type Fault, type Reason, runsOf } from "../faults.ts";
import type { ProblemCode } from "../problems.ts";
import { ruleLabel } from "./rules.ts";
import type { MessageKey, Words } from "./words.ts";

type Known = Partial<Omit<Fault, "detail">>;
type Values = Record<string, string | number>;

/** Slips in a program, of which a parent can make nothing. */
const GENERAL: Reason[] = ["bad-value", "unknown-field", "conflicting-fields"];

/** The settings that a sentence names, so that it calls them what their controls do. */
const SETTINGS_NAMED: Partial<Record<Reason, (keyof Rules)[]>> = {
  "weights-not-one-per-face": ["weights"],
  "entry-impossible": ["entry"],
  "entry-move-needs-entry": ["entry"],
  "third-bonus-needs-bonus": ["thirdBonus", "bonusRoll"],
  "bounce-off-board": ["overshoot"],
  "no-exact-roll": ["overshoot"],
};

/** More squares than this are given by their first and last. */
const MOST_LISTED = 40;

/** "1 to 4, 7 and 9", for numbers in rising order. */
export function rangesIn(t: Words, numbers: number[]): string {
  return t.allOf(
    runsOf(numbers).flatMap((run) => (run.length > 2 ? span(t, run) : run.map(String))),
  );
}

const span = (t: Words, numbers: number[]) =>
  t("common.range", { first: numbers[0] ?? 0, last: numbers.at(-1) ?? 0 });

function valuesOf(t: Words, { reason, params = {}, squares = [] }: Known): Values {
  const values: Values = {};
  const [first] = squares;
  if (first !== undefined) {
    values.square = first;
    values.count = squares.length;
    values.squares = squares.length > MOST_LISTED ? span(t, squares) : rangesIn(t, squares);
  }
  for (const [name, value] of Object.entries(params))
    values[name] = Array.isArray(value) ? t.allOf(value) : value;
  for (const name of (reason && SETTINGS_NAMED[reason]) ?? []) values[name] = ruleLabel(t, name);
  return values;
}

/** A variant's fields are known by their pointers, since the designer finds some faults itself. */
function badValue(t: Words, { pointer = "", params = {} }: Known): string {
  const [, section, field] = pointer.split("/");
  const rule = RULE_NAMES.find((name) => section === "rules" && field === name);
  if (rule) {
    const { values } = RULES[rule];
    const setting = ruleLabel(t, rule);
    if (values.kind === "number")
      return t("reason.bad-value.number", { setting, min: values.min, max: values.max });
    return t(values.kind === "list" ? "reason.bad-value.list" : "reason.bad-value.choice", {
      setting,
    });
  }
  if (pointer.endsWith("/size")) return t("reason.bad-size", { min: MIN_SIZE, max: MAX_SIZE });
  if (pointer.endsWith("/columns")) return t("reason.bad-value.columns");
  if (pointer.includes("/squares/")) return t("reason.bad-square-text", { max: MAX_TEXT_LENGTH });
  if (pointer.endsWith("/name")) return t("reason.bad-value.name");
  if (/^#\/board\/(ladders|snakes)/.test(pointer)) return t("reason.bad-value.jump");
  const { min, max } = params;
  if (typeof max === "number") return t("reason.bad-value.max", { max });
  return typeof min === "number" ? t("reason.bad-value.min", { min }) : t("reason.bad-value");
}

function keyOf(reason: Reason, { line, params = {} }: Known): MessageKey {
  // Whoever pastes a board cannot see which size was taken for it.
  if (reason === "jump-off-board" && line !== undefined)
    return "needed" in params
      ? "reason.jump-off-board.mayBeLarger"
      : "reason.jump-off-board.pasted";
  if (reason === "not-a-square" && !("text" in params)) return "reason.not-a-square.unquoted";
  if (reason === "no-jumps" && params.in === "table") return "reason.no-jumps.table";
  return `reason.${reason}`;
}

function complaintOf(t: Words, fault: Known): string {
  const { reason = "bad-value" } = fault;
  if (reason === "bad-value") return badValue(t, fault);
  try {
    return t(keyOf(reason, fault), valuesOf(t, fault));
  } catch {
    // A server of another version may leave out a value, or give a reason that is new.
    return t("reason.bad-value");
  }
}

/** A fault as a parent would be told it. Its `detail` is for programmers, and is never used. */
export function faultInWords(t: Words, fault: Known): string {
  const complaint = complaintOf(t, fault);
  const { line } = fault;
  return line === undefined ? complaint : t("reason.onLine", { line, complaint });
}

export function problemInWords(
  t: Words,
  { code, errors: [first] = [] }: { code: ProblemCode; errors?: Known[] },
): string {
  const isSpecific = first?.reason && !GENERAL.includes(first.reason);
  return isSpecific ? faultInWords(t, first) : t(`problem.${code}`);
}
