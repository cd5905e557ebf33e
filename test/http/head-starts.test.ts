import fc from "fast-check";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, MANUAL } from "../support/client.ts";
import { runCommand } from "../support/process.ts";
import { expectToReplay } from "../support/replay.ts";
import { solvedSetups } from "../support/setups.ts";

const api = await startApi();
const positionsIn = ({ players }) => players.map(({ position }) => position);

test("a pawn just begins on its square, and a capture or a restart sends it to the real start", async () => {
  const variant = await api.variantId({
    board: { size: 40, squares: [{ square: 3, effect: "miss-turn" }] },
    rules: { start: 1, capture: "restart", bonusRoll: "highest", thirdBonus: "restart" },
  });
  const players = [{}, { start: 3 }, { start: 9 }];
  const game = await api.newGame({ variant, players, dice: MANUAL });
  expect(game.created.game.players).toMatchObject(
    [1, 3, 9].map((start) => ({ start, position: start, missesTurn: false })),
  );
  for (const face of [2, 1, 6, 6, 6]) await game.roll({ faces: [face] });
  expect(positionsIn(await game.state())).toEqual([3, 2, 1]);
  await expectToReplay(api, game);
  expect((await api.read(`${game.path}/odds?at=0`)).winProbability).toEqual(
    (await api.read(`/v1/variants/${variant}/position?squares=1,3,9`)).winProbability,
  );
  await game.post("/abandon");
  expect(positionsIn((await game.post("/rematch")).body.game)).toEqual([1, 3, 9]);
  expect(await runCommand(["verify"], { DATABASE_URL: api.database })).toMatchObject({ code: 0 });
});

test.each([4, 17, 100, 101])("no game of classic begins on %i", async (start) => {
  const { body } = await api.post("/v1/games", { variant: "classic", players: [{}, { start }] });
  expect(body).toMatchObject({
    code: "invalid-request",
    errors: [{ pointer: "#/players/1/start", squares: [start] }],
  });
});

test("a deal takes head starts, which count in the standings but not in the statistics", async () => {
  const variant = await api.variantId({ board: { size: 13 }, rules: { overshoot: "win" } });
  const room = await api.newRoom(2);
  const members = room.members.map(({ id }) => id);
  for (const starts of [{ nobody: 3 }, { [members[0]]: 13 }])
    expect(codeOf(await room.ask("POST", "/games", { variant, starts }))).toBe("invalid-request");
  const [game] = await room.deal({ variant, members, starts: { [members[0]]: 12 } });
  expect(positionsIn(game.dealt)).toEqual([12, 0]);
  await game.finish();
  expect((await room.state()).members).toMatchObject([{ wins: 1 }, { played: 1 }]);
  expect((await api.read(`/v1/variants/${variant}/play-stats`)).finished).toBe(0);
});

test("each head start's chance is that position's, under any rules", async () => {
  const tables = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(3), fc.nat(1000));
  const property = fc.asyncProperty(solvedSetups, tables, async (solved, [players, draw, pick]) => {
    const { board, rules } = solved.setup;
    const id = await api.variantId({ board, rules: { ...rules, capture: "none" } });
    const seat = draw % players;
    const path = `/v1/variants/${id}`;
    const { starts } = await api.read(`${path}/head-starts?players=${players}&seat=${seat}`);
    expect(starts.map(({ square }) => square)).toEqual(
      solved.exact.squares.filter((entry) => entry.meanTurnsLeft).map(({ square }) => square),
    );
    const { square, winProbability } = starts[pick % starts.length];
    const squares = Array(players).fill(rules.start).with(seat, square);
    const position = await api.read(`${path}/position?squares=${squares}`);
    expect(winProbability).toBeCloseTo(position.winProbability[seat], 9);
  });
  await fc.assert(property, { numRuns: 40 });
});

test("head starts are refused for a seat that is not there, and where no figure is exact", async () => {
  const captures = await api.variantId({ board: { size: 30 }, rules: { capture: "restart" } });
  for (const path of ["classic/head-starts?seat=2", `${captures}/head-starts?players=3`])
    expect(codeOf(await api.call("GET", `/v1/variants/${path}`))).toBe("invalid-request");
});
