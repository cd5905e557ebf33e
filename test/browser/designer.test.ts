import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, byKeyboard, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
import { gameOn, playToEnd, statusOf } from "../support/play.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const REFUSAL = { expected: /status of 422/ };

const square = (page, number) => page.locator(`[data-square="${number}"]`);
const meanTurnsIn = (page) => textOf(page.locator("#odds strong").nth(3));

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
  await set(page, "Board size", "20");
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
  await shared.getByRole("link", { name: "Change it" }).click();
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
  await page.getByLabel("Too big a roll").selectOption("stay");
  await page.getByLabel(/^Dice/).selectOption("2");
  await textOf(page.locator("#trouble")).toMatch(/never finish from square 99.*“Too big a roll”/);
  expect(await page.locator(".at-fault").getAttribute("aria-label")).toBe("Square 99, at fault");
  const [words, board] = [
    await page.locator("#trouble").boundingBox(),
    await page.locator(".canvas").boundingBox(),
  ];
  expect(words.y).toBeGreaterThanOrEqual(board.y + board.height);
  expect(await seriousFindings(page)).toEqual([]);

  await buttonIn(page, "Undo").click();
  await textOf(page.locator("#trouble")).toBe("");
});

test("a board that is made smaller offers to drop what no longer fits, and keeps its size for a paste", async () => {
  const page = await open("/designer/", REFUSAL);
  await meanTurnsIn(page).toBe("39.6");
  await set(page, "Board size", "30");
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
    await buttonIn(page, "Keep mine").click();
  }
});

test("a refusal marks the row or the field at fault", async () => {
  const page = await emptyBoard(REFUSAL);
  for (const number of [2, 9, 30, 5]) await square(page, number).click();
  await set(page, "Jump 2, from", "2");
  await set(page, "To enter, roll", "1 or 9");
  await textOf(page.locator("#trouble")).toMatch(/Two jumps start on square 2.*cannot make every/s);
  const marked = await page
    .locator("[aria-invalid=true]")
    .evaluateAll((fields) => fields.map((field) => field.ariaLabel ?? field.id));
  expect(marked).toEqual(["entry", "Jump 2, from", "Jump 2, to"]);
});

test("a paste is shown, with what was passed over, before it replaces the board", async () => {
  const page = await emptyBoard(REFUSAL);
  const paste = async (text) => {
    await page.getByLabel("Text, in").fill(text);
    await buttonIn(page, "Read the text").click();
  };
  const alert = page.locator("#import [role=alert]");
  await paste("size: 30\nladder 3 to 32");
  await textOf(alert).toMatch(/^Line 2: .*\b30\b/);
  await textOf(alert).not.toContain("100");

  await set(page, "Board size", "30");
  await set(page, "Columns", "5");
  await paste("3 to 62");
  await textOf(alert).toMatch(/^Line 1: .*size: 62/);

  await paste("For 2-4 players <b>\n3 to 26");
  await textOf(page.locator("#import-news")).toContain("on 30 squares, in 5 columns");
  await textOf(page.locator("#import-news")).toContain("the board keeps its own");
  await textOf(page.getByLabel("Passed over")).toContain("Line 1: For 2-4 players <b>");
  expect(await seriousFindings(page)).toEqual([]);
  await buttonIn(page, "Keep mine").click();
  await buttonIn(page, "Square 3").waitFor();

  await buttonIn(page, "Read the text").click();
  await buttonIn(page, "Use this board").click();
  await buttonIn(page, "Square 3, ladder to 26").waitFor();
  expect(await page.getByLabel("Columns").inputValue()).toBe("5");
});

