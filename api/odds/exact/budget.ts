import { type Complaint, fault } from "../../faults.ts";
import { refusal } from "../../problems.ts";

/** The most multiplications that one stage of a solve may take. Counted, not timed, so every server agrees. */
export const WORK_BUDGET = 1_000_000_000;

export const MAX_MEAN_ROLLS = 2000;

export const overBudget = (...[kind = "over-budget", facts]: Partial<Complaint>) =>
  refusal("unplayable-variant", [fault(kind, facts, "#/board")]);
