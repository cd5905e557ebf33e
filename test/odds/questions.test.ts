import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../api/odds/exact/solve.ts";
import { simulatorOf } from "../../api/odds/simulation/simulator.ts";
import { figuresOf } from "../../api/odds/simulation/tally.ts";
import { Problem } from "../../api/problems.ts";
import { startApi } from "../support/api.ts";
import { codeOf } from "../support/client.ts";
import { solvedSetupsUpTo } from "../support/setups.ts";

const api = await startApi();
const oddsOf = (variant, query) => api.read(`/v1/variants/${variant}/odds?${query}`);

test.each([
  ["classic", "jumps", 70, [29.872529, 4.472307, 23.829589, 0.51429]],
  ["classic", "jumps", 100, [23.482844, 3.496937, 19.285232, 0.519592]],
  ["classic", "rolls", 70, [74.41138, 69.494942, 49.036574, 0.504112]],
  ["yilan-merdiven", "jumps", 70, [25.559551, 6.004693, 20.218748, 0.516258]],
  ["yilan-merdiven", "rolls", 70, [59.388835, 66.892318, 40.663781, 0.505196]],
])("%s, asking at %s with accuracy %i, has its known odds", async (id, ask, accuracy, known) => {
  const { solo, race } = await oddsOf(id, `ask=${ask}&accuracy=${accuracy}`);
  const figures = [solo.turns.mean, solo.meanQuestions, race.meanRounds, race.winProbability[0]];
  expect(figures.map((figure) => Number(figure.toFixed(6)))).toEqual(known);
  expect((await oddsOf(id, "")).solo).not.toHaveProperty("meanQuestions");

  const variant = await api.read(`/v1/variants/${id}`);
  expect((await api.post("/v1/odds", { ...variant, ask, accuracy })).body.solo).toEqual(solo);
});

test.each([
  ["jumps", 0.701041],
  ["rolls", 0.678905],
])("asking at %s, each seat can have its own accuracy", async (ask, chance) => {
  const query = `ask=${ask}&accuracy=90,60`;
  const { solo, race } = await oddsOf("classic", query);
  expect(race.winProbability[0]).toBeCloseTo(chance, 6);
  expect(solo).toEqual((await oddsOf("classic", `ask=${ask}&accuracy=90`)).solo);

  const simulated = await api.read(`/v1/variants/classic/simulation?${query}&seed=1`);
  expect(simulated.race.winProbability[0]).toBeCloseTo(chance, 2);
  expect(simulated.solo.meanQuestions / solo.meanQuestions).toBeCloseTo(1, 2);
  const seats = await api.read(`/v1/variants/classic/odds.csv?table=seats&${query}`);
  expect(seats).toContain(`0,${race.winProbability[0]}`);
});

test("accuracies that do not fit the table are refused", async () => {
  const capturing = await api.variantId({ board: { size: 9 }, rules: { capture: "restart" } });
  for (const [id, accuracy] of [
    ["classic", "0"],
    ["classic", "90,60,30"],
    [capturing, "90,60"],
  ]) {
    const answer = await api.call("GET", `/v1/variants/${id}/odds?accuracy=${accuracy}`);
    expect(codeOf(answer)).toBe("invalid-request");
  }
});

test("the generator aims at a length with questions", async () => {
  const asking = { ask: "rolls", accuracy: 60 };
  const order = { size: 30, rounds: 15, seed: 1, ...asking };
  const { board, rules } = (await api.post("/v1/boards/generate", order)).body;
  const { race } = (await api.post("/v1/odds", { board, rules, ...asking })).body;
  expect(Math.abs(race.meanRounds / 15 - 1)).toBeLessThan(0.02);
});

function expectToAgree(setup, { solo }) {
  const games = 6000;
  const chunk = { games, players: 1, seed: 1, index: 0 };
  const simulated = figuresOf(simulatorOf(setup)(chunk)).solo;
  const error = solo.turns.standardDeviation / Math.sqrt(games);
  expect(Math.abs(simulated.turns.mean - solo.turns.mean)).toBeLessThan(5 * error + 1e-3);
  for (const name of ["meanQuestions", "meanRolls", "meanSnakes", "meanLadders", "snakeFree"])
    expect(Math.abs(simulated[name] - solo[name]), name).toBeLessThan(0.03 + 0.07 * solo[name]);
}

test("on any variant, the exact odds agree with the simulator", () => {
  const askings = fc.record({
    ask: fc.constantFrom("jumps", "rolls"),
    accuracy: fc.constantFrom(25, 50, 70, 73, 100),
  });
  fc.assert(
    fc.property(solvedSetupsUpTo(50), askings, ({ setup: plain }, asking) => {
      const setup = { ...plain, asking };
      try {
        expectToAgree(setup, solve(setup));
      } catch (error) {
        fc.pre(!(error instanceof Problem));
        throw error;
      }
    }),
    { numRuns: 80 },
  );
});

test("so they do with more kinds of throw than the kernel holds", async () => {
  const board = { size: 300, snakes: [{ from: 200, to: 3 }], ladders: [{ from: 9, to: 250 }] };
  const id = await api.variantId({ board, rules: { sides: 100, overshoot: "win" } });
  const setup = {
    ...(await api.read(`/v1/variants/${id}`)),
    asking: { ask: "rolls", accuracy: 73 },
  };
  expectToAgree(setup, solve(setup));
});
