import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { clientOf } from "../support/client.ts";
import { COMMAND, spawnServer } from "../support/process.ts";
import { scratchDatabase } from "../support/scratch.ts";

const WEIGHTED = {
  board: {
    size: 60,
    snakes: [{ from: 50, to: 3 }],
    ladders: [{ from: 9, to: 30 }],
    squares: [{ square: 12, effect: "miss-turn" }],
  },
  rules: {
    diceCount: 2,
    weights: [7, 2, 3, 5, 11, 13],
    bonusRoll: "doubles",
    thirdBonus: "undo-turn",
    overshoot: "win",
  },
};

test("with no SSE4.1 a seed gives the same simulation, and the log says once that it is slower", async () => {
  const [node, ...rest] = COMMAND;
  const server = await spawnServer(
    { DATABASE_URL: scratchDatabase() },
    { command: [node, "--no-enable-sse4-1", ...rest] },
  );
  const apis = [clientOf(server.url), await startApi()];
  for (const variant of ["yilan-merdiven", WEIGHTED]) {
    const simulate = async (api) =>
      api.read(`/v1/variants/${await api.variantId(variant)}/simulation?seed=1&games=3000`);
    const [slow, usual] = await Promise.all(apis.map(simulate));
    expect(slow).toEqual(usual);
  }
  expect((await apis[0].read("/openapi.json")).openapi).toBe("3.1.0");
  const notices = (await server.stop()).stdout.match(/slower simulator/g) ?? [];
  expect(notices).toHaveLength(process.arch === "x64" ? 1 : 0);
});
