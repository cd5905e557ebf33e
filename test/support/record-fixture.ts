// Usage: npx tsx test/support/record-fixture.ts FORMAT sqlite|postgres [path of a dist/main.js]
// Plays a little of everything on a real server, and keeps its database and its answers.
import { copyFileSync, writeFileSync } from "node:fs";
import { startPostgres } from "./postgres.ts";
import { spawnServer } from "./process.ts";
import { cleanUp, scratchDatabase } from "./scratch.ts";

const [format, store, main = "dist/main.js"] = process.argv.slice(2);
const postgres = store === "postgres" && startPostgres();
const DATABASE_URL = postgres ? await postgres.emptyDatabase() : scratchDatabase();
const server = await spawnServer({ DATABASE_URL }, { command: [process.execPath, main] });
const recorded = { now: "", tokens: {}, rooms: {}, retry: {}, answers: {} };

async function call(method, path, json, token, headers) {
  const response = await fetch(`${server.url}/v1${path}`, {
    method,
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}`, ...headers },
    body: json && JSON.stringify(json),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function keep(id, tokens) {
  recorded.tokens[id] = tokens;
  const ask = (method, path, json, headers) =>
    call(method, `/games/${id}${path}`, json, tokens.host, headers);
  const finish = async () => (await ask("POST", "/rolls")).game.status === "active" && finish();
  return { id, tokens, ask, finish };
}

async function newGame(request) {
  const { game, tokens } = await call("POST", "/games", request);
  return keep(game.id, tokens);
}

const draft = {
  name: "Bahçe 🐍",
  board: { size: 20, ladders: [{ from: 3, to: 11 }], snakes: [{ from: 17, to: 4 }] },
  rules: { overshoot: "bounce", bonusRoll: "highest", thirdBonus: "undo-turn" },
};
const { id: variant } = await call("POST", "/variants", draft);

const retried = await newGame({ dice: { mode: "seeded", seed: "demo" } });
const answer = await retried.ask("POST", "/rolls", {}, { "Idempotency-Key": "first" });
recorded.retry = { gameId: retried.id, key: "first", answer };

const manual = await newGame({ players: [{ name: "Ayşe" }, {}], dice: { mode: "manual" } });
await manual.ask("POST", "/rolls", { faces: [6] });

const series = await newGame({ variant, players: [{}, {}, { type: "computer" }] });
await series.finish();
const rematch = keep((await series.ask("POST", "/rematch")).game.id, series.tokens);
series.tokens.seats[1] = (await series.ask("POST", "/players/1/token")).token;
await rematch.ask("POST", "/rolls", { entropy: "şans" });

await (await newGame({})).ask("PATCH", "/players/0", { type: "computer" });

if (format !== "1") {
  const { room, token } = await call("POST", "/rooms", { name: "3B" });
  const members = {};
  for (const name of ["One", "Two", "Three"]) {
    const joined = await call("POST", "/rooms/join", { code: room.code, name });
    members[joined.member.id] = joined.token;
  }
  const deal = async () => {
    const terms = { variant, finish: "all", turnSeconds: 3600 };
    const [{ id, players }] = (await call("POST", `/rooms/${room.id}/games`, terms, token)).games;
    return keep(id, { host: token, seats: players.map(({ memberId }) => members[memberId]) });
  };
  await (await deal()).finish();
  await (await deal()).ask("POST", "/rolls");
  recorded.rooms[token] = await call("GET", `/rooms/${room.id}`, undefined, token);
}

if (Number(format) >= 3) {
  await manual.ask("POST", "/rolls", { faces: [2] });
  await manual.ask("POST", "/take-back");
  await (await newGame({ players: [{ start: 10 }, { type: "computer" }] })).finish();
}

if (Number(format) >= 4) {
  const questions = [{ text: "7 × 8", answers: ["56"], explanation: "Yedi kere sekiz." }];
  const { id } = await call("POST", "/quizzes", { name: "Çarpım", questions });
  const { room, token } = await call("POST", "/rooms", { name: "4A" });
  const path = `/rooms/${room.id}`;
  const pupil = await call("POST", "/rooms/join", { code: room.code, name: "Four" });
  await call("PATCH", path, { defaults: { quiz: { id, ask: "rolls" } } }, token);
  const [dealt] = (await call("POST", `${path}/games`, {}, token)).games;
  const game = keep(dealt.id, { host: token, seats: [pupil.token] });
  await game.ask("POST", "/rolls");
  await game.ask("POST", "/answers", { answer: "elli dört" });
  await game.ask("POST", "/rolls");
  recorded.rooms[token] = await call("GET", path, undefined, token);
  recorded.reports = { [token]: await call("GET", `${path}/answers`, undefined, token) };
  recorded.answers[`/v1/quizzes/${id}`] = await call("GET", `/quizzes/${id}`);
}

const games = Object.keys(recorded.tokens).flatMap((id) => [`/games/${id}`, `/games/${id}/moves`]);
for (const path of [`/variants/${variant}`, `/variants/${variant}/play-stats`, ...games])
  recorded.answers[`/v1${path}`] = await call("GET", path);
recorded.now = new Date().toISOString();
await server.stop();

const name = `test/fixtures/format-${format}${postgres ? "-postgres" : ""}`;
// "wx" never replaces a released format's fixture.
writeFileSync(`${name}.json`, `${JSON.stringify(recorded)}\n`, { flag: "wx" });
if (postgres) writeFileSync(`${name}.sql`, postgres.dump(DATABASE_URL));
else copyFileSync(DATABASE_URL, `${name}.sqlite`);
await cleanUp();
