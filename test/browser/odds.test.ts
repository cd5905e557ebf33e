import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, closeOnceLoaded, startBrowser, textOf } from "../support/browser.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";

const api = await startApi({ SIMULATION_MAX_ROLLS: "5000000000" });
const open = await startBrowser(api.url);

const row = (page, name) => textOf(page.getByRole("row", { name }).first());

test("the figures are in the page, for a browser without JavaScript", async () => {
  const page = await open("/odds/", { javaScriptEnabled: false });
  await row(page, "Rounds, on average").toMatch(/27\.21\s+27\.\d\d/);
  await textOf(page.locator("#shortest")).toContain("7 rolls");
  await row(page, "Turns, on average").toMatch(/39\.58\s+39\.\d\d/);
  await textOf(page.locator("#seats")).toMatch(/50\.79%.*34\.28%.*25\.98%.*24\.04%/s);
  expect(await page.locator(".chart .curve").first().getAttribute("d")).toMatch(/^M0,100L/);
});

test("it follows the variant and the number of players, and shows this server's games", async () => {
  await (await api.newGame({ variant: "classic" })).finish();
  const page = await open("/odds/");
  await textOf(page.locator("#realGames")).toContain("No game");
  await page.getByLabel(/^Board/).selectOption("classic");
  await textOf(page.locator("#realGames")).toContain("1 game finished here");
  await page.getByLabel(/^Players/).selectOption("5");
  const { solo, race } = await api.read("/v1/variants/classic/odds?players=5");
  await row(page, "Fifth").toContain(`${(race.winProbability[4] * 100).toFixed(2)}%`);
  await row(page, "Turns, on average").toContain(solo.turns.mean.toFixed(2));
  await textOf(page.locator("#ranking")).toContain("Snake 87 → 24");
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
    if (!(document.querySelector("progress")?.value > 0)) return false;
    document.querySelector("#simulate").click();
    return true;
  });
  await news.toBe("Stopped.");

  await page.getByLabel(/^Players/).selectOption("8");
  await row(page, "Eighth").toContain("%");
  await buttonIn(page, "Simulate").click();
  await news.toContain("Choose fewer games");
});

test("with the API down it says so, keeps its figures, and recovers", async () => {
  const first = await startApi();
  const openThere = await startBrowser(first.url);
  const page = await openThere("/odds/", { expected: /Failed to load resource/ });
  await textOf(page.locator("#realGames")).toContain("No game");
  await closeOnceLoaded(first, page);
  await page.getByLabel(/^Board/).selectOption("classic");
  await textOf(page.getByRole("alert").first()).toContain("cannot be reached");
  await textOf(page.locator("#summary")).toMatch(/Yılan Merdiven.*39\.6/s);

  await startApi({ PORT: new URL(first.url).port });
  await buttonIn(page, "Try again").click();
  await textOf(page.locator("#summary")).toContain("Classic");
  await textOf(page.getByRole("alert").first()).toBe("");
});

test("the address keeps the board and the players, and the page answers what a designer asks", async () => {
  const page = await open("/odds/?variant=chutes-and-ladders", { expected: /status of 422/ });
  await textOf(page.locator("#ranking tbody tr").first()).toMatch(/Ladder 80 → 100.*saves 19\.8/);
  await page.getByLabel(/^Players/).selectOption("4");
  await page.reload();
  await textOf(page.locator("#summary")).toContain("Chutes and Ladders with 4 players");

  await page.getByLabel("Each pawn's square").fill("84 and 6");
  await buttonIn(page, "Work it out").click();
  await textOf(page.locator("#position")).toMatch(/84\s+76\.0%.*6\s+24\.0%/s);
  await page.getByLabel("Each pawn's square").fill("80, 6");
  await buttonIn(page, "Work it out").click();
  await textOf(page.locator("#position")).toContain("No turn can begin on 80");

  const links = await page
    .getByRole("link", { name: "as CSV" })
    .evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toHaveLength(9);
  for (const link of links)
    expect((await fetch(link)).headers.get("content-type")).toContain("text/csv");
});

test("with captures it says what is simulated, and a simulation that hangs says that it is waiting", async () => {
  const page = await open(
    `/odds/?variant=${await api.variantId({ board: { size: 30 }, rules: { capture: "restart" } })}&players=3`,
  );
  await textOf(page.locator("#summary")).toContain("whole game are simulated");
  await page.route("**/simulation?*", () => {});
  await buttonIn(page, "Simulate").click();
  await textOf(page.locator("#report")).toContain("Waiting for the server");
});