test("one tap drops a doubtful jump or adds an unused pair, and a board's own JSON keeps its name and rules", async () => {
  const page = await emptyBoard();
  await page.getByLabel("Text, in").fill("Ladder 4 -> 14\nVersion 5 -> 6\nPage 40 of 20");
  await page.setViewportSize({ width: 360, height: 480 });
  await buttonIn(page, "Read the text").click();
  await page.locator("#import-title").waitFor();
  expect(await page.locator("#import-review").evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await buttonIn(page, "Not sure: drop 5 → 6").click();
  await buttonIn(page, "Add 40 → 20").click();
  await buttonIn(page, "Add 5 → 6").waitFor();
  await buttonIn(page, "Use this board").click();
  await buttonIn(page, "Square 40, snake to 20").waitFor();
  await buttonIn(page, "Square 5").waitFor();

  const own = {
    name: "Year 2",
    board: { size: 30, ladders: [{ from: 3, to: 9 }] },
    rules: { entry: [1, 6] },
  };
  await page.getByLabel("Text, in").fill(JSON.stringify(own));
  await buttonIn(page, "Read the text").click();
  await buttonIn(page, "Use this board").click();
  await buttonIn(page, "Square 3, ladder to 9").waitFor();
  expect(await page.getByLabel("To enter, roll").inputValue()).toBe("1, 6");
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Year 2");
});

test("a board is pasted or uploaded, and survives a reload", async () => {
  const page = await emptyBoard(REFUSAL);
  await page.getByLabel("Text, in").fill("ladder 3 to 22\nsnake 5 to 25");
  await buttonIn(page, "Read the text").click();
  await textOf(page.locator("#import [role=alert]")).toMatch(/line 2/i);

  const buffer = Buffer.from(
    "\ufeffTür\tStart\tEnd\r\nMerdiven\t3\t22\r\nYılan\t25\t5\r\n",
    "utf16le",
  );
  await page.getByLabel("Or a file").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await textOf(page.locator("#import-news")).toContain("Read 1 ladder and 1 snake on 100 squares");
  await buttonIn(page, "Use this board").click();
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
      board: {
        squares: Array.from({ length: 5 }, (_, index) => ({
          square: index + 2,
          text: "Name a thing. ".repeat(5),
          effect: index === 4 ? "miss-turn" : undefined,
        })),
      },
      rules: {
        capture: "restart",
        weights: [1, 2, 3, 3, 2, 1],
        entry: [1, 6],
        bonusRoll: "highest",
        thirdBonus: "undo-turn",
        chainJumps: true,
      },
    },
  ],
])("%s prints on one %s page", async (_, format, variant, landscape = false) => {
  const page = await open(`/designer/?variant=${await api.variantId(variant)}`);
  await meanTurnsIn(page).toMatch(/\d/);
  const pdf = (await page.pdf({ format, landscape })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("a teacher gets ten minutes for four children, with sums, on one page for the photocopier", async () => {
  const page = await open("/designer/", { colorScheme: "dark", ...REFUSAL });
  await set(page, "Squares", "30");
  await page.getByLabel("Players").selectOption("4");
  await set(page, "Minutes", "10");
  const picture = () => page.locator(".canvas desc").textContent();
  await byKeyboard(buttonIn(page, "Make me a board"));
  await buttonIn(page, "Another").waitFor();
  const first = await picture();
  await buttonIn(page, "Another").click();
  await expect.poll(picture).not.toBe(first);
  await textOf(page.locator("#odds")).toMatch(
    /^(10|9\.[789])\s+minutes for 4 players, at 20 seconds a turn/,
  );

  await page.getByText("Text on many squares").click();
  await page
    .getByLabel("A list")
    .fill(Array.from({ length: 30 }, (_, index) => `${index} + 2`).join("\n"));
  await buttonIn(page, "Fill the squares").click();
  await buttonIn(page, "Text and effects").click();
  await square(page, 1).click();
  await page.keyboard.type(" = ?\n = !");
  await page.getByLabel("Outline").check();
  await expect
    .poll(picture)
    .toMatch(/30 squares.*says: 0 \+ 2 = \?.*says: 1 \+ 2 = !.*Square 30 says: 29 \+ 2/);
  expect(await seriousFindings(page)).toEqual([]);
  expect(pagesIn(await page.pdf({ format: "A4", printBackground: true }))).toBe(1);

  for (const [format, start] of Object.entries({
    PNG: /^.PNG/,
    SVG: /^<svg.*29 \+ 2/,
    JSON: /"text": "29 \+ 2"/,
  })) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      buttonIn(page, `Download ${format}`).click(),
    ]);
    expect(readFileSync(await file.path(), "latin1")).toMatch(start);
  }
  await page.emulateMedia({ media: "print" });
  const colours = () => [
    getComputedStyle(document.body).backgroundColor,
    getComputedStyle(document.querySelector(".printed li")).color,
  ];
  expect(await page.evaluate(colours)).toEqual(["rgb(255, 255, 255)", "rgb(0, 0, 0)"]);
});

