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
    capture: fc.constantFrom("none", "none", "restart"),
    entryMove: fc.constantFrom("total", "first-square"),
    weights: fc.oneof(
      fc.constant([]),
      fc.array(fc.constantFrom(0, 1, 1, 2, 3, 11), { minLength: 20, maxLength: 20 }),
    ),
  })
  .map((drawn) => ({
    ...drawn,
    thirdBonus: drawn.bonusRoll === "none" ? "none" : drawn.thirdBonus,
    entryMove: drawn.entry.length === 0 ? "total" : drawn.entryMove,
    weights: drawn.weights.slice(0, drawn.sides),
  }));

const boardsUpTo = (largest) =>
  fc.integer({ min: 2, max: largest }).chain((size) => {
    const square = fc.integer({ min: 1, max: size - 1 });
    const pairs = fc.array(fc.tuple(square, fc.nat(size)), { maxLength: 12 });
    const special = fc.record({ square, effect: fc.constantFrom("roll-again", "miss-turn") });
    const specials = fc.uniqueArray(special, { selector: ({ square }) => square, maxLength: 10 });
    return fc.tuple(pairs, specials).map(([pairs, squares]) => ({
      ...boardOf(size, pairs),
      squares: squares.filter(({ square }) => !new Map(pairs).has(square)),
    }));
  });

/** Random boards and rules that are accepted, each with its exact odds. */
export const solvedSetupsUpTo = (size) =>
  fc
    .record({ board: boardsUpTo(size), rules })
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

export const solvedSetups = solvedSetupsUpTo(80);
