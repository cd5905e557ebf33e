import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_VARIANTS } from "../../api/engine/built-in.ts";
import { courseOf } from "../../api/engine/step.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import { solve } from "../../api/odds/exact/solve.ts";
import { rollTableOf } from "../../api/odds/roll-table.ts";
import { fillRandom, generatorFor } from "../../api/odds/simulation/random.ts";
import { chunksOf, simulatorOf } from "../../api/odds/simulation/simulator.ts";
import { strideTableOf } from "../../api/odds/simulation/stride-table.ts";
import { addTally, emptyTally, figuresOf } from "../../api/odds/simulation/tally.ts";
import { expectToAgree } from "../support/figures.ts";
import { boardOf, solvedSetups } from "../support/setups.ts";

function expectSimulationToAgree(setup, exact, plan) {
  const simulate = simulatorOf(setup);
  const tally = emptyTally(plan.players);
  for (const chunk of chunksOf(plan, exact.solo.meanRolls)) addTally(tally, simulate(chunk));
  expect(tally.games).toBe(plan.games);
  expectToAgree(
    figuresOf(tally),
    { solo: exact.solo, race: exact.races[plan.players - 1] },
    plan.games,
  );
}

test("the generator is xoshiro128**, seeded by SplitMix64", () => {
  const words = new Int32Array(5);
  fillRandom(Int32Array.of(1, 2, 3, 4), words);
  expect([...words]).toEqual([11520, 0, 5927040, 70819200, 2031721883]);
  expect([...new Uint32Array(generatorFor(0, 0).buffer)]).toEqual([
    0x7b1dcdaf, 0xe220a839, 0xa1b965f4, 0x6e789e6a,
  ]);
});

test("exact and simulated odds agree on random boards and rules", () => {
  fc.assert(
    fc.property(
      solvedSetups,
      fc.integer({ min: 1, max: 8 }),
      fc.nat(),
      ({ setup, exact }, players, seed) =>
        expectSimulationToAgree(setup, exact, {
          games: 10_000,
          players: setup.rules.capture === "none" ? players : 1,
          seed,
        }),
    ),
    { numRuns: 150 },
  );
});

test.each([
  [
    "too many throws",
    { size: 200 },
    { diceCount: 2, sides: 20, bonusRoll: "doubles", thirdBonus: "undo-turn", overshoot: "bounce" },
  ],
  [
    "too many situations",
    { size: 400 },
    { diceCount: 2, sides: 6, bonusRoll: "doubles", thirdBonus: "undo-turn", overshoot: "win" },
  ],
  [
    "a chain of ten",
    boardOf(
      60,
      Array.from({ length: 10 }, (_, link) => [4 * link + 4, 4 * link + 8]),
    ),
    { chainJumps: true },
  ],
])("a variant with %s is rolled one roll at a time, and still agrees", (_, board, rules) => {
  const setup = checkedSetup({ board, rules });
  expect(strideTableOf(rollTableOf(courseOf(setup)))).toBeUndefined();
  expectSimulationToAgree(setup, solve(setup), { games: 50_000, players: 2, seed: 1 });
});

test("simulations of one game each do not favour short runs", () => {
  const [variant] = BUILT_IN_VARIANTS;
  const simulate = simulatorOf(variant);
  const tally = emptyTally(2);
  for (let seed = 0; seed < 3000; seed++)
    addTally(tally, simulate({ games: 1, players: 2, seed, index: 0 }));
  const { solo, races } = solve(variant);
  expectToAgree(figuresOf(tally), { solo, race: races[1] }, 3000);
});

const WEIGHTED = { weights: [17, 16, 17, 16, 17, 17] };
const TWO_WEIGHTED = { ...WEIGHTED, diceCount: 2, bonusRoll: "doubles" };

test.each([
  [{}, [472777, 59357, 34912, 733, 2554]],
  [WEIGHTED, [469088, 58780, 34717, 739, 2513]],
  [TWO_WEIGHTED, [335544, 48779, 15658, 1107, 2562]],
  [{ capture: "restart" }, [472777, 59357, 34912, 733, 2565]],
  [{ ...TWO_WEIGHTED, capture: "restart" }, [335544, 48779, 15658, 1107, 2565]],
])("a seed gives what it gave in 1.0.0, under %j", (changes, released) => {
  const [{ board, rules }] = BUILT_IN_VARIANTS;
  const simulate = simulatorOf(checkedSetup({ board, rules: { ...rules, ...changes } }));
  const tally = simulate({ games: 5000, players: 2, seed: 7, index: 0 });
  const { rolls, snakes, ladders, snakeFree, wins } = tally;
  expect([rolls, snakes, ladders, snakeFree, wins[0]]).toEqual(released);
});
