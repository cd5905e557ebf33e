import { expect } from "vitest";

/** Every number in `expected` to 1e-9, relative over 1; everything else exactly. */
export function expectFigures(actual, expected, path = "") {
  if (typeof expected === "number") {
    expect(actual, path).toBeTypeOf("number");
    expect(Math.abs(actual - expected), `${path}: ${actual}`).toBeLessThanOrEqual(
      1e-9 * Math.max(1, Math.abs(expected)),
    );
  } else if (expected && typeof expected === "object") {
    if (Array.isArray(expected)) expect(actual, path).toHaveLength(expected.length);
    for (const [key, value] of Object.entries(expected))
      expectFigures(actual[key], value, `${path}.${key}`);
  } else expect(actual, path).toBe(expected);
}

/** Within five standard errors, and a few runs' worth for what is rare. */
export function expectToAgree(simulated, exact, games) {
  const players = exact.race.winProbability.length;
  const runs = games * players;
  const near = (name, value, truth, deviation, samples) =>
    expect(Math.abs(value - truth), name).toBeLessThanOrEqual(
      (5 * deviation) / Math.sqrt(samples) + 3 / samples,
    );
  const spread = (chance) => Math.sqrt(Math.max(0, chance * (1 - chance)));
  const { turns } = exact.solo;
  near("mean", simulated.solo.turns.mean, turns.mean, turns.standardDeviation, runs);
  near(
    "deviation",
    simulated.solo.turns.standardDeviation,
    turns.standardDeviation,
    3 * turns.standardDeviation + 1,
    runs,
  );
  near(
    "snakeFree",
    simulated.solo.snakeFree,
    exact.solo.snakeFree,
    spread(exact.solo.snakeFree),
    runs,
  );
  near(
    "meanRounds",
    simulated.race.meanRounds,
    exact.race.meanRounds,
    turns.standardDeviation,
    games,
  );
  if (exact.race.meanTurns)
    near(
      "meanTurns",
      simulated.race.meanTurns,
      exact.race.meanTurns,
      players * (turns.standardDeviation + 1),
      games,
    );
  // These counts have no exact deviation to hand; a geometric count's is about its mean.
  for (const name of ["meanRolls", "meanSnakes", "meanLadders"])
    near(name, simulated.solo[name], exact.solo[name], 1.5 * exact.solo[name] + 1, runs);
  for (const [seat, chance] of exact.race.winProbability.entries())
    near(`seat ${seat}`, simulated.race.winProbability[seat], chance, spread(chance), games);
  expect(simulated.solo.turns.min).toBeGreaterThanOrEqual(turns.min);
}
