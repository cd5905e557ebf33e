import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_VARIANTS } from "../../api/engine/built-in.ts";
import { isOver, play, startingFrom, startingState } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { everyThrow, weightOf } from "../../api/engine/throws.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import { simulatedCaptureRace } from "../../api/odds/capture-race.ts";
import { duelHeadStarts, duelOddsFrom } from "../../api/odds/duel-odds.ts";
import { chainOf } from "../../api/odds/exact/chain.ts";
import { solveDuel } from "../../api/odds/exact/duel.ts";
import { tryTable } from "../../api/odds/simulation/whole-games.ts";
import { scatteredBoard } from "../support/hard-variants.ts";
import { solvedSetupsUpTo } from "../support/setups.ts";

const capturing = ({ board, rules }) =>
  chainOf(courseOf(checkedSetup({ board, rules: { ...rules, capture: "restart" } })));

test("classic with captures has its known figures", () => {
  const { race } = solveDuel(capturing(BUILT_IN_VARIANTS.find(({ id }) => id === "classic")));
  expect(Math.abs(race.winProbability[0] - 0.503975380536)).toBeLessThan(1e-9);
  expect(Math.abs(race.meanRounds - 38.0502885817)).toBeLessThan(1e-9);
  expect(race).toMatchObject({ method: "exact", standardError: [0, 0] });
});

/** Lists every state that the engine can reach, and sweeps over them until nothing changes. */
function plainSolve(course) {
  const throws = everyThrow(course.rules);
  const ways = throws.map((faces) =>
    faces.reduce((all, face) => all * weightOf(course.rules, face), 1),
  );
  const allWays = ways.reduce((sum, count) => sum + count);
  const nodes = new Map();
  function nodeOf(reached) {
    const bonusRolls = course.rules.thirdBonus === "none" ? 0 : reached.bonusRolls;
    const turnStart =
      course.rules.thirdBonus === "undo-turn" ? reached.turnStart : reached.positions[reached.seat];
    const state = { ...reached, bonusRolls, turnStart, round: 1, moveCount: 0 };
    const key = JSON.stringify(state);
    if (!nodes.has(key))
      nodes.set(key, { state, wins: Number(state.finishers[0] === 0), rounds: 0, rolls: [] });
    return nodes.get(key);
  }
  const opening = nodeOf(startingState(course, 2));
  for (const node of nodes.values()) {
    if (isOver(node.state)) continue;
    node.rolls = throws.map((faces, index) => {
      const { state } = play(course, node.state, faces);
      return { chance: ways[index] / allWays, to: nodeOf(state), rounds: state.round - 1 };
    });
  }
  const open = [...nodes.values()].filter(({ rolls }) => rolls.length > 0).reverse();
  for (let change = 1; change > 1e-13; ) {
    change = 0;
    for (const node of open) {
      let [wins, rounds] = [0, 0];
      for (const { chance, to, rounds: passed } of node.rolls) {
        wins += chance * to.wins;
        rounds += chance * (passed + to.rounds);
      }
      change = Math.max(change, wins - node.wins, rounds - node.rounds);
      Object.assign(node, { wins, rounds });
    }
  }
  return { opening, open };
}

test("under any rules, every position's chance equals a plain solver's, and simulation agrees", () => {
  function isQuick({ setup }) {
    if (everyThrow(setup.rules).length > 16) return false;
    const { table, course } = capturing(setup);
    try {
      return tryTable(table, startingState(course, 2)).meanRolls < 60;
    } catch {
      return false;
    }
  }
  let midTurn = 0;
  const property = fc.property(solvedSetupsUpTo(16).filter(isQuick), ({ setup }) => {
    const chain = capturing(setup);
    const duel = solveDuel(chain);
    const { opening, open } = plainSolve(chain.course);
    expect(duel.race.meanRounds / (1 + opening.rounds)).toBeCloseTo(1, 9);
    expect(duel.race.winProbability[0]).toBeCloseTo(opening.wins, 9);
    const misses = open.map(({ state, wins }) =>
      Math.abs(duelOddsFrom(duel, state).winProbability[0] - wins),
    );
    expect(Math.max(...misses)).toBeLessThan(1e-9);
    midTurn += open.filter(({ state }) => state.bonusRolls > 0).length;

    const simulated = simulatedCaptureRace(chain, 2);
    expect(Math.abs(simulated.winProbability[0] - opening.wins)).toBeLessThan(0.01);
    for (const [round, chance] of simulated.rounds.distribution.entries())
      expect(Math.abs(chance - (duel.race.rounds.distribution[round] ?? 0))).toBeLessThan(0.01);
    for (const seat of [0, 1]) {
      const { square, winProbability } = duelHeadStarts(duel, seat).at(-1);
      const state = startingFrom(opening.state.positions.with(seat, square));
      expect(winProbability).toBe(duelOddsFrom(duel, state).winProbability[seat]);
    }
  });
  fc.assert(property, { numRuns: 40 });
  expect(midTurn).toBeGreaterThan(100);
});

test.each([
  [{ sides: 2, bonusRoll: "highest" }, scatteredBoard(3, 1, 5, 150)],
  [{}, scatteredBoard(14, 1, 2, 150)],
  [
    { diceCount: 2, sides: 20, bonusRoll: "doubles", overshoot: "bounce" },
    scatteredBoard(50, 1, 2, 150),
  ],
])("150 squares and a long game are within the budget: %j", (rules, board) => {
  expect(solveDuel(capturing({ board, rules })).race.meanRounds).toBeGreaterThan(30);
});

test("a game that never ends, or a board that is too large, has no exact figure", () => {
  expect(
    solveDuel(capturing({ board: { size: 9 }, rules: { sides: 2, weights: [1, 0] } })),
  ).toBeUndefined();
  expect(solveDuel(capturing({ board: { size: 201 }, rules: {} }))).toBeUndefined();
});
