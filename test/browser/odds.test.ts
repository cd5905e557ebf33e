import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, closeOnceLoaded, startBrowser, textOf } from "../support/browser.ts";
import { LONG_BOARD } from "../support/client.ts";

const api = await startApi({ SIMULATION_MAX_ROLLS: "5000000000" });
const open = await startBrowser(api.url);

const row = (page, name) => textOf(page.getByRole("row", { name }).first());

test("the figures are in the page, for a browser without JavaScript", async () => {
  const page = await open("/odds/", { javaScriptEnabled: false });
  await row(page, "Turns, on average").toMatch(/39\.58\s+39\.\d\d/);
  await textOf(page.locator("#seats")).toMatch(/50\.79%.*34\.28%.*25\.98%.*24\.04%/s);
  expect(await page.locator(".chart .curve").getAttribute("d")).toMatch(/^M0,100L/);
});

test("it follows the variant and the number of players, and shows this server's games", async () => {
  await (await api.newGame({ variant: "classic" })).finish();
  const page = await open("/odds/");
  await page.locator("#variant").selectOption("classic");
  await textOf(page.locator("#realGames")).toContain("1 game finished here");
  await page.locator("#players").selectOption("5");
  const { solo, race } = await api.read("/v1/variants/classic/odds?players=5");
  await row(page, "Fifth").toContain(`${(race.winProbability[4] * 100).toFixed(2)}%`);
  await row(page, "Turns, on average").toContain(solo.turns.mean.toFixed(2));
  await textOf(page.locator("#weightiestJumps")).toContain("Snake 87 → 24");
});

test("a simulation shows its progress, can be stopped, and says why it was refused", async () => {
  const variant = await api.variantId(LONG_BOARD);
  const page = await open(`/odds/?variant=${variant}`, { expected: /status of 422/ });
  const news = textOf(page.getByRole("status"));
  await buttonIn(page, "Simulate").click();
  await news.toContain("Simulated 1,000 games");
  await textOf(page.locator("#length")).toContain("Simulated: 1,000 games");

  await page.getByLabel("Run your own").selectOption("2000000");
  await buttonIn(page, "Simulate").click();
  await page.waitForFunction(() => {
    if (!(document.querySelector("progress").value > 0)) return false;
    document.querySelector("#simulate").click();
    return true;
  });
  await news.toBe("Stopped.");

  await page.locator("#players").selectOption("8");
  await row(page, "Eighth").toContain("%");
  await buttonIn(page, "Simulate").click();
  await news.toContain("Ask for at most");
});

test("with the API down it says so, keeps its figures, and recovers", async () => {
  const first = await startApi();
  const openThere = await startBrowser(first.url);
  const page = await openThere("/odds/", { expected: /Failed to load resource/ });
  await textOf(page.locator("#realGames")).toContain("No game");
  await closeOnceLoaded(first, page);
  await page.locator("#variant").selectOption("classic");
  await textOf(page.getByRole("alert")).toContain("The API cannot be reached.");
  await textOf(page.locator("#summary")).toMatch(/Yılan Merdiven.*39\.6/s);

  await startApi({ PORT: new URL(first.url).port });
  await buttonIn(page, "Try again").click();
  await textOf(page.locator("#summary")).toContain("Classic");
  await textOf(page.locator("#trouble")).toBe("");
});
