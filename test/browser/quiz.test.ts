import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import {
  buttonIn,
  byKeyboard,
  PHONE,
  seriousFindings,
  startBrowser,
  textOf,
} from "../support/browser.ts";
import { QUIZ_BOARD, quizId } from "../support/quizzes.ts";
import { joinAs, REFUSED } from "../support/room-pages.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const variant = await api.variantId(QUIZ_BOARD);

const WORKBOOK = {
  name: "Year 4.xlsx",
  mimeType: "",
  buffer: readFileSync("test/fixtures/quiz.xlsx"),
};
const rowsIn = (page) => page.locator("#questions .written").allInnerTexts();
const readyDie = (page) => page.locator('#roll[aria-disabled="false"]');
const goOn = (page) => page.locator('#marked button[aria-disabled="false"]');

async function saved(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), buttonIn(page, button).click()]);
  return readFileSync(await file.path());
}

test("a quiz is made, changed, kept through a reload, printed, and read back from its sheet", async () => {
  const page = await open("/quiz/", { viewport: PHONE });
  await page.getByLabel("Paste your").fill("Question;Answer\n<b>Paris</b> is in;France\nDraw it;");
  await buttonIn(page, "Read the text").click();
  await textOf(page.locator("#passed-over")).toContain("Row 3: Draw it;");
  await page.getByText("Make sums").click();
  await page.getByLabel("Kind of sum").selectOption("multiply");
  await page.getByLabel("How many").fill("3");
  await buttonIn(page, "Add the sums").click();

  await byKeyboard(buttonIn(page, "Change: <b>Paris</b> is in"));
  await page.getByLabel("Wrong choices").fill("Spain\nFrance");
  await buttonIn(page, "Done").click();
  await textOf(page.locator("#questions [role=alert]")).toContain("both right and wrong");
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByLabel("Wrong choices").fill("Spain");
  await buttonIn(page, "Done").click();
  await page.getByRole("button", { name: "Delete:" }).last().click();
  await page.reload();
  await expect.poll(() => rowsIn(page)).toHaveLength(3);
  const rows = await rowsIn(page);
  expect(rows[0]).toBe("<b>Paris</b> is in\nAnswer: France\nWrong answer: Spain");

  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  const buffer = await saved(page, "Download as a sheet");
  await buttonIn(page, "New quiz").click();
  await buttonIn(page, "Throw them away").click();
  await expect.poll(() => rowsIn(page)).toEqual([]);
  await page.getByLabel("Or a file").setInputFiles({ name: "Mixed.csv", mimeType: "", buffer });
  await expect.poll(() => rowsIn(page)).toEqual(rows);

  await buttonIn(page, "Save").click();
  const colleague = await open(await page.getByLabel("This link shows the answers").inputValue());
  await expect.poll(() => rowsIn(colleague)).toEqual(rows);
  await textOf(colleague.locator("#my-quizzes")).toContain("Mixed");
  await expect.poll(() => colleague.url()).not.toContain("#");
});

async function playWith(questions, options) {
  const address = `/play/?variant=${variant}`;
  const page = await open(address, { viewport: PHONE, hasTouch: true, ...options });
  await readyDie(page).waitFor();
  await page.goto(`/quiz/#${await quizId(api, questions)}`);
  await buttonIn(page, "Play on this device").click();
  await readyDie(page).waitFor();
  return page;
}

test("a number is answered on the page's own pad, with the board in view above a keyboard", async () => {
  const page = await playWith([{ text: "3 − 5", answers: ["-2"], explanation: "Count back." }]);
  await textOf(page.locator(".estimate")).toMatch(/A table of 2 takes about \d+ minutes?, with/);
  await readyDie(page).tap();
  await textOf(page.locator("#announcements")).toContain("Your question, Red: 3 − 5");
  await page.reload();
  await textOf(page.locator("#wording")).toBe("3 − 5");
  expect(await seriousFindings(page)).toEqual([]);

  await page.setViewportSize({ width: PHONE.width, height: 460 });
  const isInView = (selector) =>
    page.locator(selector).evaluate((part) => {
      const { top, bottom } = part.getBoundingClientRect();
      return top >= -1 && bottom <= innerHeight + 1;
    });
  await expect.poll(() => Promise.all([".stage", "#asked"].map(isInView))).toEqual([true, true]);

  for (const key of ["7", "Rub out", "2", "Minus", "Answer"]) await buttonIn(page, key).tap();
  await textOf(page.locator("#marked")).toMatch(/^Right!\s+3 − 5\s+The answer: -2\s+Count back/);
  expect(await seriousFindings(page)).toEqual([]);
  await byKeyboard(goOn(page));
  await textOf(page.locator("#log")).toContain("answered right");
});

