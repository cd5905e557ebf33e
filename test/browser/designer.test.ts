import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
import { gameOn, playToEnd, statusOf } from "../support/play.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const REFUSAL = { expected: /status of 422/ };

const square = (page, number) => page.locator(`[data-square="${number}"]`);
const meanTurnsIn = (page) => textOf(page.locator("#odds strong").nth(2));

async function set(page, label, value) {
  await page.getByLabel(label, { exact: true }).and(page.locator("input")).fill(value);
  await page.keyboard.press("Tab");
}

async function emptyBoard(options) {
  const page = await open("/designer/", options);
  await meanTurnsIn(page).toBe("39.6");
  for (const panel of ["Start again", "as a table", "Paste or upload"])
    await page.locator("summary", { hasText: panel }).click();
  await buttonIn(page, "Remove every snake and ladder").click();
  return page;
}

test("a board is designed by pointer, keyboard and table, then saved, shared and played", async () => {
  const page = await emptyBoard();
  await set(page, "Name", "Garden");
  await set(page, "Squares", "20");
  await page.getByLabel("Too big a roll").selectOption("win");
  for (const number of [2, 9, 4, 12, 4]) await square(page, number).click();
  await textOf(statusOf(page)).toBe("Removed the ladder from 4 to 12.");
  for (const key of ["ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await textOf(statusOf(page)).toBe("Added a snake from 14 to 6.");
  await set(page, "From", "18");
  await set(page, "To", "1");
  await buttonIn(page, "Add").click();
  await set(page, "Jump 3, to", "0");

  const expected = {
    name: "Garden",
    board: {
      size: 20,
      columns: 5,
      ladders: [{ from: 2, to: 9 }],
      snakes: [
        { from: 14, to: 6 },
        { from: 18, to: 0 },
      ],
    },
    rules: { overshoot: "win", bonusRoll: "highest", thirdBonus: "undo-turn" },
  };
  const meanTurns = (await api.post("/v1/odds", expected)).body.solo.turns.mean.toFixed(1);
  await meanTurnsIn(page).toBe(meanTurns);

  await buttonIn(page, "Save").click();
  const shared = await open(await page.getByLabel("Saved.").inputValue());
  await meanTurnsIn(shared).toBe(meanTurns);
  await buttonIn(shared, "Play it").click();
  await shared.waitForURL(/\/play\//);
  const game = await gameOn(shared, api);
  await playToEnd(shared);
  await textOf(statusOf(shared)).toContain("wins!");
  expect(await api.read(`/v1/variants/${(await game.state()).variant}`)).toMatchObject(expected);
});

test("a refusal appears at the square at fault, and undo takes it back", async () => {
  const page = await emptyBoard(REFUSAL);
  await page.locator("#overshoot").selectOption("stay");
  await page.locator("#diceCount").selectOption("2");
  await textOf(page.locator("#callout")).toMatch(/never finish from square 99.*“Too big a roll”/);
  expect(await page.locator(".at-fault").getAttribute("aria-label")).toBe("Square 99, at fault");
  const [callout, cell] = [page.locator("#callout p"), square(page, 99)];
  const [calloutBox, cellBox] = [await callout.boundingBox(), await cell.boundingBox()];
  expect(Math.abs(calloutBox.y - cellBox.y - cellBox.height)).toBeLessThan(10);
  expect(await seriousFindings(page)).toEqual([]);

  await buttonIn(page, "Undo").click();
  await textOf(page.locator("#callout")).toBe("");
});

test("a board that is made smaller offers to drop what no longer fits, and keeps its size for a paste", async () => {
  const page = await open("/designer/", REFUSAL);
  await meanTurnsIn(page).toBe("39.6");
  await set(page, "Squares", "30");
  await textOf(page.locator("#trouble")).toBe("15 jumps do not fit on 30 squares.");
  await square(page, 17).click();
  await textOf(page.locator("#trouble")).toBe("14 jumps do not fit on 30 squares.");
  await buttonIn(page, "Remove what does not fit").click();
  await meanTurnsIn(page).toMatch(/\d/);

  await page.getByText("Paste or upload").click();
  for (const [text, size] of [
    ["3 to 12", 30],
    ["size: 40\n3 to 12", 40],
  ]) {
    await page.getByLabel("Text, in").fill(text);
    await buttonIn(page, "Read the text").click();
    await textOf(page.locator("#import-news")).toContain(`on ${size} squares`);
  }
});

test("a refusal marks the row or the field at fault", async () => {
  const page = await emptyBoard(REFUSAL);
  for (const number of [2, 9, 30, 5]) await square(page, number).click();
  await set(page, "Jump 2, from", "2");
  await set(page, "To enter, roll", "1 or 9");
  await textOf(page.locator("#trouble")).toMatch(/Two jumps start on square 2.*cannot make 9/s);
  const marked = await page
    .locator("[aria-invalid=true]")
    .evaluateAll((fields) => fields.map((field) => field.ariaLabel ?? field.id));
  expect(marked).toEqual(["entry", "Jump 2, from", "Jump 2, to"]);
});

test("a board is pasted or uploaded, and survives a reload", async () => {
  const page = await emptyBoard(REFUSAL);
  await page.getByLabel("Text, in").fill("ladder 3 to 22\nsnake 5 to 25");
  await buttonIn(page, "Read the text").click();
  await textOf(page.locator("#import-trouble")).toMatch(/line 2/i);

  const buffer = Buffer.from(
    "\ufeffTür\tStart\tEnd\r\nMerdiven\t3\t22\r\nYılan\t25\t5\r\n",
    "utf16le",
  );
  await page.getByLabel("Or a file").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await textOf(page.locator("#import-news")).toBe("Read 1 ladder and 1 snake on 100 squares.");
  await page.reload();
  await buttonIn(page, "Square 25, snake to 5").waitFor();
  await buttonIn(page, "Undo").click();
  await buttonIn(page, "Square 25").waitFor();
});

test.each([
  ["the usual board", "A4", "yilan-merdiven"],
  ["a board turned sideways", "Letter", "yilan-merdiven", true],
  ["a tall board", "Letter", { board: { size: 200, columns: 4 }, rules: {} }],
  [
    "every house rule",
    "Letter",
    {
      board: {},
      rules: { entry: [1, 6], bonusRoll: "highest", thirdBonus: "undo-turn", chainJumps: true },
    },
  ],
])("%s prints on one %s page", async (_, format, variant, landscape = false) => {
  const page = await open(`/designer/?variant=${await api.variantId(variant)}`);
  await meanTurnsIn(page).toMatch(/\d/);
  const pdf = (await page.pdf({ format, landscape })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});
