import fc from "fast-check";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL, seeded, times } from "../support/client.ts";
import { openStream } from "../support/events.ts";
import { runCommand } from "../support/process.ts";
import { answerIn, QUIZ_BOARD, quizId, solutionTo, sums } from "../support/quizzes.ts";
import { expectToReplay } from "../support/replay.ts";
import { follow } from "../support/small-games.ts";

const keyed = (key) => ({ headers: { "Idempotency-Key": key } });

/** Questions in games and rooms. `contentsOf` gives all that is stored at a DATABASE_URL, as text. */
export async function quizzesSuite(emptyDatabase, instances, contentsOf) {
  let now = Date.UTC(2040, 0, 1);
  const DATABASE_URL = await emptyDatabase();
  const servers = [];
  while (servers.length < instances)
    servers.push(await startApi({ DATABASE_URL }, { clock: () => now, tickMs: 5 }));
  const [api] = servers;
  const via = (index, game) => servers[index % instances].gameAt(game.id, game.tokens);
  const variant = await api.variantId(QUIZ_BOARD);
  const id = await quizId(api);
  const newGame = (request) =>
    api.newGame({ variant, quiz: { id }, players: humans(2), dice: MANUAL, ...request });
  const ask = async (game, faces) => (await game.roll({ faces })).body.game.question;

  test.each([
    ["jumps", 3, true, 13, "moved to 3, answered right and climbed a ladder to 13"],
    ["jumps", 3, false, 3, "moved to 3, answered wrong and stayed at the foot of the ladder"],
    ["jumps", 6, true, 6, "moved to 6, answered right and escaped the snake"],
    ["jumps", 6, false, 0, "moved to 6, answered wrong and slid down a snake to the start"],
    ["rolls", 6, true, 0, "answered right, moved to 6 and slid down a snake to the start"],
    ["rolls", 3, false, 0, "answered wrong and stayed put"],
  ])("asking at %s, a %i that is answered %s ends on %i", async (when, face, right, to, words) => {
    const game = await newGame({ quiz: { id, ask: when } });
    const { body: asked } = await game.roll({ faces: [face] });
    const { question } = asked.game;
    expect(asked).toMatchObject({ moves: [], game: { version: 2, moveCount: 0 } });
    expect(question).toMatchObject({ seat: 0, faces: [face], choices: null });
    expect(codeOf(await game.roll({ faces: [1] }))).toBe("answer-first");
    expect(codeOf(await answerIn(game, "x", { token: game.tokens.seats[1] }))).toBe(
      "not-your-turn",
    );

    const before = await api.read(`${game.path}/odds`);
    const { body } = await answerIn(
      via(1, game),
      right ? solutionTo(question).toUpperCase() : "no",
    );
    const answer = { question: question.text, right, solution: solutionTo(question) };
    expect(body.moves).toMatchObject([{ to, answer, text: `Red rolled ${face}, ${words}.` }]);
    expect(body.game).toMatchObject({ question: null, currentSeat: 1 });
    expect(before.next.find((next) => next.right === right)).toMatchObject({ to });
    expect(codeOf(await answerIn(game, "again"))).toBe("nothing-to-answer");
    expect(await api.read(`${game.path}/moves.csv`)).toContain(
      `,${question.text},${right},solution`,
    );
  });

  test("with a question open, the odds are those of its two answers, even at accuracy 100", async () => {
    for (const accuracy of [70, 100]) {
      const chances = [];
      for (const isRight of [true, false]) {
        const game = await newGame({ quiz: { id, accuracy } });
        const question = await ask(game, [2]);
        chances[2] = (await api.read(`${game.path}/odds`)).winProbability[0];
        await answerIn(game, isRight ? solutionTo(question) : "no");
        chances[Number(isRight)] = (await api.read(`${game.path}/odds`)).winProbability[0];
      }
      const [ifWrong, ifRight, open] = chances;
      expect([ifWrong > 0.01, ifWrong < ifRight]).toEqual([true, true]);
      expect(open).toBeCloseTo((accuracy * ifRight + (100 - accuracy) * ifWrong) / 100, 9);
    }
  });

  test("answers sent at once make one move, and retries make none", async () => {
    const game = await newGame({ dice: seeded() });
    const rolled = await game.roll({}, keyed("roll"));
    expect((await via(1, game).roll({}, keyed("roll"))).body).toEqual(rolled.body);
    const answers = await times(6, (index) => answerIn(via(index, game), "no", keyed(`a${index}`)));
    expect(answers.map(codeOf).sort()).toEqual([201, ...Array(5).fill("nothing-to-answer")]);
    const first = answers.findIndex(({ status }) => status === 201);
    expect((await answerIn(game, "no", keyed(`a${first}`))).body).toEqual(answers[first].body);
    expect(codeOf(await answerIn(game, "yes", keyed(`a${first}`)))).toBe("idempotency-key-reused");
    expect(await game.moves()).toHaveLength(1);

    await game.post("/abandon");
    const { game: next } = (await game.post("/rematch")).body;
    expect(next).toMatchObject({
      quiz: { name: "Doubles", ask: "jumps", accuracy: 70 },
      question: null,
    });
    expect((await api.gameAt(next.id, game.tokens).roll()).body.game.question).not.toBeNull();
  });

  test("a table meets every question before any comes again, and a seed repeats the order", async () => {
    async function questionsOf(seed) {
      const game = await newGame({ quiz: { id, ask: "rolls" }, dice: seeded(seed) });
      const texts = [];
      while (texts.length < 10) {
        texts.push((await ask(game)).text);
        await answerIn(game, "no");
      }
      return texts;
    }
    const texts = await questionsOf("one");
    expect([new Set(texts.slice(0, 5)).size, new Set(texts.slice(5)).size]).toEqual([5, 5]);
    expect(await questionsOf("one")).toEqual(texts);
    expect(await questionsOf("two")).not.toEqual(texts);
  });

  test("a choice must be one of those shown, and the right one can be anywhere", async () => {
    const questions = [{ text: "Capital?", answers: ["Paris"], wrong: ["paris", "Lyon"] }];
    const quiz = { id: await quizId(api, questions), ask: "rolls" };
    const game = await newGame({ quiz, dice: seeded() });
    const places = new Set();
    for (let asked = 0; asked < 20; asked++) {
      places.add((await ask(game)).choices.indexOf("Paris"));
      expect(codeOf(await answerIn(game, "Nice"))).toBe("invalid-request");
      expect((await answerIn(game, "paris")).body.moves[0].answer.right).toBe(false);
    }
    expect(places).toEqual(new Set([0, 1, 2]));
  });

  test("a take-back withdraws an open question, which is then asked again", async () => {
    const game = await newGame();
    const { text } = await ask(game, [1]);
    expect((await game.post("/take-back")).body).toMatchObject({
      moves: [],
      game: { question: null },
    });
    expect(await ask(game, [2])).toMatchObject({ text, faces: [2] });
  });

  test("the timer starts again for an answer, a pause holds it, and a time-out is not counted", async () => {
    const room = await api.newRoom(2);
    const [game] = await room.deal({ variant, quiz: { id }, turnSeconds: 10 });
    now += 8000;
    const { question, deadline } = (await game.roll({ entropy: "mine" })).body.game;
    expect(Date.parse(deadline)).toBe(now + 10_000);
    await room.ask("PATCH", "", { paused: true });
    now += 60_000;
    expect(codeOf(await answerIn(game, "no"))).toBe("paused");
    await room.ask("PATCH", "", { paused: false });
    expect((await game.state()).question).toEqual(question);
    now += 10_000;
    await expect.poll(game.moves).toMatchObject([
      {
        timedOut: true,
        faces: question.faces,
        answer: { question: question.text, right: false },
      },
    ]);

    const { faces, seat } = await ask(game);
    const { moves } = (await game.patch(seat, { type: "computer" })).body;
    expect(moves).toMatchObject([{ faces, answer: { question: null, solution: null } }]);
    expect((await room.ask("GET", "/answers")).body.questions).toEqual([]);
    await game.post("/abandon");
  });

  test("a room keeps its quiz, reports to its host alone, and erases what a member typed", async () => {
    const room = await api.newRoom(2);
    const [one, two] = room.members;
    const single = await quizId(api, sums(1));
    await room.ask("PATCH", "", { defaults: { quiz: { id: single, ask: "rolls" } } });
    const { defaults } = await room.state();
    expect(defaults).toEqual({ quiz: { name: "Doubles", ask: "rolls", accuracy: 70 } });
    await room.ask("PATCH", "", { defaults: { ...defaults, variant, dice: MANUAL } });
    const [game] = await room.deal({ members: [one.id, two.id] });
    for (const answer of ["=Quokka", "=quokka ", "=Quokka", "Solution 2.", "taken back"]) {
      await ask(game, [6]);
      await answerIn(game, answer);
    }
    await game.post("/take-back");

    const report = async () => (await room.ask("GET", "/answers")).body;
    expect(await report()).toEqual({
      members: [
        { memberId: one.id, name: one.name, asked: 2, right: 0 },
        { memberId: two.id, name: two.name, asked: 2, right: 1 },
      ],
      questions: [
        { text: "Double 1?", asked: 4, right: 1, wrongAnswers: [{ answer: "=Quokka", count: 3 }] },
      ],
    });
    expect((await room.ask("GET", "/answers.csv")).text).toContain(
      `${game.id},1,${one.id},Player 1,Double 1?,'=Quokka,false,2040`,
    );
    for (const path of ["/answers", "/answers.csv"])
      expect(codeOf(await room.ask("GET", path, undefined, one.token))).toBe("forbidden");

    expect(await contentsOf(DATABASE_URL)).toContain("Quokka");
    await room.ask("DELETE", `/members/${one.id}?erase=true`);
    expect(await report()).toMatchObject({
      members: [{ memberId: two.id }],
      questions: [{ asked: 2 }],
    });
    expect(await contentsOf(DATABASE_URL)).not.toContain("Quokka");
    expect((await room.deal({ quiz: null }))[0].dealt.quiz).toBeNull();
    await room.ask("DELETE", "");
    expect(await contentsOf(DATABASE_URL)).not.toContain("quokka");
  });

  test("nothing that a player or a watcher gets gives away the id, a solution or what was typed", async () => {
    const room = await api.newRoom(2);
    const [{ id: me, token }] = room.members;
    await room.ask("PATCH", "", { defaults: { variant, quiz: { id, ask: "rolls" } } });
    const inRoom = await follow(api, room, token, `?follow=${me}&changes=true&games=latest`);
    const [game] = await room.deal();
    const watching = await openStream(`${api.url}${game.path}/events`);
    const seen = [game.dealt];
    async function expectNoLeak(answered) {
      const { version } = await game.state();
      await expect.poll(() => watching.events("game").at(-1)?.data.version).toBe(version);
      await expect.poll(() => inRoom.events("table").at(-1)?.data.game.version).toBe(version);
      for (const path of [
        "",
        "/moves",
        "/moves.csv",
        "/odds",
        "/odds/history",
        "/board.svg?legend=true",
      ])
        seen.push(await api.read(game.path + path));
      for (const path of ["", "/games", "/stats", "/results.csv", "/answers"])
        seen.push((await room.ask("GET", path, undefined, token)).body);
      const everything = JSON.stringify([seen, watching.events(), inRoom.events(), api.logs]);
      expect(everything).not.toMatch(new RegExp(`${id}|wombat`));
      expect(new Set(everything.match(/solution \d+\./g))).toEqual(new Set(answered));
      expect(new Set(everything.match(/Because of \d+/g)).size).toBe(answered.length);
    }
    const answered = [];
    while (answered.length < 3) {
      const { body } = await game.roll();
      seen.push(body, (await game.roll()).body);
      await expectNoLeak(answered);
      seen.push((await answerIn(game, "wombat")).body);
      answered.push(solutionTo(body.game.question));
    }
    seen.push((await game.roll()).body, (await game.post("/abandon")).body);
    await expectNoLeak(answered);
    inRoom.leave();
  });

  test("a quiz game counts in the standings, and in no statistics", async () => {
    const own = await api.variantId({ board: { size: 2 }, rules: { start: 1, overshoot: "win" } });
    const room = await api.newRoom(2);
    const [game] = await room.deal({ variant: own, quiz: { id, ask: "rolls" } });
    await answerIn(game, solutionTo(await ask(game)));
    expect((await room.state()).members.map(({ played }) => played)).toEqual([1, 1]);
    expect((await room.ask("GET", "/stats")).body.groups).toEqual([]);
    expect((await api.read(`/v1/variants/${own}/play-stats`)).finished).toBe(0);
  });

  test("a board on which an answer could trap a pawn is refused", async () => {
    // Escaping the snake leaves a pawn one square short, and two dice never make 1.
    const board = { size: 12, snakes: [{ from: 11, to: 2 }] };
    const request = {
      variant: await api.variantId({ board, rules: { diceCount: 2 } }),
      quiz: { id },
    };
    expect((await api.post("/v1/games", request)).body).toMatchObject({
      code: "invalid-request",
      errors: [{ reason: "answer-traps", squares: [11] }],
    });
  });

  test("whole games with any answers, time-outs and take-backs replay from their logs", async () => {
    const board = {
      ...QUIZ_BOARD.board,
      ladders: [
        { from: 2, to: 6 },
        { from: 8, to: 15 },
      ],
    };
    const rules = {
      chainJumps: true,
      bonusRoll: "highest",
      capture: "restart",
      overshoot: "bounce",
    };
    const busy = await api.variantId({ board, rules });
    const steps = fc.array(fc.record({ act: fc.nat(5), face: fc.integer({ min: 1, max: 6 }) }), {
      minLength: 25,
      maxLength: 40,
    });
    const playOut = async (when, isManual, actions) => {
      const game = await newGame({
        variant: busy,
        quiz: { id, ask: when, accuracy: 50 },
        ...(!isManual && {
          dice: seeded(JSON.stringify(actions).slice(0, 200)),
          players: [{}, { type: "computer" }],
        }),
      });
      let state = game.created.game;
      for (let made = 0; state.status === "active"; made++) {
        const { act, face } = actions[made] ?? {
          act: 2,
          face: 1 + ((made * made + (made >> 2)) % 6),
        };
        now += 31_000;
        let answer;
        if (act === 0) answer = await game.post(isManual ? "/take-back" : "/time-out");
        else if (!state.question) answer = await game.roll(isManual ? { faces: [face] } : {});
        else answer = await answerIn(game, act === 1 ? "no" : solutionTo(state.question));
        expect([201, "nothing-to-take-back"]).toContain(codeOf(answer));
        state = made > 150 ? (await game.post("/abandon")).body : (answer.body.game ?? state);
      }
      await expectToReplay(api, game);
    };
    await fc.assert(
      fc.asyncProperty(fc.constantFrom("jumps", "rolls"), fc.boolean(), steps, playOut),
      {
        numRuns: 12,
      },
    );
    expect(await runCommand(["verify"], { DATABASE_URL })).toMatchObject({ code: 0 });
  });

  test("a quiz is kept while it has a game, and goes by command or with retention", async () => {
    const env = { DATABASE_URL: await emptyDatabase() };
    const own = await startApi({ ...env, RETENTION_DAYS: "1" }, { clock: () => now, sweepMs: 10 });
    const [used, idle] = [await quizId(own, sums(1)), await quizId(own, sums(2))];
    const statusOf = async (quiz) => (await own.call("GET", `/v1/quizzes/${quiz}`)).status;
    await own.newGame({ quiz: { id: used } });
    expect((await runCommand(["delete", used], env)).stderr).toContain("That quiz is kept");
    expect((await runCommand(["delete", used, "--with-games"], env)).code).toBe(0);
    expect([await statusOf(used), await statusOf(idle)]).toEqual([404, 200]);
    now += 2 * 24 * 60 * 60_000;
    await expect.poll(() => own.logs.join()).toContain('"quizzes":1');
    expect(await statusOf(idle)).toBe(404);
  });
}