test("a double tap answers once, and does not dismiss the verdict", async () => {
  const question = { text: "Even?", answers: ["8"], wrong: ["3", "5"] };
  const page = await playWith([question], { realTime: true, reducedMotion: "reduce" });
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/answers") && sent.push(request));
  await readyDie(page).dblclick({ delay: 60 });
  await page.locator("#asked").waitFor();
  expect(sent).toEqual([]);
  await page.locator(".choices").getByText("3").dblclick({ delay: 60 });
  await goOn(page).waitFor();
  await textOf(page.locator("#outcome")).toBe("Not right.");
  expect(sent).toHaveLength(1);
});

test("the odds page says what knowing the answers is worth", async () => {
  const page = await open("/odds/?variant=classic");
  await textOf(page.locator("#knowing")).toMatch(/snakes\s+70\.1%.*roll\s+67\.9%/s);
});

test("a lesson: a workbook, eight pupils on two tables, a dead tablet, a pause, the report and an erasure", async () => {
  const host = await open("/quiz/");
  await host.getByLabel("Or a file").setInputFiles(WORKBOOK);
  await textOf(host.locator("#sheet")).toContain("Added 30 questions.");
  await buttonIn(host, "Play with a class").click();
  const code = (await host.locator("#code").innerText()).replace(/\s/g, "");
  await host.getByLabel("When to ask").selectOption("rolls");
  await textOf(host.locator(".estimate")).toContain("only after a right answer. A table of 4");
  const pass = await host.evaluate(() => JSON.parse(sessionStorage["snakes-and-ladders.room"]));
  const token = pass.host.token;
  const read = async (path) =>
    (await api.call("GET", `/v1/rooms/${pass.roomId}${path}`, { token })).body;

  const pages = {};
  const tablet = (path) => open(path, { viewport: PHONE, expected: REFUSED });
  for (let number = 1; number <= 8; number++) {
    pages[`Pupil ${number}`] = await tablet(`${number % 2 ? "" : "/tr"}/join/#${code}`);
    await joinAs(pages[`Pupil ${number}`], `Pupil ${number}`);
  }
  await buttonIn(host, "Start a game for 8 players").click();
  await expect.poll(async () => (await read("/games")).games.length).toBe(2);
  const { games } = await read("/games");
  const [[first, neighbour], [other]] = games.map(({ players }) => players.map(({ name }) => name));

  async function answerWrongly(page, typed) {
    const box = page.locator("[name=answer]");
    if (await box.count()) await box.fill(typed).then(() => box.press("Enter"));
    else await page.locator(".choices").getByText("3").click();
    await goOn(page).click();
  }
  await readyDie(pages[other]).click();
  await pages[other].locator("#asked").waitFor();
  await answerWrongly(pages[other], "<i>no</i>");

  await readyDie(pages[first]).click();
  const question = await pages[first].locator("#wording").innerText();
  await textOf(pages[neighbour].locator("#wording")).toBe(question);
  expect(await pages[neighbour].locator("[name=answer]").count()).toBe(0);
  await pages[first].close();

  await buttonIn(host, "Pause").click();
  await buttonIn(host, `Manage ${first}`).click();
  await buttonIn(host, "Give a return code").click();
  const returnCode = (await host.locator("#return-code").innerText()).replace(/\s/g, "");
  await host.keyboard.press("Escape");
  const spare = await tablet(`/join/#back=${returnCode}`);
  await buttonIn(spare, "Come back").click();
  await textOf(spare.locator("#wording")).toBe(question);
  await textOf(spare.locator("#status")).toContain("aused");
  await buttonIn(host, "Play on").click();
  await textOf(spare.locator("#status")).toContain(`Your question, ${first}`);
  await answerWrongly(spare, "unheard of");
  await readyDie(pages[neighbour]).waitFor();

  await host.getByRole("link", { name: "Results and the maths" }).click();
  await textOf(host.locator("#missed")).toContain(question);
  expect(await host.locator("main").innerText()).not.toContain("Pupil");
  await buttonIn(host, "Show each pupil's count").click();
  await textOf(host.locator("#pupils")).toMatch(new RegExp(`${first}\\s+0 of 1`));
  expect(await seriousFindings(host)).toEqual([]);
  expect(String(await saved(host, "Every answer as CSV"))).toContain(first);

  await host.getByRole("link", { name: "Back to the room" }).click();
  await buttonIn(host, `Manage ${first}`).click();
  await buttonIn(host, "Remove and erase the name").click();
  await buttonIn(host, "Remove").click();
  await host.getByRole("button", { name: "Keep" }).click();
  await host.getByRole("link", { name: "Results and the maths" }).click();
  await host.emulateMedia({ media: "print" });
  await textOf(host.locator("#pupils")).toContain(other);
  expect(await host.locator("main").innerText()).not.toMatch(new RegExp(`${first}|unheard`));
});

test("a head start in a game with questions is given no chance from a game without", async () => {
  const page = await open(`/play/#quiz=${await quizId(api)}`);
  await page.getByText("Names, computers").click();
  const menu = page.getByLabel("Head start for Red");
  await menu.selectOption("5");
  await buttonIn(page, "Start a game like this").click();
  await textOf(page.locator("#scores")).toMatch(/Red.*\t5\t\d+%/);
  expect(await page.locator(".players").innerText()).not.toContain("%");
});
