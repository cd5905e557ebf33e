import fc from "fast-check";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { isOver, play, startingState } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { analyse } from "../../api/odds/analysis.ts";
import known from "../cases/analysis.json";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL } from "../support/client.ts";
import { expectFigures } from "../support/figures.ts";
import { boardOf, solvedSetups } from "../support/setups.ts";

const api = await startApi();

test.each(known)(
  "known answers for $variant",
  async ({ variant, races, jumps, shortestRolls, position }) => {
    const path = `/v1/variants/${variant}`;
    for (const { players, ...race } of races)
      expectFigures((await api.read(`${path}/odds?players=${players}`)).race, race);
    const analysis = await api.read(`${path}/analysis`);
    expectFigures(analysis, { variant, jumps, shortest: { rolls: shortestRolls } });
    const game = await api.newGame({ variant, players: humans(1), dice: MANUAL });
    for (const faces of analysis.shortest.faces) await game.roll({ faces });
    expect(await game.state()).toMatchObject({ status: "finished", moveCount: shortestRolls });
    expectFigures(await api.read(`${path}/position?squares=${position.squares}`), {
      method: "exact",
      winProbability: position.winProbability,
    });
  },
);

test("the shortest game finishes, under any rules", () => {
  fc.assert(
    fc.property(solvedSetups, ({ setup }) => {
      const course = courseOf(setup);
      const { faces } = analyse(setup).shortest;
      expect(
        isOver(
          faces.reduce(
            (state, thrown) => play(course, state, thrown).state,
            startingState(course, 1),
          ),
        ),
      ).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test("a ladder that is the only way through has no worth to put a number on", async () => {
  const wall = [[2, 15], ...[5, 6, 7].map((square) => [square, 1])];
  const id = await api.variantId({ board: boardOf(20, wall), rules: { sides: 3 } });
  const { jumps } = await api.read(`/v1/variants/${id}/analysis`);
  expect(jumps.map(({ turnsSaved }) => turnsSaved === null)).toEqual([true, false, false, false]);
});

test.each(["", "4", "100", "101", "1,,2", "-1", "1,1,1,1,1,1,1,1,1"])(
  "squares=%s is refused",
  async (squares) => {
    const { body } = await api.call("GET", `/v1/variants/classic/position?squares=${squares}`);
    expect(body).toMatchObject({ code: "invalid-request", errors: [{ parameter: "squares" }] });
  },
);

test("each table is the exact odds as CSV", async () => {
  const board = { size: 3, squares: [{ square: 1, effect: "miss-turn" }] };
  const path = `/v1/variants/${await api.variantId({ board, rules: { sides: 2 } })}`;
  const rowsOf = async (table) =>
    (await api.read(`${path}/odds.csv?table=${table}&players=3`)).trim().split("\r\n");
  const { solo, race, squares } = await api.read(`${path}/odds?players=3`);
  const upTo = (chances, count) => chances.slice(0, count + 1).reduce((sum, each) => sum + each);
  const withTotals = (chances) =>
    chances.map((chance, count) => `${count},${chance},${upTo(chances, count)}`);
  expect(await rowsOf("turns")).toEqual([
    "turns,probability,cumulative",
    ...withTotals(solo.distribution),
  ]);
  expect(await rowsOf("rounds")).toEqual([
    "rounds,probability,cumulative",
    ...withTotals(race.rounds.distribution),
  ]);
  expect((await rowsOf("seats"))[3]).toBe(`2,${race.winProbability[2]},0`);
  expect(await rowsOf("occupancy&turns=2")).toEqual([
    "turns,square,probability",
    ...["0,0,1", "1,1,0.5", "1,2,0.5", "2,1,0.5", "2,2,0.25", "2,3,0.25"],
  ]);
  const simulated = await api.read(`${path}/simulation?games=100&seed=3`);
  expect(
    (await api.read(`${path}/simulation.csv?games=100&seed=3&table=rounds`)).trim().split("\r\n"),
  ).toEqual(["rounds,probability,cumulative", ...withTotals(simulated.race.rounds.distribution)]);
  const [jump] = (await api.read("/v1/variants/classic/analysis")).jumps;
  expect(await api.read("/v1/variants/classic/analysis.csv")).toContain(
    `type,from,to,turnsSaved\r\nladder,4,14,${jump.turnsSaved}\r\n`,
  );
  expect(await rowsOf("squares")).toEqual([
    "square,meanTurnsLeft,meanLandings",
    ...squares.map((row) => String(Object.values(row))),
  ]);
  expect(await rowsOf("jumps")).toEqual(["type,from,to,meanHits"]);
  expect(await rowsOf("transitions")).toEqual([
    "from,to,probability,turns",
    "0,1,0.5,2",
    "0,2,0.5,1",
    "1,2,0.5,1",
    "1,3,0.5,1",
    "2,2,0.5,1",
    "2,3,0.5,1",
  ]);
});

describe("the generator", () => {
  const generate = async (order) => (await api.post("/v1/boards/generate", order)).body;

  /** Shares no code with the generator: it walks along each jump in small steps. */
  function expectTidy({ size, columns, ladders, snakes }) {
    const jumps = [...ladders, ...snakes];
    const ends = jumps.flatMap(({ from, to }) => [from, to]);
    expect(new Set([1, size, ...ends]).size).toBe(ends.length + 2);
    const centre = (square) => {
      const [row, along] = [Math.floor((square - 1) / columns), (square - 1) % columns];
      return [row % 2 ? columns - 1 - along : along, row];
    };
    const lines = jumps.map(({ from, to }) => [centre(from), centre(to)]);
    const turn = (a, b, c) =>
      Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
    let [crossings, nearest] = [0, 1];
    for (const [index, [a, b]] of lines.entries()) {
      expect(Math.abs(a[0] - b[0])).toBeLessThanOrEqual(2 * Math.abs(a[1] - b[1]));
      for (const [c, d] of lines.toSpliced(index, 1)) {
        if (turn(a, b, c) !== turn(a, b, d) && turn(c, d, a) !== turn(c, d, b)) crossings += 0.5;
        for (let along = 0; along <= 1; along += 0.005)
          for (const [x, y] of [c, d])
            nearest = Math.min(
              nearest,
              Math.hypot(a[0] + (b[0] - a[0]) * along - x, a[1] + (b[1] - a[1]) * along - y),
            );
      }
    }
    expect(nearest).toBeGreaterThanOrEqual(0.5);
    expect(crossings).toBeLessThanOrEqual(jumps.length / 4);
  }

  test("makes tidy, playable boards within 2% of the length asked for", async () => {
    const rules = fc.constantFrom(
      {},
      { overshoot: "bounce", bonusRoll: "highest", thirdBonus: "undo-turn" },
      { diceCount: 2, overshoot: "win" },
    );
    const orders = fc.record({
      size: fc.integer({ min: 30, max: 200 }),
      players: fc.integer({ min: 1, max: 6 }),
      rules,
      seed: fc.nat(),
    });
    await fc.assert(
      fc.asyncProperty(orders, fc.integer({ min: 85, max: 105 }), async (order, percent) => {
        const plain = await api.post("/v1/odds", {
          board: { size: order.size },
          rules: order.rules,
          players: order.players,
        });
        const rounds = (plain.body.race.meanRounds * percent) / 100;
        const { board, rules, meanRounds, detail } = await generate({ ...order, rounds });
        expect(board, detail).toBeDefined();
        expectTidy(board);
        expect([board.ladders.length, board.snakes.length]).toEqual(
          Array(2).fill(Math.round(order.size / 12)),
        );
        expectFigures(
          (await api.post("/v1/odds", { board, rules, players: order.players })).body.race,
          { meanRounds },
        );
        expect(Math.abs(meanRounds / rounds - 1)).toBeLessThan(0.02);
      }),
      { numRuns: 40 },
    );
  });

  test.each([{}, { size: 2 }, { size: 1000 }, { columns: 20 }, { rules: { capture: "restart" } }])(
    "gives the same board for %j and the seed that it reports",
    async (order) => {
      const made = await generate(order);
      expectTidy(made.board);
      expect(
        (await (await startApi()).post("/v1/boards/generate", { ...order, seed: made.seed })).body,
      ).toEqual(made);
    },
  );

  test.each([
    [{ size: 30, rounds: 500 }, "length-too-long", /nearest took \d.*more squares/],
    [{ rounds: 1.5 }, "length-too-short", /nearest took \d.*fewer squares/],
    [{ size: 20, snakes: 12 }, "too-many-jumps", /Ask for fewer/],
    [{ snakes: 0, ladders: 0, rules: { diceCount: 2 } }, "no-exact-roll", /bounce/],
  ])("refuses %j", async (order, reason, detail) => {
    expect(await generate({ ...order, seed: 1 })).toMatchObject({
      code: "invalid-request",
      detail: expect.stringMatching(detail),
      errors: [{ reason }],
    });
  });
});

describe("a picture", () => {
  const png = async (path) => PNG.sync.read((await api.call("GET", path)).bytes);

  test("has the width asked for, unless it would then be too tall", async () => {
    expect(await png("/v1/variants/classic/board.png?width=514")).toMatchObject({
      width: 514,
      height: 564,
    });
    expect(await png("/v1/variants/classic/board.png?width=2048")).toMatchObject({ height: 2048 });
    for (const path of ["png?width=199", "svg?width=500", "png?legend=true"])
      expect(codeOf(await api.call("GET", `/v1/variants/classic/board.${path}`))).toBe(
        "invalid-request",
      );
  });

  test.each(["", "&legend=true"])("in outline has no colour%s", async (more) => {
    const squares = [{ square: 2, text: "1 + 1", effect: "roll-again" }];
    const game = await api.newGame({
      variant: await api.variantId({
        board: {
          ...boardOf(20, [
            [3, 13],
            [17, 4],
          ]),
          squares,
        },
        rules: {},
      }),
    });
    await game.roll();
    const { data } = await png(`${game.path}/board.png?style=outline${more}`);
    expect(
      data.some((red, at) => at % 4 === 0 && (red !== data[at + 1] || red !== data[at + 2])),
    ).toBe(false);
  });

  test("with a legend shows the dice and each player, as text, at any move", async () => {
    const variant = await api.variantId({ board: { size: 6 }, rules: {} });
    const game = await api.newGame({ variant, players: [{ name: "</svg>" }, {}], dice: MANUAL });
    for (const face of [2, 6]) await game.roll({ faces: [face] });
    const textsAt = async (at) => {
      const strip = (await api.read(`${game.path}/board.svg?legend=true&at=${at}`)).split(
        'font-size="32"',
      )[1];
      return [...strip.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
    };
    expect(await textsAt(0)).toEqual(["&#60;/svg&#62;", "Start", "Blue", "Start"]);
    expect(await textsAt(2)).toEqual(["&#60;/svg&#62;", "2", "Blue", "6, 1st", "rolled", "6"]);
  });
});
