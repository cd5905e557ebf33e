import fc from "fast-check";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL } from "../support/client.ts";
import { scatteredBoard } from "../support/hard-variants.ts";
import { solvedSetups } from "../support/setups.ts";

const api = await startApi();
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("two players who capture get exact odds everywhere, and three get simulated ones", async () => {
  const { board } = await api.read("/v1/variants/classic");
  const variant = await api.variantId({ board, rules: { capture: "restart" } });
  const path = `/v1/variants/${variant}`;
  const game = await api.newGame({ variant, players: humans(2) });
  const winProbability = [0.503975380536, 0.496024619464].map((chance) =>
    expect.closeTo(chance, 10),
  );
  for (const answer of [
    (await api.read(`${path}/odds`)).race,
    await api.read(`${path}/position?squares=0,0`),
    await api.read(`${game.path}/odds`),
  ])
    expect(answer).toMatchObject({ method: "exact", winProbability, standardError: [0, 0] });
  const { starts } = await api.read(`${path}/head-starts?seat=1`);
  expect(starts[0]).toEqual({ square: 0, winProbability: winProbability[1] });
  expect(starts.map(({ square }) => square)).not.toContain(4);
  expect((await api.read(`${path}/odds?players=3`)).race.method).toBe("simulation");
});

test.each([
  [2, 0.02],
  [4, 0.05],
])("a board for %i players who capture is made to its length", async (players, tolerance) => {
  const order = { size: 30, players, rounds: 9, rules: { capture: "restart" }, seed: 1 };
  const { board, rules, meanRounds } = (await api.post("/v1/boards/generate", order)).body;
  expect((await api.post("/v1/odds", { board, rules, players })).body.race.meanRounds).toBe(
    meanRounds,
  );
  expect(Math.abs(meanRounds / 9 - 1)).toBeLessThan(tolerance);
});

test("an analysis that is over the budget is refused, and the board's odds are not", async () => {
  const path = `/v1/variants/${await api.variantId({ board: scatteredBoard(240, 0.5), rules: {} })}`;
  expect((await api.call("GET", `${path}/analysis`)).body.errors).toMatchObject([
    { reason: "over-budget" },
  ]);
  expect(codeOf(await api.call("GET", `${path}/odds`))).toBe(200);
});

test("each turn's occupancy sums to 1, and its last square is the chance of having finished", async () => {
  const property = fc.asyncProperty(solvedSetups, async ({ setup, exact }) => {
    const { chances } = await api.read(`/v1/variants/${await api.variantId(setup)}/occupancy`);
    expect([chances.length, chances[0].length, chances[0][setup.rules.start]]).toEqual([
      51,
      setup.board.size + 1,
      1,
    ]);
    for (const row of chances) expect(sum(row)).toBeCloseTo(1, 12);
    for (const [turns, row] of chances.slice(0, exact.solo.distribution.length).entries())
      expect(row.at(-1)).toBeCloseTo(sum(exact.solo.distribution.slice(0, turns + 1)), 9);
  });
  await fc.assert(property, { numRuns: 40 });
  expect(codeOf(await api.call("GET", "/v1/variants/classic/occupancy?turns=501"))).toBe(
    "invalid-request",
  );
});

test("a room's results count the rolls that stand, in games with a winner and no head start", async () => {
  const board = { size: 6, ladders: [{ from: 1, to: 4 }], snakes: [{ from: 5, to: 2 }] };
  const variant = await api.variantId({ board, rules: {} });
  const room = await api.newRoom(2);
  const [one, two] = room.members;
  await room.ask("PATCH", `/members/${one.id}`, { name: "=1+1" });
  const deal = async (terms) =>
    (await room.deal({ variant, members: [one.id, two.id], dice: MANUAL, ...terms }))[0];
  const stats = () => api.read(`${room.path}/stats`, two.token);
  expect(await stats()).toEqual({ groups: [] });

  const game = await deal();
  for (const face of [5, 3, "undo", 1, 1, 2])
    await (face === "undo" ? game.post("/take-back") : game.roll({ faces: [face] }));
  await (await deal({ starts: { [one.id]: 4 } })).roll({ faces: [2] });
  await (await deal()).post("/abandon");
  await deal();
  expect(await stats()).toEqual({
    groups: [
      { variant, players: 2, games: 1, wins: [0, 1], rounds: [0, 0, 1], faces: [2, 1, 0, 0, 1, 0] },
    ],
  });

  const { round, updatedAt } = await game.state();
  const rows = (await api.read(`${room.path}/results.csv`, two.token)).trimEnd().split("\r\n");
  expect([round, rows.length]).toEqual([2, 7]);
  expect(rows.slice(0, 3)).toEqual([
    "\ufeffgameId,table,variant,status,seat,memberId,name,start,place,square,rolls,ladders,snakes,endedAt",
    `${game.id},1,${variant},finished,0,${one.id},'=1+1,0,,3,2,0,1,${updatedAt}`,
    `${game.id},1,${variant},finished,1,${two.id},Player 2,0,1,6,2,1,0,${updatedAt}`,
  ]);
  for (const end of ["/stats", "/results.csv"])
    expect(codeOf(await api.call("GET", room.path + end))).toBe("unauthorized");
});
