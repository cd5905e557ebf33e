import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { startPostgres } from "../support/postgres.ts";
import { expectToReplay } from "../support/replay.ts";

const postgres = startPostgres();

async function expectToPlay(DATABASE_URL) {
  const api = await startApi({ DATABASE_URL });
  const game = await api.newGame({ players: [{ name: "Ayşe" }] });
  expect((await game.roll()).status).toBe(201);
  await expectToReplay(api, game);
  await api.close();
}

test("it works behind PgBouncer in session mode", async () => {
  await expectToPlay(await postgres.pooled(await postgres.emptyDatabase()));
});
