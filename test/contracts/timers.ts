import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { clientOf, codeOf, humans, MANUAL, seeded, times } from "../support/client.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";
import { runCommand, spawnServer } from "../support/process.ts";
import { expectToReplay } from "../support/replay.ts";
import { solvedSetups } from "../support/setups.ts";

/** Timers and places. `emptyDatabase` gives a DATABASE_URL. */
export async function timersSuite(emptyDatabase) {
  let now = Date.UTC(2040, 0, 1);
  const DATABASE_URL = await emptyDatabase();
  const api = await startApi({ DATABASE_URL }, { clock: () => now, tickMs: 5 });
  const variant = await api.variantId(LONG_BOARD);
  const inSeconds = (seconds) => new Date(now + seconds * 1000).toISOString();

  async function timeOut(game, lateMs = 0) {
    const { deadline, version } = await game.state();
    now = Date.parse(deadline) + lateMs;
    await expect.poll(async () => (await game.state()).version, { interval: 5 }).toBe(version + 1);
    return game.state();
  }

  test("the clock starts whenever a roll falls to a human, and at no other change", async () => {
    const game = await api.newGame({ variant, players: humans(3), turnSeconds: 30 });
    const deadline = inSeconds(30);
    now += 10_000;
    await game.patch(0, { name: "New" });
    await game.patch(2, { type: "computer" });
    expect(await game.state()).toMatchObject({ turnSeconds: 30, deadline, moveCount: 0 });
    expect((await game.roll()).body.game.deadline).toBe(inSeconds(30));
    expect((await game.post("/abandon")).body.deadline).toBeNull();
    expect((await game.post("/rematch")).body.game).toMatchObject({
      turnSeconds: 30,
      deadline: inSeconds(30),
    });
    const manual = await api.post("/v1/games", {
      players: humans(2),
      dice: MANUAL,
      turnSeconds: 30,
    });
    expect(manual.body.errors).toMatchObject([{ pointer: "#/turnSeconds" }]);
  });

  test("anyone at the table may roll for a player after 30 seconds, and after 3 the next time", async () => {
    const game = await api.newGame({ variant, players: humans(2) });
    const ask = async (options) => {
      const answer = await game.post("/time-out", { token: game.tokens.seats[1], ...options });
      return answer.body.moves ?? [answer.body.code, answer.headers.get("retry-after")];
    };
    now += 28_500;
    await game.patch(0, { name: "A rename does not restart the wait" });
    expect(await ask()).toEqual(["too-soon", "2"]);
    now += 1500;
    expect(await ask({ json: { expectedMoveCount: 1 } })).toEqual(["stale-state", null]);
    const headers = { "Idempotency-Key": "once" };
    for (const _ of ["first", "retried"])
      expect(await ask({ headers })).toMatchObject([{ seq: 1, seat: 0, timedOut: true }]);
    expect(await ask()).toEqual(["too-soon", "30"]);
    await game.roll();
    expect(await ask()).toEqual(["too-soon", "3"]);
    await game.roll();
    await game.roll();
    expect(await ask()).toEqual(["too-soon", "30"]);
    expect(await runCommand(["verify"], { DATABASE_URL })).toMatchObject({ code: 0 });

    const manual = await api.newGame({ players: humans(2), dice: MANUAL });
    expect(codeOf(await manual.post("/time-out"))).toBe("invalid-request");
  });

  test("after downtime only the overdue turn is rolled, with its bonus rolls", async () => {
    const bonuses = await api.variantId({
      board: { size: 200 },
      rules: { sides: 2, bonusRoll: "highest" },
    });
    const players = [{}, { type: "computer" }, {}];
    const game = await api.newGame({
      variant: bonuses,
      players,
      turnSeconds: 3,
      dice: seeded("b"),
    });
    expect(await timeOut(game, 86_400_000)).toMatchObject({
      currentSeat: 2,
      deadline: inSeconds(3),
    });
    const moves = await game.moves();
    expect(moves[0]).toMatchObject({ rollAgain: true, entropy: "" });
    expect(moves.map(({ timedOut }) => timedOut)).toEqual(moves.map(({ seat }) => seat === 0));
    await game.post("/abandon");
  });

  test("a game is abandoned when every human has timed out three turns running", async () => {
    const game = await api.newGame({ variant, players: humans(2), turnSeconds: 3 });
    for (let turn = 0; turn < 5; turn++) await timeOut(game);
    await game.roll();
    for (let turn = 0; turn < 5; turn++) expect((await timeOut(game)).status).toBe("active");
    expect(await timeOut(game)).toMatchObject({
      status: "abandoned",
      deadline: null,
      moveCount: 12,
    });
  });

  test("with places, finishers are skipped, and the last pawn takes the last place", async () => {
    const short = await api.variantId({ board: { size: 6 }, rules: {} });
    const game = await api.newGame({
      variant: short,
      players: humans(3),
      dice: MANUAL,
      finish: "all",
    });
    const roll = async (face) => (await game.roll({ faces: [face] })).body;
    expect(await roll(6)).toMatchObject({
      game: { status: "active", winnerSeat: 0 },
      moves: [{ won: true, place: 1 }],
    });
    expect(await api.read(`${game.path}/odds`)).toMatchObject({
      winProbability: [1, 0, 0],
      next: { length: 6 },
    });
    expect((await game.patch(0, { type: "computer" })).body.game.status).toBe("active");
    for (const face of [1, 2]) await roll(face);
    expect((await roll(1)).moves).toMatchObject([{ seat: 1, round: 2, place: null }]);
    expect(await roll(4)).toMatchObject({
      game: {
        status: "finished",
        winnerSeat: 0,
        players: [{ place: 1 }, { place: 3, position: 2 }, { place: 2 }],
      },
      moves: [{ won: false, place: 2, text: "Green rolled 4, moved to 6 and finished second!" }],
    });
    expect((await game.post("/rematch")).body.game.finish).toBe("all");
  });

  test("computers that are left racing finish at once, and statistics stop at the first finish", async () => {
    const own = await api.variantId({ name: "Places", board: { size: 30 }, rules: {} });
    const players = [{}, ...Array(5).fill({ type: "computer" })];
    const game = await api.newGame({ variant: own, players, finish: "all" });
    expect((await game.finish()).players.map(({ place }) => place).sort()).toEqual([
      1, 2, 3, 4, 5, 6,
    ]);
    const { round, seat } = (await game.moves()).find(({ won }) => won);
    const [table] = (await api.read(`/v1/variants/${own}/play-stats`)).byPlayers;
    expect([table.meanRounds, table.wins[seat]]).toEqual([round, 1]);
  });

  test("any log, with places, time-outs and leavers, replays to the stored state", async () => {
    const types = fc.array(fc.constantFrom("human", "human", "computer"), { maxLength: 4 });
    const acts = fc.array(
      fc.constantFrom(...Array(12).fill("roll"), "wait", "wait", "wait", "leave"),
      { minLength: 25, maxLength: 50 },
    );
    const setups = solvedSetups.filter(({ exact }) => exact.solo.meanRolls < 25);
    await fc.assert(
      fc.asyncProperty(
        setups,
        types,
        acts,
        fc.constantFrom("all", "all", "first"),
        async ({ setup }, others, acts, finish) => {
          const { body } = await api.post("/v1/games", {
            variant: await api.variantId(setup),
            players: [...others, "human"].map((type) => ({ type })),
            dice: seeded(),
            turnSeconds: 3,
            finish,
          });
          fc.pre(body.code !== "unplayable-variant");
          const game = api.gameAt(body.game.id, body.tokens);
          let state = body.game;
          for (const act of acts) {
            if (state.status !== "active") break;
            if (act === "wait") state = await timeOut(game);
            else if (act === "roll") state = (await game.roll()).body.game;
            else state = (await game.patch(state.currentSeat, { type: "computer" })).body.game;
          }
          await expectToReplay(api, game);
          await game.post("/abandon");
        },
      ),
      { numRuns: 25 },
    );
    expect(await runCommand(["verify"], { DATABASE_URL })).toMatchObject({ code: 0 });
  });

  test("with two instances, SIGKILL and players who roll at the last moment, each turn is rolled once", async () => {
    const env = { DATABASE_URL: await emptyDatabase() };
    const servers = [await spawnServer(env), await spawnServer(env)];
    const first = clientOf(servers[0].url);
    const terms = {
      variant: await first.variantId(LONG_BOARD),
      players: humans(4),
      turnSeconds: 3,
    };
    const games = await times(30, () => first.newGame(terms));
    const via = (index, { id, tokens }) => clientOf(servers[index % 2].url).gameAt(id, tokens);
    const TURNS = 3;
    const acknowledged = games.map(() => []);

    // Odd games are left to the timer. In even ones, the player rolls just as it falls due.
    const playing = times(games.length, async (index) => {
      for (
        let attempt = index / 2, state = games[index].created.game;
        state.moveCount < TURNS;
        attempt++
      ) {
        const game = via(Math.floor(attempt), games[index]);
        await sleep(Math.max(20, Date.parse(state.deadline) - Date.now() + index * 5));
        const answer =
          index % 2 === 0 &&
          (await game.roll({ expectedMoveCount: state.moveCount }).catch(() => {}));
        if (answer) expect(codeOf(answer)).toBeOneOf([201, "stale-state", "busy"]);
        if (answer?.status === 201) acknowledged[index].push(...answer.body.moves);
        state = await game.state().catch(() => state);
      }
    });
    const pauses = fc.sample(fc.noBias(fc.integer({ min: 0, max: 120 })), 8);
    for (const [kill, pause] of pauses.entries()) {
      // Most kills fall while timers are being rolled.
      const { deadline } = await via(kill, games[1]).state();
      await sleep(pause + (kill % 3 === 0 ? Math.max(0, Date.parse(deadline) - Date.now()) : 0));
      await servers[kill % 2].stop("SIGKILL");
      servers[kill % 2] = await spawnServer(env);
    }
    await playing;

    for (const [index, created] of games.entries()) {
      const moves = await via(0, created).moves();
      expect(moves).toEqual(expect.arrayContaining(acknowledged[index]));
      const times = [created.created.game.createdAt, ...moves.map(({ at }) => at)].map(Date.parse);
      for (const { seq, seat, timedOut } of moves) {
        expect(seat).toBe((seq - 1) % 4);
        if (timedOut) expect(times[seq] - times[seq - 1]).toBeGreaterThanOrEqual(3000);
        else expect(index % 2).toBe(0);
      }
    }
    for (const server of servers) await server.stop();
    expect(await runCommand(["verify"], env)).toMatchObject({ code: 0 });
  });
}
