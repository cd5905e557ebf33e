import { beforeEach, expect, onTestFinished, test } from "vitest";
import { BUILT_IN_VARIANTS } from "../../api/engine/built-in.ts";
import { startApi } from "../support/api.ts";
import { newBrowser, newTab, pointSiteAt } from "../support/site.ts";

const api = await startApi();
pointSiteAt(api.url);
const { Editor } = await import("../../site/src/designer/editor.ts");
const { withList } = await import("../../site/src/designer/making.ts");

beforeEach(newBrowser);

function visit() {
  const editor = new Editor(BUILT_IN_VARIANTS);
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

test("a list is spread or placed in order, and one that cannot be is refused by line", () => {
  const draft = visit().draft.value;
  const squaresOf = (list, isSpread) =>
    withList(draft, list, isSpread).squares.map(({ square, text }) => `${square} ${text}`);
  expect(squaresOf("a\r\n\r\nb\tc\r\n", false)).toEqual(["1 a", "3 b c"]);
  expect(squaresOf("a\n\nb", true)).toEqual(["26 a", "76 b"]);
  expect(withList(draft, `a\n${"b".repeat(81)}`, true)).toMatch(/^Line 2/);
  expect(withList(draft, "a\n".repeat(101), true)).toMatch(/101 lines/);
});
