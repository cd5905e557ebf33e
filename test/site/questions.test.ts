import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { startApi } from "../support/api.ts";
import { QUIZ_BOARD, quizId, solutionTo } from "../support/quizzes.ts";
import { newBrowser, pointSiteAt } from "../support/site.ts";

vi.mock("../../site/src/sleep.ts", () => ({ sleep: async () => {} }));

const api = await startApi();
pointSiteAt(api.url);
const { Lobby } = await import("../../site/src/play/lobby.ts");
const variant = await api.variantId(QUIZ_BOARD);
const id = await quizId(api);

beforeEach(newBrowser);

async function visit() {
  const lobby = new Lobby(variant, async () => true);
  onTestFinished(() => lobby.table.value?.close());
  await lobby.resume();
  return lobby;
}

const reaches = (table, kind) =>
  expect.poll(() => table.phase.value.kind, { interval: 5 }).toBe(kind);
const drawnAt = (table) => table.playback.approaches.positions.value;

async function askedAfter(face, ask = "jumps") {
  const lobby = await visit();
  await lobby.newGame({ hasRealDice: true, quiz: { id, ask } });
  const table = lobby.table.value;
  await table.roll([face]);
  await reaches(table, "my-answer");
  return { lobby, table };
}

async function verdictAt(table) {
  await expect.poll(() => table.playback.verdicts.current.value?.goOn).toBeDefined();
  return table.playback.verdicts.current.value;
}

test("a pawn waits at the ladder until its verdict has been read, and each thing is said once", async () => {
  const { table } = await askedAfter(3);
  const { text } = table.question;
  const solution = solutionTo(table.question);
  await Promise.all([table.answer(solution), table.answer("a second tap")]);
  const { goOn } = await verdictAt(table);
  expect(drawnAt(table)).toEqual([3, 0]);
  goOn();
  await reaches(table, "my-roll");
  expect(drawnAt(table)).toEqual([13, 0]);
  expect(table.announcements.value.map(({ words }) => words).slice(1)).toEqual([
    `Your question, Red: ${text}`,
    expect.stringContaining(`Right! The answer: ${solution} Because`),
    "Red rolled 3, moved to 3, answered right and climbed a ladder to 13.",
    "Your turn, Blue. What did you roll?",
  ]);
});

test("asked at every roll, a pawn does not walk before its answer", async () => {
  const { table } = await askedAfter(3, "rolls");
  expect(drawnAt(table)).toEqual([0, 0]);
  await table.answer("no idea");
  (await verdictAt(table)).goOn();
  await reaches(table, "my-roll");
  expect(table.caption.happened).toBe("Red rolled 3, answered wrong and stayed put.");
});

test("a reload brings the question back at once, and the next game keeps the quiz", async () => {
  const { table } = await askedAfter(3);
  const later = await visit();
  expect([later.table.value.question, drawnAt(later.table.value)]).toEqual([
    table.question,
    [3, 0],
  ]);
  await later.newGame({ players: 3 });
  expect(later.table.value.live.game.value.quiz).toMatchObject({ name: "Doubles" });
});

test("Undo withdraws a question, as often as the same face is entered", async () => {
  const { table } = await askedAfter(3);
  const { text } = table.question;
  for (const _ of [1, 2]) {
    await table.undo();
    expect([table.canRoll, drawnAt(table)]).toEqual([true, [0, 0]]);
    await table.roll([3]);
    await reaches(table, "my-answer");
    expect(table.question.text).toBe(text);
  }
});

test("a move that has arrived but is not yet shown does not redraw the pawns", async () => {
  const { table } = await askedAfter(3);
  const before = drawnAt(table);
  await table.answer("no idea");
  await verdictAt(table);
  expect(drawnAt(table)).toBe(before);
});
