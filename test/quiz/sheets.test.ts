import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseQuiz } from "../../api/quiz/parse.ts";
import { startApi } from "../support/api.ts";
import { codeOf } from "../support/client.ts";
import { sums } from "../support/quizzes.ts";

const api = await startApi();
const read = (text) => parseQuiz({ bytes: Buffer.from(text), charset: "utf-8" });
const post = (body) => api.call("POST", "/v1/quizzes/parse", { body });

const TYPED = { text: "9 + 3", answers: ["12"] };
const CHOSEN = { ...TYPED, wrong: ["2", "11"] };

test.each([
  ["no headings", "9 + 3\t12", TYPED, []],
  ["a heading of its own for the questions", "Sum,Answer\n9 + 3,12", TYPED, [1]],
  ["a heading of its own for the answers", "Soru;Toplam\n9 + 3;12", TYPED, [1]],
  ["a numbered list", "1;9 + 3;12", TYPED, []],
  ["Anki's preamble", "#separator:tab\n#tags column:3\n9 + 3\t12\tsums", TYPED, [1, 2]],
  [
    "a title, and a row with no answer",
    "Sums\n\nFrage;Antwort\n9 + 3;12\nMale etwas;",
    TYPED,
    [1, 5],
  ],
  ["a comma that shifts a row", "Question,Answer\nHalf of 1,0,5\n9 + 3,12", TYPED, [2]],
  ["a column of numbers", "Question #,Question Text,Answer\n1,9 + 3,12", TYPED, []],
  ["Hindi headings", "प्रश्न,उत्तर\n9 + 3,12", TYPED, []],
  [
    "decoys",
    "Question,Bonne réponse,Mauvaise réponse 1,Mauvaise réponse 2\n9 + 3,12,2,11",
    CHOSEN,
    [],
  ],
  ["a position", "Pregunta;Opción 1;Opción 2;Opción 3;Correcta\n9 + 3;2;12;11;2", CHOSEN, []],
  ["a letter", "Soru,A,B,C,Cevap\n9 + 3,2,11,12,c)", CHOSEN, []],
  ["the answer itself", "Pergunta,A,B,C,Gabarito\n9 + 3,2,11,12,12", CHOSEN, []],
  ["a slip in a key", "Question,A,B,C,Key\n9 + 3,2,11,12,C\n1 + 1,1,2,3,E", CHOSEN, [3]],
  ["missing options", "Question,A,B,C,Key\n9 + 3,2,11,12,C\nWhich picture?,,,,B", CHOSEN, [3]],
  [
    "instructions",
    "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer\n" +
      "What to ask (required),Its type,First (required),Second,Third,The right option's number\n" +
      "9 + 3,Multiple Choice,2,12,11,2",
    CHOSEN,
    [2],
  ],
  ["Aiken", "Sums\n\n1. 9 + 3\nA) 2\nB) 12\nC) 11\nAnswer: b\n\nWhy?\nA. So", CHOSEN, [1, 9, 10]],
])("a sheet with %s is read", (_, text, question, ignoredLines) => {
  const { questions, ignored } = read(text);
  expect(questions).toEqual([question]);
  expect(ignored.map(({ line }) => line)).toEqual(ignoredLines);
});

test.each([
  ["prose", "Dear parents\nThis week we count\nThank you, all", "no-questions"],
  ["three columns with no headings", "2,3,5\n7,1,8", "no-questions"],
  ["options with no key", "Question,A,B\n1 + 1,2,3", "no-questions"],
  ["explanations with no answers", "Question,Explanation\n9 + 3,Count on", "no-questions"],
  ["explanations with no questions", "Answer,Explanation\n12,Count on", "no-questions"],
  ["an open quote", 'Question,Answer\n"1 + 1,2', "never-closed"],
  ["too many questions", "a,b\n".repeat(1001), "too-many-questions"],
  ["too many lines", "a\n".repeat(400_000), "text-too-long"],
])("%s is refused", async (_, text, reason) => {
  expect((await post(text)).body.errors).toMatchObject([{ reason }]);
});

test.each(["question\tFrage", "What opens a door?\tkey"])("%j is no heading", (first) => {
  expect(read(`${first}\ndog\tHund`).questions).toHaveLength(2);
});

test("any sheet with headings reads back, whatever is in its cells", () => {
  const cell = fc
    .string({ unit: fc.constantFrom(..."ab ,;\"'#=-|ş7🐍"), minLength: 1, maxLength: 12 })
    .map((text) => text.trim())
    .filter((text) => /[^,;]/.test(text) && !/^'+[=-]/.test(text));
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(rows, fc.constantFrom(",", ";", "\t"), fc.boolean(), (cells, delimiter, quoted) => {
      const sheet = stringify([["Question", "Answer"], ...cells], { delimiter, quoted });
      fc.pre(/[^\s,;]/.test(sheet.trimEnd().split("\n").at(-1)));
      expect(read(sheet).questions).toEqual(
        cells.map(([text, answer]) => ({ text, answers: [answer] })),
      );
    }),
    { numRuns: 300 },
  );
});

test("a sheet in Windows-1254 is stored as it was read, and its JSON reads back", async () => {
  const sheet = Buffer.from(
    "Soru;Cevap\r\nKa\xe7 k\xf6\xfeesi var?;\xdc\xe7\r\nYar\xfds\xfd ka\xe7t\xfdr?;0,5\r\n",
    "latin1",
  );
  const { body: parsed } = await post(sheet);
  expect(parsed.questions[0]).toEqual({ text: "Kaç köşesi var?", answers: ["Üç"] });
  const { body: quiz } = await api.post("/v1/quizzes", { ...parsed, name: "Şekiller" });
  expect(await api.read(`/v1/quizzes/${quiz.id}`)).toEqual(quiz);
  const again = await api.post("/v1/quizzes", (await post(JSON.stringify(quiz))).body);
  expect([again.status, again.body]).toEqual([201, quiz]);
});

test("a quiz may be large, within its limits, and counts against the allowance", async () => {
  const questions = sums(1000).map((question) => ({ ...question, explanation: "x".repeat(500) }));
  const limited = await startApi({ RATE_LIMIT: "3000" }, { clock: () => 0 });
  const statuses = new Set();
  for (let sent = 0; sent < 40; sent++) {
    const body = JSON.stringify({ questions });
    const headers = { "Content-Type": "application/json" };
    statuses.add(
      (await fetch(`${limited.url}/v1/quizzes`, { method: "POST", body, headers })).status,
    );
  }
  expect([...statuses]).toEqual([201, 429]);
  expect(codeOf(await post("x".repeat(1024 * 1024 + 1)))).toBe("too-large");
  const both = await api.post("/v1/quizzes", { questions: [{ ...TYPED, wrong: ["12"] }] });
  expect(both.body.errors).toMatchObject([
    { reason: "choice-in-both", pointer: "#/questions/0/wrong/0" },
  ]);
});
