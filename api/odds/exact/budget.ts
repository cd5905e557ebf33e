import { refusal } from "../../problems.ts";

/** The most multiplications that one stage of a solve may take. Counted, not timed, so every server agrees. */
export const WORK_BUDGET = 1_000_000_000;

export const MAX_MEAN_ROLLS = 2000;

export function overBudget(
  what = "The odds of this variant take more than the work budget of 1,000,000,000 multiplications.",
  remedy = "Use a smaller board, smaller dice, fewer snakes or fewer extra rolls.",
) {
  const detail = `${what} ${remedy}`;
  return refusal("unplayable-variant", [{ reason: "over-budget", detail, pointer: "#/board" }]);
}
