import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
import { SHORT_GAME, squaresOf, statusOf } from "../support/play.ts";

const api = await startApi();
const open = await startBrowser(api.url);

const percent = (chance, digits = 1) => `${(100 * chance).toFixed(digits)}%`;
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });

async function csvFrom(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8")
    .trimEnd()
    .split("\r\n");
}

test("a slider shows where the pawn is after n turns, in figures too", async () => {
  const page = await open("/odds/?variant=classic", { viewport: PHONE });
  await textOf(page.locator("#summary")).toContain("Classic");
  const written = () => page.locator("#whereabouts .board desc").textContent();
  await page.getByRole("slider").fill("1");
  await expect.poll(written).toMatch(/Square 1 says: 17%.*Square 14 says: 17%$/);
  await page.getByRole("slider").fill("30");
  const { chances } = await api.read("/v1/variants/classic/occupancy");
  await textOf(page.locator("#finished")).toContain(percent(chances[30][100]));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test("two boards, or two sets of rules, are compared at an address that can be shared", async () => {
  const page = await open("/odds/?variant=classic");
  await textOf(page.locator("#summary")).toContain("Classic");
  await buttonIn(page, "Compare with another board, or other rules").click();
  await menu(page, "Stopping on another pawn").selectOption("Send it back to the start");
  const plain = (await api.read("/v1/variants/classic/odds")).race.meanRounds;

  const shared = await open(await page.getByLabel("Link to this comparison").inputValue());
  const comparison = shared.locator("#comparison");
  await textOf(comparison).toMatch(
    new RegExp(`Rounds, on average\\s+${plain.toFixed(2)}\\s+38\\.05`),
  );
  expect(await comparison.locator(".curve.dashed").count()).toBe(2);
  expect((await csvFrom(buttonIn(shared, "Both tables as CSV")))[1]).toContain(
    `meanRounds,${plain},38.0502885`,
  );
  expect(await seriousFindings(shared)).toEqual([]);
  await menu(shared, "Compare with").selectOption("yilan-merdiven");
  await textOf(comparison).toMatch(/B: Yılan Merdiven.*27\.21/s);
});

test("a room's results stand beside the exact figures, and say so when there are none", async () => {
  const room = await api.newRoom(12);
  const page = await open(`/results/#${room.id}&host=${room.host}`, { viewport: PHONE });
  await textOf(statusOf(page)).toContain("No game has finished yet");
  const games = await room.deal({ variant: await api.variantId(SHORT_GAME), tableSize: 2 });
  for (const game of games) await game.finish();
  await page.getByText("6 games of 2 players").waitFor();
  const [{ wins, faces, variant }] = (await api.read(`${room.path}/stats`, room.host)).groups;
  const [first] = (await api.read(`/v1/variants/${variant}/odds`)).race.winProbability;
  await textOf(page.locator("[data-of=seats] tbody tr").first()).toMatch(
    new RegExp(`^1st\\s+${wins[0]}( !)?\\s+${(6 * first).toFixed(1)}\\s+1 to [56]`),
  );
  expect(
    (await csvFrom(buttonIn(page.locator("[data-of=faces]"), "This table as CSV")))[6],
  ).toMatch(`6,${faces[5]},`);
  expect(await csvFrom(buttonIn(page, "Finished games as CSV"))).toHaveLength(13);
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test("no figure outlives its board", async () => {
  const page = await open("/odds/");
  await buttonIn(page, "Simulate").click();
  await textOf(statusOf(page)).toContain("The exact figure is 27.2");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/classic/odds?*", (route) => held.then(() => route.continue()));
  await menu(page, "Board").selectOption("classic");
  await textOf(statusOf(page)).toBe("");
  expect(await buttonIn(page, "Simulate").isDisabled()).toBe(true);
  release();
  await buttonIn(page, "Simulate").click();
  const { meanRounds } = (await api.read("/v1/variants/classic/odds")).race;
  await textOf(statusOf(page)).toContain(`The exact figure is ${meanRounds.toFixed(3)}`);
});

test("a board's link says that it has set an unsaved design aside, and keeps it", async () => {
  const page = await open("/designer/");
  await page.getByLabel("Name", { exact: true }).fill("Half done");
  await page.goto("/designer/?variant=classic");
  await textOf(page.locator("#replaced")).toContain("“Half done”, is kept");
  await page.goto("/designer/?variant=chutes-and-ladders");
  await expect
    .poll(() => page.getByLabel("Name", { exact: true }).inputValue())
    .toContain("Chutes");
  expect(await page.locator("#replaced").count()).toBe(0);

  const later = await page.context().newPage();
  await later.goto("/designer/");
  await later.locator("summary", { hasText: "Start again" }).click();
  await later.getByRole("button", { name: "Half done" }).click();
  expect(await later.getByLabel("Name", { exact: true }).inputValue()).toBe("Half done");
});

test("a board made to order asks before it drops special squares, and lasts as long with captures", async () => {
  const board = {
    size: 40,
    squares: [
      { square: 3, effect: "miss-turn" },
      { square: 35, text: "Hop" },
    ],
  };
  const page = await open(
    `/designer/?variant=${await api.variantId({ board, rules: { capture: "restart" } })}`,
  );
  await page.getByLabel("Saved.").waitFor();
  await buttonIn(page, "Make me a board").click();
  await textOf(page.getByRole("dialog")).toMatch(/your 1 special square.*text on 1 square past 30/);
  await buttonIn(page, "Make it anyway").click();
  await buttonIn(page, "Another").waitFor();
  await textOf(page.locator("#odds strong").first()).toMatch(/^(9\.[4-9]|10|11)$/);
});

test("the designer's choices are carried to the odds and the game, and remembered", async () => {
  const page = await open("/designer/");
  await page.getByLabel("Name", { exact: true }).fill("Ours");
  await menu(page, "Players").selectOption("5");
  await page.getByLabel("Seconds a turn").fill("8");
  await page.getByLabel("Outline").check();
  await buttonIn(page, "Save").click();
  await textOf(page.locator("#saved")).toContain("Other devices cannot reach 127.0.0.1");
  await page.getByRole("link", { name: "Explore its odds" }).click();
  await textOf(page.locator("#summary")).toMatch(/Ours with 5 players.*at 8 seconds a turn/s);
  await menu(page, "Board").selectOption("classic");
  await page.reload();
  await menu(page, "Board").selectOption({ label: "Ours" });
  await textOf(page.locator("#summary")).toContain("Ours with 5 players");
  await page.goto("/designer/");
  expect(await page.getByLabel("Outline").isChecked()).toBe(true);
  await buttonIn(page, "Play it").click();
  await page.waitForURL("**/play/**");
  await expect.poll(() => squaresOf(page)).toHaveLength(5);
});
