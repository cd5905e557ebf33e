import fc from "fast-check";
import { describe, expect, test } from "vitest";
import dice from "../cases/dice.json";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL, seeded } from "../support/client.ts";
import { expectToReplay } from "../support/replay.ts";
import { solvedSetups } from "../support/setups.ts";

const NOW = "2026-03-01T12:00:00.000Z";
const api = await startApi({}, { clock: () => Date.parse(NOW) });

describe("creating a game", () => {
  test("with no body gives a human and a computer on the default board", async () => {
    const { status, headers, body } = await api.post("/v1/games");
    expect(status).toBe(201);
    expect(headers.get("location")).toBe(`/v1/games/${body.game.id}`);
    expect(headers.get("cache-control")).toBe("no-store");
    expect(body).toEqual({
      game: {
        id: expect.stringMatching(/^[0-9a-f]{32}$/),
        variant: "yilan-merdiven",
        status: "active",
        version: 1,
        players: [
          {
            seat: 0,
            name: "Red",
            unnamed: true,
            color: "red",
            type: "human",
            start: 0,
            position: 0,
            place: null,
            missesTurn: false,
            memberId: null,
            leftAfter: null,
          },
          {
            seat: 1,
            name: "Blue",
            unnamed: true,
            color: "blue",
            type: "computer",
            start: 0,
            position: 0,
            place: null,
            missesTurn: false,
            memberId: null,
            leftAfter: null,
          },
        ],
        currentSeat: 0,
        bonusRolls: 0,
        winnerSeat: null,
        rematchId: null,
        quiz: null,
        question: null,
        endedAt: null,
        finish: "first",
        turnSeconds: null,
        deadline: null,
        round: 1,
        roomId: null,
        table: null,
        moveCount: 0,
        dice: { mode: "fair", commitment: expect.stringMatching(/^[0-9a-f]{64}$/), secret: null },
        createdAt: NOW,
        updatedAt: NOW,
      },
      moves: [],
      tokens: { host: expect.any(String), seats: [expect.any(String), null] },
    });
  });

  test("lets computers that go first roll at once", async () => {
    const { created } = await api.newGame({
      players: [{ type: "computer" }, { type: "computer" }, {}],
      dice: seeded(),
    });
    expect(created.moves.map(({ seat, faces }) => [seat, faces])).toEqual([
      [0, [2]],
      [1, [1]],
    ]);
    expect(created.game.currentSeat).toBe(2);
  });

  test("counts a name's length in characters", async () => {
    const name = "🐍".repeat(40);
    expect((await (await api.newGame({ players: [{ name }] })).state()).players[0].name).toBe(name);
  });

  test.each([
    [{ players: [] }, "#/players"],
    [{ players: humans(9) }, "#/players"],
    [{ players: [{ type: "computer" }] }, "#/players"],
    [{ dice: MANUAL }, "#/players"],
    [{ dice: { mode: "seeded" } }, "#/dice/seed"],
    [{ dice: { mode: "fair", seed: "x" } }, "#/dice/seed"],
    [{ variant: "nope" }, "#/variant"],
    [{ players: [{ nmae: "x" }] }, "#/players/0/nmae"],
    ...["", "  ", "x".repeat(41), "a\nb", "\0", "\ud800", "\uffff", 7].map((name) => [
      { players: [{ name }] },
      "#/players/0/name",
    ]),
  ])("refuses %j", async (json, pointer) => {
    expect((await api.post("/v1/games", json)).body).toMatchObject({
      code: "invalid-request",
      errors: [{ pointer }],
    });
  });
});

describe("rolling", () => {
  test("makes one roll, then the computers' moves", async () => {
    const game = await api.newGame({ dice: seeded() });
    const { body } = await game.roll({ entropy: "şans" }, { token: game.tokens.seats[0] });
    const shared = {
      round: 1,
      from: 0,
      jumps: [],
      outcome: "moved",
      rollAgain: false,
      won: false,
      entropy: "şans",
      answer: null,
      place: null,
      timedOut: false,
      effect: null,
      captured: [],
      skipped: [],
      takesBack: null,
      at: NOW,
    };
    expect(body.moves).toEqual([
      {
        ...shared,
        seq: 1,
        seat: 0,
        faces: [2],
        path: [1, 2],
        to: 2,
        text: "Red rolled 2 and moved to 2.",
      },
      {
        ...shared,
        seq: 2,
        seat: 1,
        faces: [4],
        path: [1, 2, 3, 4],
        to: 4,
        text: "Blue rolled 4 and moved to 4.",
      },
    ]);
    expect(body.game).toEqual(await game.state());
  });

  test("leaves a human's bonus roll to a request of its own", async () => {
    const game = await api.newGame({ players: humans(2), dice: MANUAL });
    expect((await game.roll({ faces: [6] })).body.game).toMatchObject({
      currentSeat: 0,
      bonusRolls: 1,
      moveCount: 1,
      dice: { commitment: null, secret: null },
    });
  });

  test("checks the token, then game-over, stale-state and not-your-turn", async () => {
    const game = await api.newGame({ players: humans(2) });
    const token = game.tokens.seats[1];
    expect(codeOf(await game.roll({ expectedMoveCount: 5 }, { token: null }))).toBe("unauthorized");
    expect(codeOf(await game.roll({ expectedMoveCount: 5 }, { token }))).toBe("stale-state");
    expect(codeOf(await game.roll({ expectedMoveCount: 0 }, { token }))).toBe("not-your-turn");
    expect(codeOf(await game.roll({ seat: 0 }, { token }))).toBe("not-your-turn");
    expect(codeOf(await game.roll({ seat: 1 }))).toBe("not-your-turn");
    expect(await game.state()).toEqual(game.created.game);
    await game.finish();
    expect(codeOf(await game.roll({ expectedMoveCount: 0 }, { token }))).toBe("game-over");
  });

  test.each([
    [MANUAL, {}],
    [MANUAL, { faces: [7] }],
    [MANUAL, { faces: [1, 2] }],
    [seeded(), { faces: [1] }],
  ])("with %j refuses %j", async (dice, json) => {
    const game = await api.newGame({ players: humans(1), dice });
    expect((await game.roll(json)).body.errors).toMatchObject([{ pointer: "#/faces" }]);
    expect((await game.state()).moveCount).toBe(0);
  });
});

