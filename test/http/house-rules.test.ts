import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { facesOf } from "../../api/dice/dice.ts";
import { isOver, play, startingState } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import { SERVER } from "../../api/load/client.ts";
import { chainOf } from "../../api/odds/exact/chain.ts";
import { liveOddsAfresh } from "../../api/odds/live.ts";
import { tryTable } from "../../api/odds/simulation/whole-games.ts";
import { newSeat } from "../../api/services/games/create.ts";
import { playOn } from "../../api/services/games/turns.ts";
import known from "../cases/house-rules.json";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL } from "../support/client.ts";
import { expectFigures } from "../support/figures.ts";
import { expectToReplay } from "../support/replay.ts";
import { boardOf, solvedSetups } from "../support/setups.ts";

const api = await startApi();
const ONLY_ONES = {
  board: { size: 10 },
  rules: { weights: [1, 0, 0, 0, 0, 0], capture: "restart" },
};

describe("known answers", () => {
  test.each(known.games)("$what", async ({ board, rules, players, finish, moves, ...last }) => {
    const variant = await api.variantId({ board, rules });
    const game = await api.newGame({ variant, players: humans(players), finish, dice: MANUAL });
    for (const { faces } of moves) await game.roll({ faces });
    expect(await expectToReplay(api, game)).toMatchObject(moves);
    expect((await game.state()).players).toMatchObject(
      last.positions.map((position, seat) => ({
        position,
        place: last.places[seat],
        missesTurn: last.missesTurn[seat],
      })),
    );
  });

  test.each(known.odds)("$what", async ({ board, rules, players, solo, race }) => {
    const path = `/v1/variants/${await api.variantId({ board, rules })}`;
    const exact = await api.read(`${path}/odds?players=${players}`);
    const simulated = await api.read(`${path}/simulation?players=${players}&seed=1`);
    const game = await api.newGame({ variant: exact.variant, players: humans(players) });
    const live = await api.read(`${game.path}/odds`);
    expectFigures(exact.solo, solo);
    expect(simulated.solo.meanRolls / solo.meanRolls).toBeCloseTo(1, 1);

    const estimates = [[simulated.race, 0.002]];
    const standardError = rules.capture ? [0, 0] : undefined;
    expectFigures(exact.race, { ...race, method: "exact" });
    expect(exact.race.standardError).toEqual(standardError);
    expectFigures(live, { method: "exact", winProbability: race.winProbability });
    for (const [
      { method, winProbability, standardError, meanTurns, rounds },
      mostError,
    ] of estimates) {
      expect([method, Math.max(...standardError) <= mostError]).toEqual(["simulation", true]);
      for (const [seat, chance] of race.winProbability.entries())
        expect(Math.abs(winProbability[seat] - chance)).toBeLessThan(4 * standardError[seat]);
      if (!rounds) continue;
      expect(Math.abs(meanTurns / race.meanTurns - 1)).toBeLessThan(0.02);
      expect(Math.abs(rounds.median - race.rounds.median)).toBeLessThanOrEqual(1);
    }
  });

  test.each(known.dice)(
    "a die with weights $weights",
    async ({ secret, weights, facesOfMoves1To12 }) => {
      const api = await startApi(
        {},
        {
          randomBytes: (length) =>
            length === 32 ? Buffer.from(secret, "hex") : randomBytes(length),
        },
      );
      const variant = await api.variantId({
        board: { size: 200 },
        rules: { weights, overshoot: "win" },
      });
      const game = await api.newGame({ variant, players: humans(1) });
      for (const face of facesOfMoves1To12)
        expect((await game.roll()).body.moves[0].faces).toEqual([face]);
    },
  );
});

test("a face of weight 0 cannot be thrown, and is not among the next throws", async () => {
  const variant = await api.variantId({
    board: {},
    rules: { weights: [0, 1, 0, 1, 0, 2], overshoot: "win" },
  });
  const game = await api.newGame({ variant, players: humans(1), dice: MANUAL });
  expect(codeOf(await game.roll({ faces: [3] }))).toBe("invalid-request");
  const { next } = await api.read(`${game.path}/odds`);
  expect(next.map(({ total, probability }) => [total, probability])).toEqual([
    [2, 0.25],
    [4, 0.25],
    [6, 0.5],
  ]);
});

test("a client that knows only the released fields, or none but the defaults, gets the released id", async () => {
  const { body } = await api.post("/v1/variants", {
    board: boardOf(20, [
      [9, 12],
      [3, 15],
      [18, 2],
    ]),
    rules: {},
  });
  const { squares: _, ...board } = body.board;
  const { weights: _weights, entryMove: _entryMove, capture: _capture, ...rules } = body.rules;
  for (const draft of [body, { ...body, board, rules }])
    expect((await api.post("/v1/variants", draft)).body.id).toBe(
      "74942a40fba2437ff58efc7a3e419d3d",
    );
  const withText = { ...body, board: { ...board, squares: [{ square: 1, text: "1 + 1" }] } };
  expect((await api.post("/v1/variants", withText)).status).toBe(201);
});

