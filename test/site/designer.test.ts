import { beforeEach, expect, onTestFinished, test } from "vitest";
import { completeBoard } from "../../api/engine/board.ts";
import { wordsIn } from "../../api/languages/catalogues.ts";
import { builtInVariants } from "../../api/languages/variants.ts";
import { seededBytes, startApi } from "../support/api.ts";
import { newBrowser, newTab, pointSiteAt } from "../support/site.ts";

const api = await startApi({}, { randomBytes: seededBytes() });
pointSiteAt(api.url);
const { Editor } = await import("../../site/src/designer/editor.ts");
const { columnsForFullRows, rulesOf, withImport, withSquares } = await import(
  "../../site/src/designer/draft.ts"
);
const { makeBoard, oddsWithQuestions } = await import("../../site/src/designer/making.ts");
const { lessonLength } = await import("../../site/src/quiz/lesson-length.ts");
const { pageLayoutOf } = await import("../../site/src/designer/page-layout.ts");
const { carriedOver, overwrittenBy, placedList, sumsFor } = await import(
  "../../site/src/designer/texts.ts"
);

beforeEach(newBrowser);

function visit() {
  const editor = new Editor(builtInVariants(wordsIn()));
  onTestFinished(editor.close);
  return editor;
}

const rename = (editor, name) => editor.edit({ ...editor.draft.value, name }, "name");

test("stepping a field is one edit, which can be undone and redone, also after a reload", () => {
  const first = visit();
  rename(first, "Mine");
  for (let size = 99; size >= 30; size--) first.setField("size", String(size));
  const editor = visit();
  const after = (by) => {
    editor.travel(by);
    return [editor.draft.value.name, editor.board.value.size];
  };
  expect([-1, -1, -1, 1, 1].map(after)).toEqual([
    ["Mine", 100],
    ["My board", 100],
    ["My board", 100],
    ["Mine", 100],
    ["Mine", 30],
  ]);
});

test("a second tab loses nothing of the first's, even once that is closed", () => {
  rename(visit(), "First");
  newTab();
  rename(visit(), "Second");
  newTab();
  const third = visit();
  expect([third.draft.value.name, ...third.history.others().map(({ name }) => name)]).toEqual([
    "Second",
    "First",
  ]);
});

test("a draft that 1.0 left is opened", () => {
  const draft = {
    name: "Old",
    size: 20,
    columns: null,
    jumps: [{ from: 9, to: 2 }],
    rules: { entry: [6] },
  };
  localStorage.setItem("snakes-and-ladders.drafts", JSON.stringify([draft]));
  expect(visit().draft.value).toMatchObject({
    name: "Old",
    jumps: draft.jumps,
    fields: { size: "20", entry: "6" },
  });
});

test.each(["1 and 6", "1, 6", "6 or 1", " 1;6 "])("%j is saved as it reads", async (typed) => {
  const editor = visit();
  editor.setField("entry", typed);
  expect((await api.read(`/v1/variants/${await editor.save()}`)).rules.entry).toEqual([1, 6]);
});

test.each([
  ["entry", "1 to 6"],
  ["entry", "1.5"],
  ["weights", "-1"],
  ["size", ""],
  ["sides", "x"],
])("%s as %j is marked, and nothing is saved", async (field, typed) => {
  const editor = visit();
  editor.setField(field, typed);
  expect(await editor.save()).toBeUndefined();
  await expect.poll(() => editor.faults.value[0]?.pointer).toMatch(new RegExp(`/${field}$`));
});

const SMALL = completeBoard({
  size: 8,
  ladders: [{ from: 2, to: 5 }],
  snakes: [{ from: 6, to: 3 }],
});
const said = (texts) => texts.map(({ square, text }) => `${square} ${text}`);

test("a list is placed in order or spread where pawns rest, and one that cannot be is refused", () => {
  expect(said(placedList(SMALL, "a\r\n\r\nb\tc\r\n", false))).toEqual(["1 a", "2 ", "3 b c"]);
  expect(said(placedList(SMALL, "a\n\nb", true))).toEqual(["3 a", "5 b"]);
  expect(placedList(SMALL, "a\n".repeat(5), true).map(({ square }) => square)).toEqual([
    1, 3, 4, 5, 7,
  ]);
  expect(placedList(SMALL, "a\n".repeat(6), true)).toMatch(/only 5 of the squares/);
  expect(placedList(SMALL, `a\n${"b".repeat(81)}`, true)).toMatch(/^Line 2/);
  expect(placedList(SMALL, "a\n".repeat(9), true)).toMatch(/9 lines/);
});