test("the log comes in pages", async () => {
  const game = await api.newGame({ players: humans(1), dice: seeded() });
  for (let roll = 0; roll < 5; roll++) await game.roll();
  const page = async (query) => {
    const { moves, hasMore } = await api.read(`${game.path}/moves?${query}`);
    return [moves.map(({ seq }) => seq), hasMore];
  };
  expect(await page("limit=2")).toEqual([[1, 2], true]);
  expect(await page("after=3&limit=2")).toEqual([[4, 5], false]);
  expect(await page("after=9007199254740991")).toEqual([[], false]);
  expect((await game.moves()).flatMap(({ faces }) => faces)).toEqual(
    dice[0].facesOfMoves1To40.slice(0, 5),
  );
});

test("any log replays to the stored positions, turn and winner", async () => {
  const types = fc.array(fc.constantFrom("human", "computer"), { maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(
      solvedSetups,
      types,
      fc.nat(),
      fc.nat(30),
      async ({ setup }, others, seed, rolls) => {
        const players = [...others, "human"].map((type) => ({ type }));
        const game = await api.newGame({
          variant: await api.variantId(setup),
          players,
          dice: seeded(String(seed)),
        });
        for (let roll = 0; roll < rolls; roll++) await game.roll();
        await expectToReplay(api, game);
      },
    ),
    { numRuns: 40 },
  );
});

test("a game continues after a restart, and a retry is still replayed", async () => {
  const first = await startApi();
  const game = await first.newGame({ dice: seeded() });
  const headers = { "Idempotency-Key": "before" };
  const before = await game.roll({}, { headers });
  await first.close();
  const second = await startApi({ DATABASE_URL: first.database });
  const resumed = second.gameAt(game.id, game.tokens);
  expect((await resumed.roll({}, { headers })).body).toEqual(before.body);
  expect((await resumed.finish()).dice.secret).toBe(dice[0].secret);
  await expectToReplay(second, resumed);
});

test("no answer or log line carries an active game's secret, and no log line a token", async () => {
  const game = await api.newGame({ players: humans(2) });
  const answers = [
    await game.roll(),
    await game.roll({ seat: 7 }),
    await game.patch(0, { name: "A" }),
    await game.post("/players/1/token"),
  ];
  for (const suffix of ["", "/moves", "/moves.csv", "/odds", "/board.svg"])
    answers.push(await api.call("GET", game.path + suffix));
  const { secret } = (await game.post("/abandon")).body.dice;
  expect(secret).toMatch(/^[0-9a-f]{64}$/);
  expect(
    JSON.stringify([game.created, answers.map(({ text, headers }) => [text, [...headers]])]),
  ).not.toContain(secret);
  expect(api.logs.length).toBeGreaterThan(answers.length);
  for (const hidden of [secret, game.id, game.tokens.host, ...game.tokens.seats])
    expect(api.logs.join("")).not.toContain(hidden);
});

test("moves.csv keeps names in any script, and formulas as text", async () => {
  const game = await api.newGame({
    players: [{ name: 'Ayşe, "雪" 🐍' }, { name: "=1+1" }],
    dice: MANUAL,
  });
  await game.roll({ faces: [3] });
  await game.roll({ faces: [1], entropy: " @SUM(A1);x" });
  expect((await api.call("GET", `${game.path}/moves.csv`)).text.split("\r\n")).toEqual([
    "\ufeffseq,round,seat,name,faces,from,to,outcome,jumps,text,entropy,at,question,right,solution,explanation",
    `1,1,0,"Ayşe, ""雪"" 🐍",3,0,22,moved,ladder 3 to 22,"Red rolled 3, moved to 3 and climbed a ladder to 22.",,${NOW},,,,`,
    `2,1,1,'=1+1,1,0,1,moved,,Blue rolled 1 and moved to 1.,"' @SUM(A1);x",${NOW},,,,`,
    "",
  ]);
});

test("a name is no formula even where a spreadsheet splits at semicolons", async () => {
  const game = await api.newGame({ players: [{ name: 'x;=1+1; "@a' }] });
  await game.roll();
  expect(await api.read(`${game.path}/moves.csv`)).toContain(`x;'=1+1;' ""@a`);
});
