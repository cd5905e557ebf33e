// From a sheet to a marked game and its report. Run it with: npx tsx@4.23.16 quiz.mts
const API = "http://127.0.0.1:3000/v1";

const SHEET = `Question,Answer,Explanation
7 × 8,56,It is 7 × 7 and another 7.
6 × 9,54,
Draw a square,,`;

async function call(method: string, path: string, body?: unknown, token?: string) {
  const response = await fetch(API + path, {
    method,
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return JSON.parse(await response.text());
}

const parsed = await call("POST", "/quizzes/parse", SHEET);
for (const { line, text } of parsed.ignored) console.log(`Passed over line ${line}: ${text}`);
const quiz = await call("POST", "/quizzes", { ...parsed, name: "Times tables" });

// Only a room keeps answers for a report.
const { room, token: host } = await call("POST", "/rooms", {});
const pupil = await call("POST", "/rooms/join", { code: room.code, name: "Pupil" });
const deal = { quiz: { id: quiz.id, ask: "rolls" } };
let [game] = (await call("POST", `/rooms/${room.id}/games`, deal, host)).games;

// This pupil says 56 to everything.
while (game.status === "active") {
  const update = game.question
    ? await call("POST", `/games/${game.id}/answers`, { answer: "56" }, pupil.token)
    : await call("POST", `/games/${game.id}/rolls`, {}, pupil.token);
  for (const move of update.moves) console.log(move.text);
  game = update.game;
}

const report = await call("GET", `/rooms/${room.id}/answers`, undefined, host);
for (const { text, asked, right } of report.questions)
  console.log(`${text}: ${right} of ${asked} right`);
