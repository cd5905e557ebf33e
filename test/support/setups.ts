import fc from "fast-check";
import { checkedSetup } from "../../api/engine/variant.ts";
import { solve } from "../../api/odds/exact/solve.ts";
import { Problem } from "../../api/problems.ts";

export function boardOf(size, pairs) {
  const spans = [...new Map(pairs)].map(([from, to]) => ({ from, to }));
  return {
    size,
    ladders: spans.filter(({ from, to }) => to > from),
    snakes: spans.filter(({ from, to }) => to < from),
  };
}

const rules = fc
  .record({
    diceCount: fc.constantFrom(1, 1, 2),
    sides: fc.constantFrom(2, 3, 4, 6, 6, 8, 17, 20),
    start: fc.constantFrom(0, 1),
    entry: fc.constantFrom([], [], [2], [2, 3]),
    overshoot: fc.constantFrom("stay", "bounce", "win"),
    bonusRoll: fc.constantFrom("none", "highest", "doubles"),
    thirdBonus: fc.constantFrom("none", "undo-turn", "end-turn", "restart"),
    chainJumps: fc.boolean(),
  })
  .map((drawn) => (drawn.bonusRoll === "none" ? { ...drawn, thirdBonus: "none" } : drawn));

const board = fc
  .integer({ min: 2, max: 80 })
  .chain((size) =>
    fc
      .array(fc.tuple(fc.integer({ min: 1, max: size - 1 }), fc.nat(size)), { maxLength: 12 })
      .map((pairs) => boardOf(size, pairs)),
  );

/** Random boards and rules that are accepted, each with its exact odds. */
export const solvedSetups = fc
  .record({ board, rules })
  .map((draft) => {
    try {
      const setup = checkedSetup(draft);
      return { setup, exact: solve(setup) };
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  })
  .filter((solved) => solved && solved.exact.solo.meanRolls < 300);
