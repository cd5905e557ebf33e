import { fault } from "../../faults.ts";
import { refusal } from "../../problems.ts";
import { type RollTable, TURN_START } from "../roll-table.ts";
import { ascending } from "./square-lists.ts";

/** A die that always earns a bonus, or a ring of `roll-again` squares, can keep a turn going for ever. */
export function refuseEndlessTurns({
  course,
  kinds,
  next,
  rollsAgain,
  squareByState,
}: RollTable): void {
  const reached = new Set<number>([course.rules.start]);
  const canEnd = new Set<number>();
  const comesFrom = new Map<number, number[]>();
  for (const state of reached) {
    const first = state * kinds.length;
    const entries = next.subarray(first, first + kinds.length);
    for (const target of entries) if (target !== TURN_START) reached.add(target);
    if (rollsAgain.subarray(first, first + kinds.length).includes(0)) canEnd.add(state);
    else
      for (const target of entries)
        comesFrom.set(target, [...(comesFrom.get(target) ?? []), state]);
  }
  for (const state of canEnd) for (const earlier of comesFrom.get(state) ?? []) canEnd.add(earlier);
  if (canEnd.size === reached.size) return;
  const endless = [...reached].filter((state) => !canEnd.has(state));
  const squares = ascending(new Set(endless.map((state) => squareByState[state]!)));
  throw refusal("unplayable-variant", [fault("endless-turn", {}, { squares })]);
}