const again = (square) => ({ square, effect: "roll-again" });
const WALL = boardOf(
  30,
  [23, 24, 25, 26, 27, 28].map((square) => [square, 1]),
);

test.each([
  [{ colour: "red" }, {}, ["unknown-field"]],
  [{ squares: [{ square: 1, text: "x".repeat(81) }] }, {}, ["bad-value"]],
  [boardOf(20, [[3, 21]]), {}, ["jump-off-board"]],
  [
    { squares: [again(0), again(100), { square: 3 }, again(3)] },
    {},
    ["square-off-board", "effect-on-finish", "square-empty", "square-repeated"],
  ],
  [{ ...boardOf(20, [[3, 9]]), squares: [again(3)] }, {}, ["effect-on-jump"]],
  [{}, { weights: [1, 2] }, ["weights-not-one-per-face"]],
  [{}, { weights: [0, 0, 0, 0, 0, 0] }, ["weights-sum"]],
  [{}, { weights: [0, 1, 0, 1, 0, 1], entry: [1] }, ["entry-impossible"]],
  [{}, { entryMove: "first-square" }, ["entry-move-needs-entry"]],
  [{}, { weights: [0, 0, 0, 0, 0, 1], bonusRoll: "highest" }, ["endless-turn"]],
  [
    { ...boardOf(9, [[3, 1]]), squares: [again(1), again(2)] },
    { sides: 2, weights: [1, 0] },
    ["endless-turn"],
  ],
  [WALL, {}, ["snakes-bar-way", "cannot-finish"]],
  [{ size: 30 }, { diceCount: 2 }, ["no-exact-roll"]],
  [
    { size: 900 },
    { diceCount: 2, sides: 20, bonusRoll: "doubles", thirdBonus: "restart" },
    ["no-exact-roll", "too-slow"],
  ],
])("%j with %j is refused as %j", async (board, rules, reasons) => {
  const { errors } = (await api.post("/v1/variants", { board, rules })).body;
  expect(errors.map(({ reason }) => reason)).toEqual(reasons);
});

test("a table that captures make endless is refused everywhere, though one player can use it", async () => {
  const variant = await api.variantId(ONLY_ONES);
  const room = await api.newRoom(2);
  for (const { body } of [
    await api.post("/v1/odds", ONLY_ONES),
    await api.call("GET", `/v1/variants/${variant}/odds`),
    await api.call("GET", `/v1/variants/${variant}/simulation?games=1`),
    await api.post("/v1/games", { variant }),
    await room.ask("POST", "/games", { variant }),
  ])
    expect(body).toMatchObject({
      code: "unplayable-variant",
      errors: [{ reason: "endless-captures" }],
    });
  expect((await (await api.newGame({ variant, players: humans(1) })).finish()).moveCount).toBe(10);
});

test("computers that are stuck among themselves are stopped", async () => {
  const course = courseOf(checkedSetup(ONLY_ONES));
  const seats = ["A", "B"].map((name) => newSeat({ name, type: "computer", start: 0 }));
  const game = {
    status: "active",
    seats,
    state: startingState(course, 2),
    secret: "s",
    turnSeconds: null,
  };
  expect((await playOn(SERVER, course, game)).game).toMatchObject({
    status: "abandoned",
    state: { moveCount: 100_000 },
  });
});

test("any table that is accepted ends, and its live odds agree with games that the engine plays", () => {
  const GAMES = 150;
  const setups = solvedSetups.filter(({ exact }) => exact.solo.meanRolls < 30);
  fc.assert(
    fc.property(
      setups,
      fc.integer({ min: 2, max: 4 }),
      fc.nat(8),
      fc.boolean(),
      ({ setup }, players, opening, captures) => {
        const chain = chainOf(
          courseOf({ ...setup, rules: { ...setup.rules, capture: captures ? "restart" : "none" } }),
        );
        const isQuick = (count) => {
          try {
            return tryTable(chain.table, startingState(chain.course, count)).meanRolls < 150;
          } catch {
            return false;
          }
        };
        fc.pre([2, 3, 4].every(isQuick));
        const playUntil = (state, secret, isDone) => {
          let now = state;
          while (!isDone(now) && !isOver(now))
            now = play(chain.course, now, facesOf(secret, setup.rules, now.moveCount, "")).state;
          return now;
        };
        const from = playUntil(
          startingState(chain.course, players, "all"),
          "",
          ({ moveCount }) => moveCount === opening,
        );
        const wins = Array(players).fill(0);
        for (let game = 0; game < GAMES; game++) {
          const last = playUntil(from, String(game), ({ moveCount }) => moveCount > 20_000);
          expect(last.finishers).toHaveLength(players);
          wins[last.finishers[0]]++;
        }
        for (const [seat, chance] of liveOddsAfresh(chain, from).winProbability.entries())
          expect(Math.abs(wins[seat] / GAMES - chance)).toBeLessThan(
            4.5 * Math.sqrt((chance * (1 - chance)) / GAMES) + 0.02,
          );
      },
    ),
    { numRuns: 40 },
  );
});
