import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL, seeded } from "../support/client.ts";
import { ONE_ROLL } from "../support/small-games.ts";

let now = Date.UTC(2026, 0, 1);
const api = await startApi({}, { clock: () => now });

test.each([
  ["won", (game) => game.roll()],
  ["abandoned", (game) => game.post("/abandon")],
  ["left", (game) => game.patch(0, { type: "computer" })],
])("a game that is %s says when, whatever happens to it later", async (_, end) => {
  const game = await api.newGame({ variant: await api.variantId(ONE_ROLL) });
  expect(game.created.game.endedAt).toBeNull();
  now += 1000;
  await end(game);
  const endedAt = new Date(now).toISOString();
  now += 1000;
  await game.patch(0, { name: "Later" });
  await game.post("/rematch");
  expect(await game.state()).toMatchObject({ endedAt, updatedAt: new Date(now).toISOString() });
});

test("a roll out of turn is told whose turn it is", async () => {
  const game = await api.newGame({ players: humans(2) });
  const { body } = await game.roll({}, { token: game.tokens.seats[1] });
  expect(body).toMatchObject({ code: "not-your-turn", currentSeat: 0 });
});

async function expectHistoryToAgree(game, limit) {
  const points = [];
  for (let hasMore = true; hasMore; ) {
    const after = points.length > 0 ? `&after=${points.at(-1).seq}` : "";
    const page = await api.read(`${game.path}/odds/history?limit=${limit}${after}`);
    points.push(...page.points);
    hasMore = page.hasMore;
  }
  expect(points).toHaveLength((await game.state()).moveCount + 1);
  for (const [seq, point] of points.entries()) {
    const { winProbability } = await api.read(`${game.path}/odds?at=${seq}`);
    expect(point).toEqual({ seq, winProbability });
  }
}

const withCaptures = () => api.variantId({ board: { size: 30 }, rules: { capture: "restart" } });

test("the history is the live odds at each move, page by page", async () => {
  for (const variant of ["yilan-merdiven", await withCaptures()]) {
    const game = await api.newGame({ variant, dice: seeded() });
    await game.finish();
    await expectHistoryToAgree(game, 7);
    expect(await api.read(`${game.path}/odds/history?after=9999`)).toEqual({
      points: [],
      hasMore: false,
    });
  }
});

test("the history follows a take-back", async () => {
  const game = await api.newGame({ players: humans(2), dice: MANUAL });
  await game.roll({ faces: [3] });
  await game.post("/take-back");
  await game.roll({ faces: [1] });
  await expectHistoryToAgree(game, 200);
});

test("three pawns that capture have no history", async () => {
  const game = await api.newGame({ variant: await withCaptures(), players: humans(3) });
  expect(codeOf(await api.call("GET", `${game.path}/odds/history`))).toBe("invalid-request");
});
