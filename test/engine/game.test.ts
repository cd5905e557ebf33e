import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUILT_IN_VARIANTS } from "../../api/engine/built-in.ts";
import { apply, isOver, play, startingState } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { everyThrow } from "../../api/engine/throws.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import { wordsIn } from "../../api/languages/catalogues.ts";
import { narrate } from "../../api/languages/narration.ts";
import cases from "../cases/rolls.json";
import { boardOf, solvedSetups } from "../support/setups.ts";

function playAll(variant, players, throws) {
  const course = courseOf(
    BUILT_IN_VARIANTS.find(({ id }) => id === variant) ?? checkedSetup(variant),
  );
  let state = startingState(course, players);
  const moves = throws.map((faces) => {
    const played = play(course, state, faces);
    state = played.state;
    return played.move;
  });
  return { moves, rules: course.rules };
}

test.each(cases)("$shows", ({ variant, players, moves }) => {
  expect(
    playAll(
      variant,
      players,
      moves.map(({ faces }) => faces),
    ).moves,
  ).toMatchObject(moves);
});

test("applying a move gives the state that playing it did, and every missed turn is named once", () => {
  const draws = fc.array(fc.nat(1000), { minLength: 80, maxLength: 80 });
  const players = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(solvedSetups, players, draws, ({ setup }, players, draws) => {
      const throws = everyThrow(setup.rules);
      const course = courseOf(setup);
      const owed = new Set();
      let state = startingState(course, players, "all");
      for (const draw of draws) {
        if (isOver(state)) break;
        const { move, state: after } = play(course, state, throws[draw % throws.length]);
        expect(apply(setup.rules, state, move)).toEqual(after);
        if (move.effect === "miss-turn") owed.add(move.seat);
        for (const seat of move.skipped) expect(owed.delete(seat)).toBe(true);
        expect([...owed].sort()).toEqual(after.missing);
        state = after;
      }
    }),
  );
});

test.each([
  [[[1], [1]], "Blue rolled 1 and moved to 1. Blue landed on Red, and sent Red back to the start."],
  [[[2]], "Red rolled 2 and moved to 2. That is a roll-again square, so Red rolls again."],
  [
    [[6]],
    "Red rolled 6 and moved to 6. Red stopped on a miss-a-turn square, and so will miss a turn, and loses the extra roll for the 6.",
  ],
  [
    [[6], [1]],
    "Blue rolled 1 and moved to 1. Red's turn is skipped because of the miss-a-turn square.",
  ],
  [
    [[6], [5]],
    "Blue rolled 5 and moved to 5. Blue stopped on a miss-a-turn square, and so will miss a turn. Red's turn is skipped because of the miss-a-turn square. Blue's turn is skipped because of the miss-a-turn square.",
  ],
  [
    [[2], [6]],
    "Red rolled 6 and moved to 8. That is a roll-again square, so Red rolls again, just once for the square and the 6.",
  ],
])("after %j, the reason is given", (throws, text) => {
  const squares = [
    ...[2, 8].map((square) => ({ square, effect: "roll-again" })),
    ...[5, 6].map((square) => ({ square, effect: "miss-turn" })),
  ];
  const houseRules = { capture: "restart", bonusRoll: "highest" };
  const { moves, rules } = playAll({ board: { squares }, rules: houseRules }, 2, throws);
  expect(narrate(wordsIn(), rules, moves.at(-1))).toBe(text);
});

describe("a roll is told in plain words", () => {
  const board = boardOf(20, [
    [2, 18],
    [4, 0],
    [19, 7],
  ]);
  test.each([
    [{}, [[1]], "Red rolled 1 and moved to 1."],
    [{}, [[2]], "Red rolled 2, moved to 2 and climbed a ladder to 18."],
    [{}, [[4]], "Red rolled 4, moved to 4 and slid down a snake to the start."],
    [{}, [[2], [2]], "Red rolled 2, moved to 20 and won!"],
    [{}, [[2], [5]], "Red rolled 5 and stayed put because the roll was too big."],
    [
      { overshoot: "bounce" },
      [[2], [3]],
      "Red rolled 3, bounced back to 19 because the roll was too big and slid down a snake to 7.",
    ],
    [{ entry: [6] }, [[1]], "Red rolled 1 and could not enter the board without rolling 6."],
    [
      { diceCount: 2, bonusRoll: "doubles" },
      [[3, 3]],
      "Red rolled 3 + 3 and moved to 6. Red rolls again for the double.",
    ],
    [
      { bonusRoll: "highest", thirdBonus: "undo-turn" },
      [[1], [6], [6], [6]],
      "Red rolled 6 and went back to 1 for three sixes in one turn.",
    ],
  ])("%j %j", (houseRules, throws, text) => {
    const { moves, rules } = playAll({ board, rules: houseRules }, 1, throws);
    expect(narrate(wordsIn(), rules, moves.at(-1))).toBe(text);
  });
});
