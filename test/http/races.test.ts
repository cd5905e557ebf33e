import { expect, test } from "vitest";
import { racesSuite } from "../contracts/races.ts";
import { startApi } from "../support/api.ts";
import { codeOf, humans } from "../support/client.ts";

const api = await startApi();

racesSuite([api]);

test("an idempotency key is per game and token, bare or quoted, and keeps only successes", async () => {
  const game = await api.newGame({ players: humans(1) });
  const keyed = (key, json, token = game.tokens.host) =>
    game.roll(json, { token, headers: { "Idempotency-Key": key } });
  expect(codeOf(await keyed("a", { expectedMoveCount: 1 }))).toBe("stale-state");
  const first = await keyed("a", { seat: 0, expectedMoveCount: 0 });
  expect(first.headers.has("idempotent-replayed")).toBe(false);
  expect((await keyed('"a"', { expectedMoveCount: 0, seat: 0 })).text).toBe(first.text);
  expect(codeOf(await keyed("a", {}))).toBe("idempotency-key-reused");
  expect(codeOf(await keyed("a", {}, "wrong"))).toBe("unauthorized");
  expect((await keyed("a", {}, game.tokens.seats[0])).body.game.moveCount).toBe(2);
  expect(codeOf(await keyed("k".repeat(255), {}))).toBe(201);
  expect(codeOf(await keyed("k".repeat(256), {}))).toBe("invalid-request");
  await game.post("/abandon");
  expect((await keyed("a", { seat: 0, expectedMoveCount: 0 })).text).toBe(first.text);
});