test("the printed rules say whether jumps chain, and have no entry roll beside a start on 1", async () => {
  const board = { ladders: [{ from: 2, to: 20 }], snakes: [{ from: 20, to: 9 }] };
  const page = await open(
    `/designer/?variant=${await api.variantId({ board, rules: { start: 1, entry: [6] } })}`,
  );
  const rules = () => page.locator(".printed ul").textContent();
  await expect.poll(rules).toMatch(/Start on square 1.*do not follow it/);
  expect(await rules()).not.toContain("must roll");
});

test("the six snakes that bar the way are marked, and printing is asked about", async () => {
  const page = await emptyBoard(REFUSAL);
  await set(page, "Board size", "30");
  for (const head of [23, 24, 25, 26, 27, 28])
    for (const number of [head, 3]) await square(page, number).click();
  await textOf(page.locator("#trouble")).toContain(
    "Nobody can get past the snakes on squares 23 to 28",
  );
  expect(
    await page
      .locator(".at-fault")
      .evaluateAll((marked) => marked.map(({ dataset }) => Number(dataset.square))),
  ).toEqual([23, 24, 25, 26, 27, 28]);
  await buttonIn(page, "Print").click();
  await textOf(page.getByRole("dialog").and(page.locator(".confirm"))).toContain(
    "cannot be played",
  );
});

test("a name being typed survives a reload, and what is saved is what is on screen", async () => {
  const page = await open("/designer/");
  await page.getByLabel("Name", { exact: true }).fill("Half typ");
  await page.reload();
  await page.getByLabel("To enter").fill("one and six");
  await buttonIn(page, "Save").click();
  await textOf(page.locator("#saved")).toContain("Not saved. “To enter, roll” takes whole numbers");
  await expect.poll(() => page.getByLabel("To enter").getAttribute("aria-invalid")).toBe("true");
  await page.getByLabel("To enter").fill("1 and 6");
  await buttonIn(page, "Save").click();
  const id = (await page.getByLabel("Saved.").inputValue()).split("/").at(-2);
  expect(await api.read(`/v1/variants/${id}`)).toMatchObject({
    name: "Half typ",
    rules: { entry: [1, 6] },
  });
});

test("the first click after a size counts, undo lets go of a chosen square, and redo comes back", async () => {
  const page = await emptyBoard();
  await page.getByLabel("Board size").fill("40");
  await square(page, 5).click();
  await textOf(statusOf(page)).toContain("Where does 5 lead?");
  await buttonIn(page, "Undo").click();
  await expect.poll(() => square(page, 100).count()).toBe(1);
  expect(await page.locator("#squares [aria-pressed=true]").count()).toBe(0);
  await buttonIn(page, "Redo").click();
  await expect.poll(() => square(page, 41).count()).toBe(0);
});

test("a second tab leaves the first one's board alone", async () => {
  const first = await open("/designer/");
  await set(first, "Name", "First");
  const second = await first.context().newPage();
  await second.goto("/designer/");
  await set(second, "Name", "Second");
  await first.close();
  await second.getByText("Start again").click();
  await second.getByRole("button", { name: /Open “First”/ }).click();
  await expect.poll(() => second.getByLabel("Name", { exact: true }).inputValue()).toBe("First");
});

test("an unchanged built-in board is played as itself", async () => {
  const page = await open("/designer/?variant=classic");
  await page.getByLabel("Saved.").waitFor();
  await buttonIn(page, "Play it").click();
  expect((await (await gameOn(page, api)).state()).variant).toBe("classic");
});

test("a link opened in an outage is kept, the trouble goes when that ends, and a slow save says so", async () => {
  const page = await open("/designer/?variant=classic", {
    expected: /Failed to load resource/,
    before: (page) => page.route("**/v1/**", (route) => route.abort()),
  });
  await textOf(page.locator("#trouble")).toContain("cannot be reached");
  expect(page.url()).toContain("?variant=classic");
  await page.unroute("**/v1/**");
  await meanTurnsIn(page).toBe(
    (await api.read("/v1/variants/classic/odds")).solo.turns.mean.toFixed(1),
  );
  expect(await page.locator("main").innerText()).not.toContain("cannot be reached");

  await page.route("**/v1/variants", () => {});
  await set(page, "Name", "Slow");
  await buttonIn(page, "Save").click();
  await textOf(page.locator("#saved")).toBe("Saving…");
});

test("too much text is refused in the page's own words", async () => {
  const page = await emptyBoard({ expected: /status of 413/ });
  const buffer = Buffer.from("3 to 12\n".repeat(9000));
  await page
    .getByLabel("Or a file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await textOf(page.locator("#import [role=alert]")).toContain("too long to be a board");
});
