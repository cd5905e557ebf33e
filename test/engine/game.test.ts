import { describe, expect, test } from "vitest";
import { BUILT_IN_VARIANTS } from "../../api/engine/built-in.ts";
import { play, startingState } from "../../api/engine/game.ts";
import { narrate } from "../../api/engine/narration.ts";
import { courseOf } from "../../api/engine/step.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import cases from "../cases/rolls.json";
import { boardOf } from "../support/setups.ts";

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

describe("a move is told in one sentence", () => {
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
      "Red rolled 3, bounced back to 19 and slid down a snake to 7.",
    ],
    [{ entry: [6] }, [[1]], "Red rolled 1 and could not enter the board."],
    [
      { diceCount: 2, bonusRoll: "doubles" },
      [[3, 3]],
      "Red rolled 3 + 3, moved to 6 and rolls again.",
    ],
    [
      { bonusRoll: "highest", thirdBonus: "undo-turn" },
      [[1], [6], [6], [6]],
      "Red rolled 6 and went back to 1 for three sixes in one turn.",
    ],
  ])("%j %j", (houseRules, throws, text) => {
    const { moves, rules } = playAll({ board, rules: houseRules }, 1, throws);
    expect(narrate(rules, moves.at(-1))).toBe(text);
  });
});
