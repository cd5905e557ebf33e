import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { PHONE, startBrowser, textOf } from "../support/browser.ts";
import { inMadeUpLanguage, readPage } from "../support/made-up-language.ts";
import { SHORT_GAME, waitForTurn } from "../support/play.ts";
import { joinAs, playOut, REFUSED } from "../support/room-pages.ts";

const api = await startApi();
const browse = await startBrowser(api.url);
const open = (path) =>
  browse(`/hi/${path}`, { viewport: PHONE, before: inMadeUpLanguage, expected: REFUSED });
const short = await api.variantId({ ...SHORT_GAME, name: "1" });

const PAGES = readdirSync("dist/site/hi", { recursive: true })
  .filter((file) => file.endsWith("index.html"))
  .map((file) => file.replaceAll("\\", "/").replace("index.html", ""));

/** What Hindi writes in Latin letters too. */
const NAMES = [
  /Yılan Merdiven|yilan-merdiven|classic|chutes.and.ladders/gi,
  /\b(SVG|PNG|CSV|JSON|API|QR|id|Excel|PostgreSQL|Safari|iPad|iPhone|localhost)\b/g,
  /\S*127\.0\.0\.1\S*/g,
  // A room's code.
  /\b[A-Z\d]{3,4}[ -]?[A-Z\d]{3,4}\b/g,
];

/** A raw key is in Latin letters too. */
async function expectMadeUp(page) {
  const { words, overflow, cut } = await page.evaluate(readPage);
  expect(words).toContain("αα");
  const ours = NAMES.reduce((text, name) => text.replace(name, ""), words);
  const english = ours.match(/.*[a-z]{2}.*/gi) ?? [];
  expect({ english, overflow, cut }, page.url()).toEqual({ english: [], overflow: 0, cut: [] });
}

test("every translated page is walked", () => {
  expect(PAGES).toEqual(expect.arrayContaining(["", "rules/", "boards/classic/", "wall/"]));
});

test.each(PAGES)("/%s has no English, and fits a phone with longer words", async (path) => {
  const page = await open(path);
  await page.waitForLoadState("networkidle");
  await expectMadeUp(page);
});

test("so does a whole game", async () => {
  const page = await open(`play/?variant=${short}`);
  while (await waitForTurn(page)) {
    await expectMadeUp(page);
    await page.locator("#roll").press("Enter");
  }
  await expectMadeUp(page);
});

test("and a room, its wall and its results", async () => {
  const room = await api.newRoom();
  await room.ask("PATCH", "", { name: "1" });
  const pupil = await open(`join/#${room.code}`);
  await joinAs(pupil, "2");
  const [game] = await room.deal({ variant: short });
  await playOut({ 2: pupil }, game);
  await pupil.locator("#ending").waitFor();
  await expectMadeUp(pupil);
  for (const name of ["room", "wall", "results"]) {
    const page = await open(`${name}/#${room.id}&host=${room.host}`);
    await page
      .locator("astro-island table, astro-island .tables")
      .first()
      .waitFor({ state: "attached" });
    await expectMadeUp(page);
  }
});

test("and a refused board, on screen and on paper", async () => {
  const page = await open("designer/");
  await page.locator("#size").fill("1");
  await page.locator("#size").blur();
  await textOf(page.locator("#trouble")).toContain("αα");
  await expectMadeUp(page);
  await page.emulateMedia({ media: "print" });
  await textOf(page.locator(".printed")).toContain("αα");
  await expectMadeUp(page);
});

test("and a board that is read from text", async () => {
  const page = await open("designer/");
  await page.locator("#import summary").click();
  await page.locator("#import textarea").fill("3 -> 22\n30 -> 8\n\nसमय 5 9");
  await page.locator("#import button").first().click();
  await page.locator("#import-review svg").first().waitFor();
  await expectMadeUp(page);
});

test("and the odds, simulated and compared", async () => {
  const page = await open(`odds/?variant=classic&versus=${short}`);
  await page.locator("#comparison table").first().waitFor();
  await page.locator("#simulate").click();
  await page.locator('a[href*="simulation.csv"]').first().waitFor();
  await expectMadeUp(page);
});
