import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, humans, times } from "../support/client.ts";
import { LONGEST_GAME } from "../support/hard-variants.ts";

const from = (address) => ({ headers: { "X-Forwarded-For": address, "Idempotency-Key": "k" } });

async function longGames(api, count) {
  const variant = await api.variantId(LONGEST_GAME.variant);
  return times(count, () => api.newGame({ ...LONGEST_GAME, variant }));
}

/** Not through the checked client, which would go through every one of the moves. */
async function roll(api, game, address) {
  const headers = { ...from(address).headers, Authorization: `Bearer ${game.tokens.host}` };
  const response = await fetch(`${api.url}${game.path}/rolls`, { method: "POST", headers });
  await response.arrayBuffer();
  return response;
}

test("an address that stores too much waits, even if it asks all at once, and others play on", async () => {
  let now = Date.now();
  const api = await startApi({ RATE_LIMIT: "3000", TRUST_PROXY: "1" }, { clock: () => now });
  const games = await longGames(api, 8);
  const answers = await Promise.all(games.map((game) => roll(api, game, "10.0.0.1")));
  const refused = answers.filter(({ status }) => status === 429);
  expect(refused.map(({ headers }) => headers.get("retry-after"))).toEqual(Array(3).fill("60"));
  expect(codeOf(await api.post("/v1/variants", LONGEST_GAME.variant, from("10.0.0.1")))).toBe(
    "rate-limited",
  );
  expect(codeOf(await api.post("/v1/games", {}, from("10.0.0.1")))).toBe("rate-limited");
  expect(codeOf(await api.post("/v1/games", {}, from("10.0.0.2")))).toBe(201);

  const waiting = games[answers.indexOf(refused[0])];
  expect((await waiting.state()).moveCount).toBe(0);
  now += 60_000;
  expect((await roll(api, waiting, "10.0.0.1")).status).toBe(201);
  expect((await waiting.state()).moveCount).toBe(8599);
});

test("an answer that is sent again counts as it did when it was stored", async () => {
  const now = Date.now();
  const api = await startApi({ RATE_LIMIT: "3000" }, { clock: () => now });
  const [game] = await longGames(api, 1);
  const statuses = [];
  while (statuses.length < 10) statuses.push((await roll(api, game, "10.0.0.1")).status);
  expect(statuses).toEqual([...Array(8).fill(201), 429, 429]);
});

test.each(["0", "6000"])("RATE_LIMIT=%s allows more", async (RATE_LIMIT) => {
  const api = await startApi({ RATE_LIMIT });
  for (const game of await longGames(api, 6))
    expect((await roll(api, game, "10.0.0.1")).status).toBe(201);
});

const TIMED = { finish: "all", turnSeconds: 600 };

/** Each makes a table of eight, and gives a way to hand each seat to the computer. */
const TABLES = {
  async game(api) {
    const game = await api.newGame({ ...TIMED, players: humans(8) });
    return (seat) => game.patch(seat, { type: "computer" });
  },
  async room(api) {
    const room = await api.newRoom(8);
    await room.deal({ ...TIMED, tableSize: 8, members: room.members.map(({ id }) => id) });
    return (seat) => room.ask("DELETE", `/members/${room.members[seat].id}`);
  },
};

test.each(Object.keys(TABLES))(
  "computers that a timer could set playing are paid for as they take seats in a %s",
  async (kind) => {
    const now = Date.now();
    const api = await startApi({ RATE_LIMIT: "3000" }, { clock: () => now });
    const tables = await times(13, () => TABLES[kind](api));
    const refusals = [];
    for (const leave of tables)
      for (let seat = 1; seat < 8; seat++) refusals.push((await leave(seat)).status === 429);
    // Seven computers reserve 1.68 MB, so the twelfth table crosses the line. One alone is free.
    expect(refusals.indexOf(true)).toBe(12 * 7 + 1);
  },
);
