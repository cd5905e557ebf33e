import { expect, test } from "vitest";
import { lengthBands, usualRange } from "../../site/src/results/chance.ts";

test.each([
  [10, 0.5, [2, 8]],
  [100, 0.5, [40, 60]],
  [7, 0.25, [0, 4]],
  [60_000, 1 / 6, [9821, 10_179]],
  [1, 0.5, [0, 1]],
  [9, 0, [0, 0]],
  [9, 1, [9, 9]],
])("%i tries at %f usually give %j", (tries, chance, range) => {
  expect(usualRange({ tries, chance })).toEqual(range);
});

test("every game and every chance falls in one band, however long the game", () => {
  const rounds = { distribution: [0, 0.1, 0.2, 0.4, 0.2, 0.0999] };
  expect(lengthBands({ rounds }, [0, 1, 0, 2, 0, 0, 0, 4])).toEqual([
    { from: 1, to: 2, count: 1, tries: 7, chance: expect.closeTo(0.3) },
    { from: 3, to: 3, count: 2, tries: 7, chance: expect.closeTo(0.4) },
    { from: 4, to: 4, count: 0, tries: 7, chance: expect.closeTo(0.2) },
    { from: 5, count: 4, tries: 7, chance: expect.closeTo(0.1) },
  ]);
});