test("sums keep off the finish and the jumps, and say what they would overwrite", () => {
  const sums = sumsFor(SMALL, { operation: "add", least: 1, most: 2 });
  expect(sums.map(({ square }) => square)).toEqual([1, 3, 4, 5, 7]);
  const squares = [1, 2, 4].map((square) => ({ square, text: "Mine" }));
  expect(overwrittenBy(sums, { squares })).toBe(2);
});

test("a text that a new board puts on a jump's start moves to the nearest free square", () => {
  const texts = [1, 2, 9].map((square) => ({ square, text: `was ${square}` }));
  expect(said(carriedOver(texts, SMALL))).toEqual(["1 was 1", "3 was 2"]);
});

const WISH = { size: 50, players: 4, minutes: 15, turnSeconds: 20 };

test("a board made to order keeps the design that it replaces, but not each board before it", async () => {
  const editor = visit();
  rename(editor, "Half done");
  await makeBoard(editor, WISH);
  expect(editor.replaced.value.name).toBe("Half done");
  await makeBoard(editor, WISH);
  expect(editor.board.value).toMatchObject({ size: 50, columns: 10 });
  expect(editor.history.others().map(({ fields }) => fields.size)).toEqual(["100"]);
});

test("what is edited while a board is being made is in the board that comes", async () => {
  const editor = visit();
  const making = makeBoard(editor, WISH);
  editor.edit(withSquares(editor.draft.value, [{ square: 7, text: "Typed meanwhile" }]));
  editor.setField("overshoot", "win");
  expect(await making).toBe("");
  const { fields, squares } = editor.draft.value;
  expect([fields.size, fields.overshoot, squares[0].text]).toEqual([
    "50",
    "win",
    "Typed meanwhile",
  ]);
});

test("an import brings only what the file has", () => {
  const draft = withSquares(visit().draft.value, [{ square: 7, text: "From the last board" }]);
  const board = completeBoard({ ladders: [{ from: 3, to: 9 }] });
  expect(withImport(draft, { board })).toMatchObject({ squares: [], jumps: board.ladders });
});

test("columns follow the size to full rows, unless they were chosen or stored", async () => {
  expect([12, 24, 30, 40, 50, 60, 47, 34].map(columnsForFullRows)).toEqual([
    4, 6, 6, 8, 10, 10, 7, 6,
  ]);
  const editor = visit();
  const columnsAt = (size) => {
    editor.setField("size", size);
    return editor.board.value.columns;
  };
  expect(["5", "50", "64"].map(columnsAt)).toEqual([3, 10, 8]);
  editor.setField("columns", "4");
  expect(columnsAt("50")).toBe(4);

  const id = await api.variantId({ name: "Stored", board: { size: 50 }, rules: {} });
  await editor.open(id);
  expect([editor.board.value.columns, await editor.save()]).toEqual([8, id]);
});

test("on paper, a text is listed if it would be cut short or hide a jump", () => {
  const text = "Name three red fruits";
  const board = completeBoard({
    size: 25,
    snakes: [{ from: 21, to: 1 }],
    squares: [
      { square: 10, text: "7 × 8" },
      { square: 11, text },
      { square: 15, text },
      { square: 16, text: text.repeat(3) },
    ],
  });
  const { drawn, listed, hasSecondPage } = pageLayoutOf(board);
  expect(drawn.squares.map((special) => special.text)).toEqual(["7 × 8", "?", text, "?"]);
  expect([listed.map(({ square }) => square), hasSecondPage]).toEqual([[11, 16], false]);
});

test.each(["jumps", "rolls"])(
  "a board is made for its minutes with questions at %s",
  async (ask) => {
    const editor = visit();
    expect(await makeBoard(editor, { ...WISH, size: 100, minutes: 30, ask })).toBe("");
    const rules = rulesOf(editor.draft.value);
    const odds = await oddsWithQuestions(editor.board.value, rules, WISH.players, ask);
    expect(Math.abs(lessonLength(odds, WISH).minutes - 30)).toBeLessThanOrEqual(1.5);
  },
);
