import { faultInWords } from "../../../api/languages/problems.ts";
import type { ApiError } from "../api/client.ts";
import { type Explanations, explain } from "../api/trouble.ts";
import type { Fault } from "../api/types.ts";
import { t } from "../language.ts";
import { type Draft, drawableBoard, trimmed } from "./draft.ts";

export const DESIGN_TROUBLE: Explanations = { "not-found": "reason.unknown-variant" };

/** With each `detail`, which is for programmers, replaced by a sentence in the page's language. */
export const worded = (faults: Fault[]) =>
  faults.map((fault) => ({ ...fault, detail: faultInWords(t, fault) }));

export function faultsOf(error: ApiError, draft: Draft): Fault[] {
  const faults = error.problem?.errors;
  if (!faults) return [{ reason: "bad-value", detail: explain(error, DESIGN_TROUBLE) }];
  const { jumps, squares } = trimmed(draft);
  const misfits = draft.jumps.filter((jump) => !jumps.includes(jump)).map(({ from }) => from);
  const count = misfits.length + draft.squares.length - squares.length;
  // Making a board smaller strands many things at once, and one sentence serves for them all.
  if (count > 1 && faults[0]?.reason !== "bad-value") {
    const key = count > misfits.length ? "reason.misfits.things" : "reason.misfits";
    const detail = t(key, { count, size: drawableBoard(draft).size });
    return [{ reason: "jump-off-board", detail, squares: misfits }];
  }
  // What bars the way comes first. The squares that it strands are not themselves at fault.
  if (error.problem?.code !== "unplayable-variant") return worded(faults);
  return worded(faults.slice(0, 1)).map((fault) =>
    fault.reason === "too-slow" ? { ...fault, squares: [] } : fault,
  );
}
