import type { ApiError } from "../api/client.ts";
import type { Fault } from "../api/types.ts";
import { counted } from "../views/format.ts";
import { type Draft, misfitsOf } from "./draft.ts";
import { MENUS } from "./settings.ts";

/** The API's names for things, and what this page calls them. */
const LABELS: Record<string, string> = {
  "board.size": "Squares",
  "board.columns": "Columns",
  "rules.sides": "Sides",
  entry: "To enter, roll",
  overshoot: MENUS.overshoot.label,
  chainJumps: "One jump can lead on to another",
  '"stay"': MENUS.overshoot.choices.stay,
  '"bounce"': MENUS.overshoot.choices.bounce,
  '"win"': MENUS.overshoot.choices.win,
};

const inPageWords = (detail: string) =>
  detail.replace(/"\w+"|\w+(\.\w+)?/g, (name) =>
    Object.hasOwn(LABELS, name) ? `“${LABELS[name]}”` : name,
  );

export function faultsOf({ faults }: ApiError, draft: Draft): Fault[] {
  const misfits = misfitsOf(draft);
  if (misfits.length < 2)
    return faults.map((fault) => ({ ...fault, detail: inPageWords(fault.detail) }));
  // Making a board smaller strands many jumps at once, and one sentence serves for them all.
  const detail = `${counted(misfits.length, "jump")} do not fit on ${draft.size} squares.`;
  return [{ detail, squares: misfits.map(({ from }) => from) }];
}
