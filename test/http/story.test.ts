import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { humans } from "../support/client.ts";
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
