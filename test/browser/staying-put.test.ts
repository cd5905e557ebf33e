import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, startBrowser, textOf } from "../support/browser.ts";
import { cutOffChoices } from "../support/legibility.ts";
import { dieOf, SHORT_GAME, statusOf, waitForTurn } from "../support/play.ts";
import { REFUSED } from "../support/room-pages.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const focusOf = (page) => expect.poll(() => page.evaluate(() => document.activeElement.id));

test("with real dice, a reload focuses the dice, a quick double counts, and the win keeps the focus", async () => {
  const variant = await api.variantId({
    board: { size: 12 },
    rules: { diceCount: 2, overshoot: "win" },
  });
  const page = await open(`/play/?variant=${variant}`, { realTime: true, reducedMotion: "reduce" });
  await page.getByText("Change the board, the dice or the quiz").click();
  await page.getByLabel("Real dice, with no computer players").click();
  await buttonIn(page, "2").dblclick();
  await textOf(statusOf(page)).toContain("Red rolled 2 + 2");
  await page.reload();
  await focusOf(page).toBe("faces");
  await buttonIn(page, "6").dblclick();
  await buttonIn(page, "Yes, finish").click();
  await focusOf(page).toBe("ending");
});

test("on a desktop, a new game brings the die into view", async () => {
  const page = await open("/play/", { viewport: { width: 1280, height: 600 } });
  await page.getByText("Change the board, the dice or the quiz").click();
  await page.getByRole("combobox", { name: "Board" }).selectOption("classic");
  await waitForTurn(page);
  await expect.poll(async () => (await dieOf(page).boundingBox()).y).toBeGreaterThanOrEqual(0);
});

test("what is typed, and the table that is watched, outlive a change of language", async () => {
  const toGerman = async (page) => {
    await page.locator(".language-picker select").first().selectOption("de");
    await page.waitForURL(/\/de\//);
  };
  const join = await open("/join/");
  await join.getByLabel("Code").fill("ABCD");
  await join.getByLabel("Name").fill("Half a na");
  await toGerman(join);
  expect([
    await join.getByLabel("Code").inputValue(),
    await join.getByLabel("Name").inputValue(),
  ]).toEqual(["ABCD", "Half a na"]);

  const designer = await open("/designer/");
  await designer.locator("#import summary").click();
  await designer.locator("#import textarea").fill("3 -> 22");
  await toGerman(designer);
  expect(await designer.locator("#import textarea").inputValue()).toBe("3 -> 22");
  await textOf(designer.locator("#import a")).toContain("(auf Englisch)");

  const room = await api.newRoom(2);
  await room.deal({ variant: await api.variantId(SHORT_GAME) });
  const host = await open(`/room/#${room.id}&host=${room.host}`, { viewport: PHONE });
  await buttonIn(host, "Watch Table 1").click();
  await toGerman(host);
  await textOf(host.locator(".table-label")).toBe("Tisch 1");
  await host.locator(".row > .grow").last().click();
  await host.locator("#code").waitFor();
  expect(await host.evaluate(cutOffChoices)).toEqual([]);
});

test("a missing page is in the language of its address, or else of the browser", async () => {
  for (const [path, locale] of [
    ["/tr/nowhere/", "en-GB"],
    ["/nowhere/", "tr-TR"],
  ]) {
    const page = await open(path, { locale, expected: REFUSED });
    await textOf(page.locator("h1")).toBe("Sayfa bulunamadı");
  }
});

test("the odds page names a wrong pace, recovers from an outage, and opens a comparison on its charts", async () => {
  let isDown = true;
  const before = (page) =>
    page.route("**/occupancy*", (route) => (isDown ? route.abort() : route.continue()));
  const page = await open("/odds/?versus=classic&rule.overshoot=win", {
    viewport: PHONE,
    before,
    expected: REFUSED,
  });
  await page.getByText("The server cannot be reached").waitFor();
  isDown = false;
  await page.locator("#whereabouts").waitFor();
  await page.reload();
  const chart = page.locator("#comparison .chart").first();
  await expect.poll(async () => (await chart.boundingBox()).y).toBeLessThan(PHONE.height);
  await page.getByLabel("Seconds a turn").fill("");
  await page.getByLabel("Seconds a turn").pressSequentially("700");
  await page.getByText("Give a whole number from 1 to 600.").waitFor();
  await textOf(page.locator("#summary")).toContain("20 s");
});
