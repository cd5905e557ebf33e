import fc from "fast-check";
import { expect, test } from "vitest";
import { isOver, play, startingState } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { everyThrow, weightOf } from "../../api/engine/throws.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import { chainOf } from "../../api/odds/exact/chain.ts";
import { solve } from "../../api/odds/exact/solve.ts";
import { liveOddsAfresh, liveOddsFrom, liveTableOf } from "../../api/odds/live.ts";
import { expectFigures } from "../support/figures.ts";
import { boardOf, solvedSetups } from "../support/setups.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const solveDraft = (board, rules) => solve(checkedSetup({ board, rules }));

test("a geometric game matches its closed form far into the tail", () => {
  // Only a 2 leaves square 0, and it climbs to the finish: one chance in 400 each turn.
  const { solo, races } = solveDraft(boardOf(50, [[2, 50]]), {
    diceCount: 2,
    sides: 20,
    entry: [2],
  });
  const [p, q] = [1 / 400, 399 / 400];
  const quantile = (share) => Math.ceil(Math.log(1 - share) / Math.log(q));
  expectFigures(solo.turns, {
    mean: 400,
    standardDeviation: Math.sqrt(q) / p,
    min: 1,
    mode: 1,
    median: quantile(0.5),
    p99: quantile(0.99),
  });
  expectFigures(races[1], {
    winProbability: [1 / (1 + q), q / (1 + q)],
    meanRounds: 1 / (1 - q * q),
  });
});

test("a quantile on a boundary, and a tied mode, take the lesser number", () => {
  expect(solveDraft({ size: 2 }, { sides: 2, overshoot: "win" }).solo).toMatchObject({
    turns: { mean: 1.5, mode: 1, median: 1, p90: 2 },
    distribution: [0, 0.5, 0.5],
    distributionTail: 0,
  });
});

test("a certain win has no spread", () => {
  expect(solveDraft({ size: 2 }, { start: 1, overshoot: "win" }).solo.turns).toMatchObject({
    standardDeviation: expect.closeTo(0, 12),
    p99: 1,
  });
});

test("the fewest turns counts a run of sixes, however unlikely", () => {
  expect(solveDraft({ size: 1000 }, { bonusRoll: "highest" }).solo.turns.min).toBe(1);
});

test.each([
  [{ bonusRoll: "highest" }, 603],
  [{ bonusRoll: "highest", sides: 2, overshoot: "win" }, 1999],
])("1,000 squares with one snake back to the start are within the budget: %j", (rules, rolls) => {
  const { solo } = solveDraft(boardOf(1000, [[999, 0]]), rules);
  expect(Math.round(solo.meanRolls)).toBe(rolls);
  const mean = sum(solo.distribution.map((chance, turns) => chance * turns));
  expect(mean + solo.distributionTail * solo.distribution.length).toBeLessThan(solo.turns.mean);
  expect(mean).toBeGreaterThan(0.95 * solo.turns.mean);
  expectFigures(sum(solo.distribution) + solo.distributionTail, 1);
});

test("a long game's distribution stops at 5,000 entries, and its other figures do not", () => {
  // Only four sixes running get through.
  const snakes = Array.from({ length: 23 }, (_, index) => [index + 1, 0]).filter(
    ([from]) => from % 6 > 0,
  );
  const { solo } = solveDraft(boardOf(24, snakes), {});
  expectFigures(solo.turns.mean, 6 + 6 ** 2 + 6 ** 3 + 6 ** 4);
  expect(solo.distribution).toHaveLength(5000);
  expect(solo.turns.p99).toBeGreaterThan(5000);
  expectFigures(sum(solo.distribution) + solo.distributionTail, 1);
});

test("the parts of a solution agree with each other", () => {
  fc.assert(
    fc.property(solvedSetups, ({ setup, exact: { solo, races, squares } }) => {
      expectFigures(sum(solo.distribution) + solo.distributionTail, 1);
      expectFigures(squares[setup.rules.start].meanTurnsLeft, solo.turns.mean);
      expect(solo.distribution.findIndex((chance) => chance > 0)).toBe(solo.turns.min);
      for (const { winProbability } of races) {
        for (const [seat, chance] of winProbability.entries())
          expect(chance).toBeGreaterThanOrEqual((winProbability[seat + 1] ?? 0) - 1e-12);
      }
    }),
  );
});

test("live odds start at the race's, and are the mean of the odds after each next throw", () => {
  fc.assert(
    fc.property(
      solvedSetups,
      fc.array(fc.nat(1000), { maxLength: 12 }),
      ({ setup, exact }, draws) => {
        const { sides, diceCount } = setup.rules;
        fc.pre(sides ** diceCount <= 36 && setup.rules.capture === "none");
        const chain = chainOf(courseOf(setup));
        const liveOdds = liveOddsFrom(liveTableOf(chain));
        const throws = everyThrow(setup.rules);
        const ways = throws.map((faces) =>
          faces.reduce((all, face) => all * weightOf(setup.rules, face), 1),
        );
        let state = startingState(chain.course, 3);
        expectFigures(liveOdds(state).winProbability, exact.races[2].winProbability);
        for (const draw of draws) {
          // Half the throws are the highest, so that many games stop in the middle of a turn.
          const next = play(
            chain.course,
            state,
            draw % 2 ? throws.at(-1) : throws[draw % throws.length],
          ).state;
          if (!isOver(next)) state = next;
        }
        expectFigures(liveOdds(state), liveOddsAfresh(chain, state));
        const after = throws.map(
          (thrown) => liveOdds(play(chain.course, state, thrown).state).winProbability,
        );
        expectFigures(
          liveOdds(state).winProbability,
          [0, 1, 2].map(
            (seat) => sum(after.map((chances, index) => chances[seat] * ways[index])) / sum(ways),
          ),
        );
      },
    ),
    { numRuns: 40 },
  );
});
