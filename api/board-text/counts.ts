import type { JumpType } from "../engine/board.ts";
import { type Findings, HALF_A_JUMP } from "./findings.ts";

/** A number that says how many jumps there are: of one type, or in the lines that follow it. */
export interface Count {
  line: number;
  expected: number;
  of: JumpType | { after: number };
}

/** A lone number passes for a count only if it is right. Otherwise it may be half a jump. */
export function checkCounts(counts: Count[], findings: Findings): void {
  const { jumps } = findings;
  const ladders = jumps.filter(({ type }) => type === "ladder").length;
  const totals = { ladder: ladders, snake: jumps.length - ladders };
  const starts = counts.flatMap(({ of }) => (typeof of === "string" ? [] : [of.after]));
  let order = 0;
  for (const { line, expected, of } of counts) {
    const actual =
      typeof of === "string" ? totals[of] : (starts[++order] ?? jumps.length) - of.after;
    if (typeof of !== "string" && starts[0] !== 0) findings.refuse(line, HALF_A_JUMP);
    else if (actual !== expected) {
      findings.refuse(
        line,
        `${expected} is neither a whole jump nor the number of jumps that follow (${actual}). For a board's size, write "size: ${expected}".`,
      );
    }
  }
}
