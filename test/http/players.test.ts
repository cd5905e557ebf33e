import { describe, expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL, seeded } from "../support/client.ts";

const api = await startApi();

/** What each call that takes a token answers to this one. */
async function attempts(game, token) {
  const posts = ["/rolls", "/rematch", "/players/1/token", "/abandon"];
  const answers = [await game.patch(1, { name: "Taken" }, token)];
  for (const suffix of posts) answers.push(await game.post(suffix, { token }));
  answers.push(await api.call("DELETE", game.path, { token }));
  return answers.map(codeOf);
}
const NOTHING = Array(6).fill("unauthorized");

async function rematchOf(game) {
  await game.post("/abandon");
  return api.gameAt((await game.post("/rematch")).body.game.id, game.tokens);
}

describe("tokens", () => {
  test("a seat's token cannot act as the host or for another seat", async () => {
    const game = await api.newGame({ players: humans(3) });
    expect(await attempts(game, game.tokens.seats[2])).toEqual([
      "forbidden",
      "not-your-turn",
      "game-active",
      "forbidden",
      "forbidden",
      "forbidden",
    ]);
  });

  test("a game's tokens work in its rematch and in no other game", async () => {
    const [game, other] = [
      await api.newGame({ players: humans(2) }),
      await api.newGame({ players: humans(2) }),
    ];
    for (const token of [game.tokens.host, ...game.tokens.seats])
      expect(await attempts(other, token)).toEqual(NOTHING);
    expect(await other.state()).toEqual(other.created.game);
    expect(codeOf(await (await rematchOf(game)).roll({}, { token: game.tokens.seats[0] }))).toBe(
      201,
    );
  });

  test("a replaced token does nothing at all, before or after the game it was replaced in", async () => {
    const first = await api.newGame({ players: humans(2) });
    const second = await rematchOf(first);
    const third = await rematchOf(second);
    const { body, headers } = await second.post("/players/1/token");
    expect(headers.get("cache-control")).toBe("no-store");
    for (const game of [first, second, third])
      expect(await attempts(game, first.tokens.seats[1])).toEqual(NOTHING);
    expect(await attempts(first, body.token)).toEqual(NOTHING);
    for (const game of [second, third])
      expect(codeOf(await game.patch(1, { name: "Back" }, body.token))).toBe(200);
  });

  test("replacing a token in an earlier game ends the rematch's too, however often", async () => {
    const game = await api.newGame({ players: humans(2) });
    const next = await rematchOf(game);
    const { token: second } = (await next.post("/players/0/token")).body;
    const { token: third } = (await game.post("/players/0/token")).body;
    const codes = [];
    for (const token of [game.tokens.seats[0], second, third])
      codes.push(codeOf(await next.roll({}, { token })));
    expect(codes).toEqual(["unauthorized", "unauthorized", 201]);
  });

  test("a new token puts a person in a computer's seat", async () => {
    const game = await api.newGame({ dice: seeded() });
    const { token } = (await game.post("/players/1/token")).body;
    expect((await game.roll()).body.game.currentSeat).toBe(1);
    expect(codeOf(await game.roll({}, { token }))).toBe(201);
    expect(codeOf(await game.post("/players/2/token"))).toBe("not-found");
  });
});

describe("leaving", () => {
  const LEAVE = { type: "computer" };

  test("hands the turn to the computer, and is safe to repeat", async () => {
    const game = await api.newGame({ players: humans(3), dice: seeded() });
    const left = await game.patch(0, LEAVE, game.tokens.seats[0]);
    expect(left.body).toMatchObject({
      game: { status: "active", currentSeat: 1 },
      moves: [{ seat: 0 }],
    });
    expect((await game.patch(0, LEAVE, game.tokens.seats[0])).body).toEqual({
      game: left.body.game,
      moves: [],
    });
  });

  test("out of turn shifts nobody's turn", async () => {
    const game = await api.newGame({ players: humans(3) });
    expect((await game.patch(1, LEAVE)).body).toMatchObject({
      game: { currentSeat: 0, moveCount: 0 },
      moves: [],
    });
  });

  test.each([
    ["as the last human", {}, ["human", "computer"]],
    ["a manual game", { players: humans(2), dice: MANUAL }, ["human", "human"]],
  ])("%s abandons it, and a rematch gives the seat back", async (_, json, types) => {
    const game = await api.newGame(json);
    for (const _repeat of [1, 2])
      expect((await game.patch(0, LEAVE)).body).toMatchObject({
        game: { status: "abandoned", currentSeat: null, version: 2 },
        moves: [],
      });
    const next = (await game.post("/rematch", { token: game.tokens.seats[0] })).body.game;
    expect(next.players.map(({ type }) => type)).toEqual(types);
    expect(next).toMatchObject({ status: "active", dice: { mode: json.dice?.mode ?? "fair" } });
  });
});

describe("ending", () => {
  test("abandoning is safe to repeat, but cannot take a win away", async () => {
    const [game, won] = [await api.newGame(), await api.newGame()];
    expect((await game.post("/abandon")).body).toEqual((await game.post("/abandon")).body);
    await won.finish();
    expect(codeOf(await won.post("/abandon"))).toBe("game-over");
  });

  test("a seeded game's rematch has the same seats and fair dice", async () => {
    const game = await api.newGame({
      variant: "classic",
      players: [{ name: "One" }, { type: "computer" }],
      dice: seeded(),
    });
    const next = await (await rematchOf(game)).state();
    expect(next).toMatchObject({
      variant: "classic",
      players: game.created.game.players,
      dice: { mode: "fair", secret: null },
    });
    expect(next.dice.commitment).not.toBe(game.created.game.dice.commitment);
  });

  test("deleting a rematch leaves the game before it, which says so", async () => {
    const game = await api.newGame();
    const next = await rematchOf(game);
    expect(codeOf(await api.call("DELETE", next.path, { token: game.tokens.host }))).toBe(204);
    for (const suffix of ["", "/moves", "/events"])
      expect(codeOf(await api.call("GET", next.path + suffix))).toBe("not-found");
    expect((await game.post("/rematch")).body.detail).toMatch(/rematch was deleted/);
  });
});
