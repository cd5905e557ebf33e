import type { Chain } from "./exact/chain.ts";
import { FLUSH_BELOW } from "./exact/finish-times.ts";

/** `[t][s]` is the chance that a lone pawn is on square s after t of its turns. */
export function occupancyOf(
  { table, turns, course, checkStop }: Chain,
  lastTurn: number,
): number[][] {
  const rows: number[][] = [];
  let chances = new Float64Array(table.turnStates);
  chances[course.rules.start] = 1;
  for (;;) {
    checkStop();
    const bySquare = Array<number>(course.size + 1).fill(0);
    for (const [state, chance] of chances.entries())
      bySquare[table.squareByState[state]!]! += chance;
    if (rows.push(bySquare) > lastTurn) return rows;

    const next = new Float64Array(table.turnStates);
    next[course.size] = chances[course.size]!;
    for (const [state, turn] of turns) {
      const chance = chances[state]!;
      if (chance < FLUSH_BELOW) continue;
      next[course.size]! += chance * turn.finishes;
      for (let index = 0; index < turn.ends.length; index++)
        next[turn.ends[index]!]! += chance * turn.chances[index]!;
    }
    chances = next;
  }
}
