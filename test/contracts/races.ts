import { expect, test } from "vitest";
import { codeOf, humans, MANUAL, times } from "../support/client.ts";
import { openStream, upTo } from "../support/events.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";
import { expectToReplay } from "../support/replay.ts";

/** Simultaneous changes to one game, spread over servers that share a database. */
export function racesSuite(servers) {
  const [api] = servers;
  async function newGame(dice) {
    const game = await api.newGame({
      variant: await api.variantId(LONG_BOARD),
      players: humans(2),
      dice,
    });
    return { game, via: (index) => servers[index % servers.length].gameAt(game.id, game.tokens) };
  }

  test("of 50 rolls with one expectedMoveCount, exactly one is accepted", async () => {
    const { game, via } = await newGame();
    const codes = (await times(50, (index) => via(index).roll({ expectedMoveCount: 0 }))).map(
      codeOf,
    );
    expect(codes.sort()).toEqual([201, ...Array(49).fill("stale-state")]);
    expect(await game.moves()).toHaveLength(1);
  });

  test("50 rolls with one Idempotency-Key make one roll, and all get its answer", async () => {
    const { game, via } = await newGame();
    const answers = await times(50, (index) =>
      via(index).roll({}, { headers: { "Idempotency-Key": "once" } }),
    );
    expect(new Set(answers.map(({ status, text }) => status + text)).size).toBe(1);
    expect(
      answers.filter(({ headers }) => headers.get("idempotent-replayed") === "true"),
    ).toHaveLength(49);
    expect(await game.moves()).toEqual(answers[0].body.moves);
  });

  test("50 rolls with neither leave a gapless log, which streams opened meanwhile see once", async () => {
    const { game, via } = await newGame();
    const opening = [];
    const answers = await times(50, async (index) => {
      const answer = await via(index).roll();
      if (index % 10 === 0)
        opening.push(
          openStream(`${servers[(index / 10) % servers.length].url}${game.path}/events`),
        );
      return answer;
    });
    expect(answers.map(({ body }) => body.moves[0].seq).sort((a, b) => a - b)).toEqual(upTo(50));
    expect(await expectToReplay(api, game)).toHaveLength(50);
    const streams = await Promise.all(opening);
    await game.post("/abandon");
    for (const stream of streams) {
      expect(await stream.ended).toBe("closed");
      expect(stream.seqs()).toEqual(upTo(50));
    }
  });

  test("of take-backs and rolls that race from one moveCount, exactly one is made", async () => {
    const { game, via } = await newGame(MANUAL);
    for (const first of [0, 1]) {
      const { moveCount } = (await game.roll({ faces: [1] })).body.game;
      const json = { expectedMoveCount: moveCount };
      const answers = await times(20, (index) =>
        Math.floor(index / 2) % 2 === first
          ? via(index).post("/take-back", { json })
          : via(index).roll({ ...json, faces: [2] }),
      );
      expect(answers.map(codeOf).sort()).toEqual([201, ...Array(19).fill("stale-state")]);
      expect(await expectToReplay(api, game)).toHaveLength(moveCount + 1);
    }
  });

  test("20 take-backs with one Idempotency-Key undo one roll, and all get its answer", async () => {
    const { game, via } = await newGame(MANUAL);
    for (const face of [1, 2]) await game.roll({ faces: [face] });
    const headers = { "Idempotency-Key": "once" };
    const answers = await times(20, (index) => via(index).post("/take-back", { headers }));
    expect(new Set(answers.map(({ status, text }) => status + text)).size).toBe(1);
    expect((await game.moves()).map(({ takesBack }) => takesBack)).toEqual([null, null, 2]);
    expect(codeOf(await game.roll({ faces: [1] }, { headers }))).toBe("idempotency-key-reused");
  });

  test("take-backs and rolls with no guard leave a log that replays", async () => {
    const { game, via } = await newGame(MANUAL);
    const answers = await times(40, (index) =>
      index % 3 === 2 ? via(index).post("/take-back") : via(index).roll({ faces: [1] }),
    );
    const made = answers.filter(({ status }) => status === 201);
    expect(await expectToReplay(api, game)).toHaveLength(made.length);
  });

  test.each([
    ["a rename", (game) => game.patch(1, { name: "New" }), { players: [{}, { name: "New" }] }],
    [
      "a leave",
      (game) => game.patch(1, { type: "computer" }),
      { players: [{}, { type: "computer" }] },
    ],
    ["an abandon", (game) => game.post("/abandon"), { status: "abandoned" }],
    ["a new token", (game) => game.post("/players/1/token"), { status: "active" }],
  ])("rolls that race with %s overwrite nothing", async (_, change, outcome) => {
    const { game, via } = await newGame();
    const answers = await times(21, (index) => (index === 10 ? change(via(1)) : via(index).roll()));
    const acknowledged = answers
      .flatMap(({ body }) => body.moves ?? [])
      .sort((a, b) => a.seq - b.seq);
    expect(await expectToReplay(api, game)).toEqual(acknowledged);
    expect(await game.state()).toMatchObject({
      ...outcome,
      version: 1 + answers.filter(({ status }) => status < 300).length,
    });
    expect(codeOf(await game.patch(1, {}, answers[10].body.token ?? game.tokens.seats[1]))).toBe(
      200,
    );
  });

  test("rolls that race with a delete do not bring the game back", async () => {
    const { game, via } = await newGame();
    const remove = () => servers.at(-1).call("DELETE", game.path, { token: game.tokens.host });
    const answers = await times(21, (index) => (index === 10 ? remove() : via(index).roll()));
    expect(answers.map(codeOf).filter((code) => code !== 201 && code !== "not-found")).toEqual([
      204,
    ]);
    expect(codeOf(await api.call("GET", game.path))).toBe("not-found");
  });

  test("everyone who asks for a rematch at once gets the same one", async () => {
    const { game, via } = await newGame();
    await game.post("/abandon");
    const answers = await times(10, (index) => via(index).post("/rematch"));
    expect(answers.map(codeOf).sort()).toEqual([...Array(9).fill(200), 201]);
    expect([...new Set(answers.map(({ body }) => body.game.id))]).toEqual([
      (await game.state()).rematchId,
    ]);
  });
}
