import { readFileSync } from "node:fs";
import fc from "fast-check";
import { writeXlsx } from "hucre";
import { beforeEach, expect, test } from "vitest";
import { CATALOGUES } from "../../api/languages/catalogues.ts";
import { startApi } from "../support/api.ts";
import { newBrowser, newTab, pointSiteAt } from "../support/site.ts";

const api = await startApi();
pointSiteAt(api.url);
const { getOdds } = await import("../../site/src/api/client.ts");
const { buildIn } = await import("../../site/src/language.ts");
const { QuizEditor, readQuestions } = await import("../../site/src/quiz/editor.ts");
const { lessonLength } = await import("../../site/src/quiz/lesson-length.ts");
const { sheetOf } = await import("../../site/src/quiz/sheet.ts");
const { makeSums } = await import("../../site/src/quiz/sums.ts");
const { csvOf } = await import("../../site/src/views/csv.ts");
const { sheetsOf } = await import("../../site/src/workbook.ts");

beforeEach(() => {
  newBrowser();
  buildIn("en");
});

const [ONE, TWO] = ["1", "2"].map((number) => ({ text: `Say ${number}`, answers: [number] }));

test("a workbook's numbers are the ones that its cells show", async () => {
  const [{ text }] = await sheetsOf(new Blob([readFileSync("test/fixtures/quiz.xlsx")]));
  const { questions, ignored } = await readQuestions(text);
  expect(questions.slice(0, 7).flatMap(({ answers }) => answers)).toEqual([
    "50%",
    "1/3",
    "0.67",
    "0.3",
    "-2",
    "2:30",
    "007",
  ]);
  expect([questions.length, ignored.map(({ line }) => line)]).toEqual([30, [1, 34]]);
});

test("a workbook's thousands have no separator", async () => {
  const cells = new Map([["0,1", { value: 12000, style: { numFmt: "#,##0" } }]]);
  const file = await writeXlsx({ sheets: [{ name: "A", rows: [["Twelve thousand", 0]], cells }] });
  expect(await sheetsOf(new Blob([file]))).toEqual([{ name: "A", text: "Twelve thousand\t12000" }]);
});

test("a workbook's numbers take the page's decimal mark, and its words keep theirs", async () => {
  buildIn("tr");
  const file = await writeXlsx({ sheets: [{ name: "A", rows: [["1.1", -2.5, 7]] }] });
  expect(await sheetsOf(new Blob([file]))).toEqual([{ name: "A", text: "1.1\t-2,5\t7" }]);
});

test("a downloaded sheet reads back the same, in every language and with either separator", async () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...`ab12 ,;"'=+-@#.İ½🐍`), minLength: 1, maxLength: 8 })
    .filter((text) => text === text.trim());
  const question = fc
    .tuple(cell, fc.uniqueArray(cell, { minLength: 1, maxLength: 5 }), fc.nat(2), fc.option(cell))
    .map(([text, choices, others, explanation]) => ({
      text,
      answers: choices.slice(0, 1 + others),
      ...(choices.length > 1 + others && { wrong: choices.slice(1 + others) }),
      ...(explanation && { explanation }),
    }));
  const language = fc.constantFrom(...Object.keys(CATALOGUES));
  await fc.assert(
    fc.asyncProperty(
      fc.array(question, { minLength: 1, maxLength: 6 }),
      language,
      fc.boolean(),
      async (questions, language, isSemicolon) => {
        buildIn(language);
        const sheet = csvOf(sheetOf(questions), isSemicolon);
        expect(await readQuestions(sheet)).toEqual({ questions, ignored: [] });
      },
    ),
    { seed: 12, numRuns: 200 },
  );
});

test("a sheet's formulas stay text, and its negative numbers stay numbers", () => {
  expect(csvOf([["=1+1", "-2", "-a"]], false)).toBe("'=1+1,-2,'-a\r\n");
});

test.each([
  ["add", 2, 3, ["2 + 2=4", "2 + 3=5", "3 + 2=5", "3 + 3=6"]],
  ["subtract", 5, 4, ["4 − 4=0", "5 − 4=1", "5 − 5=0"]],
])("to %s from %i to %i, there are only so many sums", (operation, least, most, all) => {
  const sums = makeSums({ operation, least, most }, 30);
  expect(sums.map(({ text, answers }) => `${text}=${answers}`).sort()).toEqual(all);
});

test("a times table and its divisions go up to ten", () => {
  const sevens = (operation) => makeSums({ operation, least: 7, most: 7 }, 30);
  expect(sevens("multiply")).toContainEqual({ text: "8 × 7", answers: ["56"] });
  expect(sevens("divide")).toContainEqual({ text: "56 ÷ 7", answers: ["8"] });
  expect(sevens("divide")).toHaveLength(10);
});

test("a sheet that is read twice adds nothing, and a full quiz says so", () => {
  const editor = new QuizEditor();
  expect(editor.add([ONE])).toBe("Added 1 question.");
  expect(editor.add([ONE, TWO])).toBe("Added 1 question. 1 was there already.");
  const many = Array.from({ length: 1000 }, (_, index) => ({ ...ONE, text: `${index}` }));
  expect(editor.add(many)).toMatch(/^Added 998 questions. The rest do not fit/);
});

test("a deletion can be undone, and an unsaved quiz is there in a new tab", () => {
  const editor = new QuizEditor();
  editor.add([ONE, TWO]);
  editor.put(0);
  expect(editor.draft.value.questions).toEqual([TWO]);
  editor.undo();
  newTab();
  expect(new QuizEditor().draft.value.questions).toEqual([ONE, TWO]);
});

test("a changed quiz takes its old place in the list, and a renamed one joins it", async () => {
  const editor = new QuizEditor();
  const listed = () => editor.saved.value.map((quiz) => `${quiz.name} ${quiz.questionCount}`);
  editor.add([ONE]);
  await editor.save();
  editor.add([TWO]);
  expect(editor.hasUnsavedWork).toBe(true);
  await editor.save();
  expect([listed(), editor.hasUnsavedWork]).toEqual([["My quiz 2"], false]);
  editor.rename("Monday");
  await editor.save();
  expect(listed()).toEqual(["Monday 2", "My quiz 2"]);
});

test("a lesson's length counts its answers, and playing on for places", async () => {
  const two = await getOdds("classic", 2, { ask: "jumps" });
  const turns = 2 * 23.829589 - 0.51429;
  const questions = (turns * 4.472307) / 29.872529;
  const { minutes, questionsEach } = lessonLength(two, {});
  expect(minutes).toBeCloseTo(((turns + questions) * 20) / 60, 3);
  expect(questionsEach).toBeCloseTo(questions / 2, 3);
  // Of two, the winner settles both places.
  expect(lessonLength(two, { finish: "all" }).minutes / minutes).toBeCloseTo(1, 1);
  const four = await getOdds("classic", 4, { ask: "jumps" });
  expect(lessonLength(four, { finish: "all" }).minutes).toBeGreaterThan(
    1.3 * lessonLength(four, {}).minutes,
  );
});
