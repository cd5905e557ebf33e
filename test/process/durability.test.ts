import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import fc from "fast-check";
import { expect, test } from "vitest";
import { clientOf, codeOf, humans, times } from "../support/client.ts";
import { openStream } from "../support/events.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";
import { COMMAND, runCommand, spawnServer } from "../support/process.ts";
import { answerIn, quizId, solutionTo } from "../support/quizzes.ts";
import { expectToReplay } from "../support/replay.ts";
import { scratchDatabase } from "../support/scratch.ts";

/** Rolls with a new key each time, until a roll gets no answer. It is retried first next time. */
async function rollUntilCut(api, player) {
  for (;;) {
    const game = api.gameAt(player.id, player.tokens);
    const answer = await game
      .roll({}, { headers: { "Idempotency-Key": String(player.acknowledged.length) } })
      .catch((error) => {
        if (!(error instanceof TypeError)) throw error;
      });
    if (!answer) return;
    expect(codeOf(answer)).toBe(201);
    player.acknowledged.push(...answer.body.moves);
  }
}

async function newPlayers(api, count) {
  const variant = await api.variantId(LONG_BOARD);
  return times(count, async () => ({
    ...(await api.newGame({ variant, players: humans(8) })),
    acknowledged: [],
  }));
}

test("SIGKILL under load loses no acknowledged roll, and a retry rolls exactly once", async () => {
  const env = { DATABASE_URL: scratchDatabase(), LOG_LEVEL: "silent" };
  let server = await spawnServer(env);
  const players = await newPlayers(clientOf(server.url), 16);
  for (const delay of fc.sample(fc.noBias(fc.integer({ min: 20, max: 300 })), 20)) {
    const rolling = Promise.all(
      players.map((player) => rollUntilCut(clientOf(server.url), player)),
    );
    await sleep(delay);
    await server.stop("SIGKILL");
    await rolling;
    server = await spawnServer(env);
  }
  const api = clientOf(server.url);
  for (const { id, tokens, acknowledged } of players) {
    const game = api.gameAt(id, tokens);
    const retried = await game.roll(
      {},
      { headers: { "Idempotency-Key": String(acknowledged.length) } },
    );
    expect(await expectToReplay(api, game)).toEqual([...acknowledged, ...retried.body.moves]);
  }
  expect(players.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(
    players.length,
  );
  expect((await runCommand(["verify"], env)).stdout).toBe("Checked 16 games: all sound.\n");
}, 300_000);

test("SIGTERM answers the rolls in hand, ends streams and simulations, and exits 0", async () => {
  const env = { DATABASE_URL: scratchDatabase(), SIMULATION_MAX_ROLLS: "10000000000000" };
  const server = await spawnServer(env);
  const api = clientOf(server.url);
  const players = await newPlayers(api, 8);
  const stream = await openStream(`${api.url}${players[0].path}/events`);
  const simulation = api.call("GET", "/v1/variants/classic/simulation?games=10000000000");
  const rolling = Promise.all(players.map((player) => rollUntilCut(api, player)));
  await expect.poll(() => players[0].acknowledged.length).toBeGreaterThan(20);

  const { code, stdout } = await server.stop();
  await rolling;
  expect([code, await stream.ended, codeOf(await simulation)]).toEqual([0, "closed", "busy"]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("stopping");
  const restarted = clientOf((await spawnServer(env)).url);
  for (const { id, tokens, acknowledged } of players)
    expect(await restarted.gameAt(id, tokens).moves()).toEqual(acknowledged);
});

test("a disk that takes no more gives busy, loses nothing, and service resumes by itself", async () => {
  // A limit on file size fails writes as a full disk does, and needs no privileges.
  const command = ["sh", "-c", 'ulimit -S -f 1000 && exec "$@"', "sh", ...COMMAND];
  const DATABASE_URL = scratchDatabase();
  const server = await spawnServer({ DATABASE_URL }, { command });
  const api = clientOf(server.url);
  const [game] = await newPlayers(api, 1);
  let answer = await game.roll();
  for (; answer.status === 201; answer = await game.roll())
    game.acknowledged.push(...answer.body.moves);
  expect(codeOf(answer)).toBe("busy");
  expect(await game.moves()).toEqual(game.acknowledged);

  // Emptying the write-ahead log from outside makes room, as clearing the disk would.
  new Database(DATABASE_URL).exec("pragma wal_checkpoint(truncate)").close();
  expect(codeOf(await game.roll({ expectedMoveCount: game.acknowledged.length }))).toBe(201);
  await expectToReplay(api, game);
});

test("a start on a full disk says what to do", async () => {
  const command = ["sh", "-c", 'ulimit -S -f 1 && exec "$@"', "sh", ...COMMAND];
  await expect(spawnServer({ DATABASE_URL: scratchDatabase() }, { command })).rejects.toThrow(
    "The disk may be full",
  );
});

test.each([
  ["that nobody reads", 'exec "$@"'],
  [
    "on a full disk",
    `ulimit -S -f 2000 && head -c 1024000 /dev/zero > "$DATABASE_URL.log"; exec "$@" >> "$DATABASE_URL.log"`,
  ],
])("a log %s holds up neither play nor the exit", async (_, script) => {
  const command = ["sh", "-c", script, "sh", ...COMMAND];
  const { child, url } = await spawnServer({ DATABASE_URL: scratchDatabase() }, { command });
  child.stdout.pause();
  for (let round = 0; round < 30; round++)
    await times(100, async () => (await fetch(`${url}/v1/nothing`)).text());
  expect(codeOf(await (await clientOf(url).newGame()).roll())).toBe(201);
  child.kill();
  expect(await once(child, "exit")).toEqual([0, null]);
  child.stdout.resume();
});

test("an open question survives SIGKILL, and is in a backup", async () => {
  const env = { DATABASE_URL: scratchDatabase(), LOG_LEVEL: "silent" };
  const server = await spawnServer(env);
  const before = clientOf(server.url);
  const game = await before.newGame({ quiz: { id: await quizId(before), ask: "rolls" } });
  const { question } = (await game.roll()).body.game;
  await server.stop("SIGKILL");
  const copy = scratchDatabase();
  expect((await runCommand(["backup", copy], env)).code).toBe(0);

  for (const DATABASE_URL of [env.DATABASE_URL, copy]) {
    const api = clientOf((await spawnServer({ ...env, DATABASE_URL })).url);
    const { body } = await answerIn(api.gameAt(game.id, game.tokens), solutionTo(question));
    expect(body.moves[0]).toMatchObject({ faces: question.faces, answer: { right: true } });
  }
});
