import fc from "fast-check";
import { expect, test } from "vitest";
import { everyThrow } from "../../api/engine/throws.ts";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL } from "../support/client.ts";
import { openStream } from "../support/events.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";
import { runCommand } from "../support/process.ts";
import { solvedSetups } from "../support/setups.ts";

const api = await startApi();

/** All that a client can see of how a game stands, but for what counts moves and changes. */
async function standingOf(game) {
  const { players, status, currentSeat, bonusRolls, winnerSeat } = await game.state();
  return { players, status, currentSeat, bonusRolls, winnerSeat, ...(await viewAt(game)) };
}

async function viewAt(game, at) {
  const query = at === undefined ? "" : `?at=${at}`;
  const { moveCount: _, ...odds } = await api.read(`${game.path}/odds${query}`);
  return { odds, picture: await api.read(`${game.path}/board.svg${query}`) };
}

test("under any rules, a game with take-backs equals one of only the rolls that stand", async () => {
  const table = fc.record({
    players: fc.integer({ min: 1, max: 3 }).map(humans),
    finish: fc.constantFrom("first", "all"),
  });
  const draws = fc.array(fc.nat(10_000), { minLength: 45, maxLength: 45 });
  let takeBacks = 0;
  const property = fc.asyncProperty(solvedSetups, table, draws, async (solved, table, draws) => {
    const { setup, exact } = solved;
    const leads = exact.squares.filter(({ meanTurnsLeft }) => meanTurnsLeft);
    const players = table.players.with(0, { start: leads[(draws[0] % leads.length) >> 1].square });
    const request = { ...table, players, variant: await api.variantId(setup), dice: MANUAL };
    fc.pre((await api.post("/v1/games", request)).status === 201);
    const game = await api.newGame(request);
    const throws = everyThrow(setup.rules);
    const standing = [];
    const seen = [await standingOf(game)];
    const seenAt = [seen[0]];
    for (const draw of draws) {
      if (seen.at(-1).status !== "active") break;
      if (draw % 5 < 2 && standing.length > 0) {
        expect(codeOf(await game.post("/take-back"))).toBe(201);
        takeBacks++;
        standing.pop();
        seen.pop();
        expect(await standingOf(game)).toEqual(seen.at(-1));
      } else {
        standing.push(throws.at(draw % 3 ? draw % throws.length : -1));
        await game.roll({ faces: standing.at(-1) });
        seen.push(await standingOf(game));
      }
      seenAt.push(seen.at(-1));
    }
    for (const [at, then] of seenAt.entries()) expect(then).toMatchObject(await viewAt(game, at));

    const plain = await api.newGame(request);
    for (const [index, faces] of standing.entries()) {
      await plain.roll({ faces });
      expect(await standingOf(plain)).toEqual(seen[index + 1]);
    }
    const stats = await api.read(`/v1/variants/${request.variant}/play-stats`);
    expect([stats.finished, Math.max(...stats.faces)]).toEqual([0, 0]);
  });
  await fc.assert(property, { numRuns: 12 });
  expect(takeBacks).toBeGreaterThan(50);
  expect(await runCommand(["verify"], { DATABASE_URL: api.database })).toMatchObject({ code: 0 });
});

test("a take-back is a move of its own, in the answer, the stream, the CSV and the picture", async () => {
  const game = await api.newGame({ players: humans(2), dice: MANUAL });
  const stream = await openStream(`${api.url}${game.path}/events`);
  await game.roll({ faces: [3] });
  const { body } = await game.post("/take-back", { token: game.tokens.seats[0] });
  expect(body.game).toMatchObject({ moveCount: 2, currentSeat: 0 });
  expect(body.moves).toEqual([
    {
      seq: 2,
      round: 1,
      seat: 0,
      faces: [],
      from: 22,
      path: [],
      jumps: [],
      to: 0,
      outcome: "taken-back",
      effect: null,
      captured: [],
      skipped: [],
      rollAgain: false,
      won: false,
      place: null,
      takesBack: 1,
      timedOut: false,
      text: "Red's roll was taken back. Red is at the start, as before.",
      entropy: "",
      answer: null,
      at: body.game.updatedAt,
    },
  ]);
  await expect.poll(() => stream.events("move").at(-1)?.data).toEqual(body.moves[0]);
  expect(await api.read(`${game.path}/moves.csv`)).toContain("\r\n2,1,0,Red,,22,0,taken-back,");
  expect(await api.read(`${game.path}/board.svg?legend=true`)).toContain("took back a roll");
});

test("a take-back that cannot be done says why, and changes nothing", async () => {
  async function expectRefusal(game, code, options) {
    const before = await game.state();
    expect(codeOf(await game.post("/take-back", options))).toBe(code);
    expect(await game.state()).toEqual(before);
  }
  const fair = await api.newGame();
  await fair.roll();
  await expectRefusal(fair, "invalid-request");

  const variant = await api.variantId({ board: { size: 6 }, rules: {} });
  const game = await api.newGame({ variant, players: humans(3), dice: MANUAL, finish: "all" });
  await expectRefusal(game, "nothing-to-take-back");
  await game.roll({ faces: [6] });
  await expectRefusal(game, "forbidden", { token: game.tokens.seats[1] });
  await expectRefusal(game, "stale-state", { json: { expectedMoveCount: 0 } });
  await game.patch(0, { type: "computer" });
  await expectRefusal(game, "nothing-to-take-back");
  await game.roll({ faces: [6] });
  await expectRefusal(game, "game-over");
});

test("the roll that stands is found behind more take-backs than fill a page", async () => {
  const variant = await api.variantId(LONG_BOARD);
  const game = await api.newGame({ variant, players: humans(1), dice: MANUAL });
  await game.roll({ faces: [2] });
  for (let slip = 0; slip < 105; slip++) {
    await game.roll({ faces: [1] });
    await game.post("/take-back");
  }
  expect((await game.post("/take-back")).body.moves).toMatchObject([{ takesBack: 1, to: 0 }]);
  expect(codeOf(await game.post("/take-back"))).toBe("nothing-to-take-back");
});
