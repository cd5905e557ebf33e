import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import {
  buttonIn,
  byKeyboard,
  seriousFindings,
  startBrowser,
  textOf,
  typeInto,
} from "../support/browser.ts";
import { dieOf, playToEnd, SHORT_GAME, statusOf, waitForTurn } from "../support/play.ts";
import { REFUSED, roomPages } from "../support/room-pages.ts";

let skipped = 0;
const api = await startApi({ METRICS: "true" }, { clock: () => Date.now() + skipped });
const open = await startBrowser(api.url);
const SHORT = `/play/?variant=${await api.variantId(SHORT_GAME)}`;

const { hostRoom, join } = roomPages(api, open, SHORT);

test("a family of three plays two deals, with a new board, a reload, a time-out and a leaver", async () => {
  const { host, code, room } = await hostRoom();
  await textOf(host.locator("main")).toContain("Other devices cannot reach 127.0.0.1");
  await typeInto(host.getByLabel("Your name"), "Parent\n");
  const scanner = await join(await host.getByLabel("Link to join").inputValue(), "<b>Ayşe</b>");
  const typist = await join("/join/", "Child", code.toLowerCase());
  const pages = { Parent: host, "<b>Ayşe</b>": scanner, Child: typist };
  const family = Object.values(pages);
  for (const page of family) {
    for (const name of Object.keys(pages)) await textOf(page.locator("#standings")).toContain(name);
    expect(await seriousFindings(page)).toEqual([]);
  }

  await byKeyboard(buttonIn(host, "Start a game for 3 players"));
  await scanner.getByRole("timer").waitFor();
  await scanner.reload();
  await Promise.all(family.map(playToEnd));
  await textOf(typist.locator("#scores")).toMatch(/1st.*2nd.*3rd/s);
  await textOf(typist.locator("#log")).toContain("<b>Ayşe</b> rolled");
  await byKeyboard(buttonIn(host, "Room and standings"));
  await textOf(host.locator("#standings tbody")).toMatch(/\t1\t1\t.*\t1\t0\t.*\t1\t0\t/s);

  await host.getByLabel("Board").selectOption("classic");
  await byKeyboard(buttonIn(host, "Start a game for 3 players"));
  for (const page of family)
    await expect.poll(() => page.locator(".board title").textContent()).toContain("Classic");
  const game = api.gameAt((await room.state()).members[0].gameId, {});
  const [sleeper, leaver, stayer] = (await game.state()).players.map(({ name }) => name);
  skipped += 60_000;
  await textOf(pages[stayer].locator("#log")).toContain(`Time ran out. ${sleeper} rolled`);

  await waitForTurn(pages[leaver]);
  expect(await seriousFindings(pages[leaver])).toEqual([]);
  await byKeyboard(buttonIn(pages[leaver], "Leave"));
  await byKeyboard(buttonIn(pages[leaver], "Leave the game"));
  await pages[leaver].locator("#standings").waitFor();
  await textOf(pages[stayer].locator("main")).toContain(`${leaver} has left`);
  await waitForTurn(pages[stayer]);
  await dieOf(pages[stayer]).click();
  await textOf(statusOf(pages[sleeper])).toContain(`Your turn, ${sleeper}`);
});

test("a second tap while the first is being answered opens no second room", async () => {
  const page = await open(SHORT);
  let answer;
  const tapped = new Promise((resolve) => (answer = resolve));
  let asked = 0;
  await page.route("**/v1/rooms", async (route) => {
    asked++;
    await tapped;
    await route.continue();
  });
  await buttonIn(page, "Play with friends").dblclick({ delay: 60 });
  answer();
  await page.locator("#code").waitFor();
  expect(asked).toBe(1);
});

test("the host removes someone, closes the room and ends it, and each is told", async () => {
  const { host, code, room } = await hostRoom({ expected: REFUSED });
  const [removed, stayer] = [await join("/join/", "One", code), await join("/join/", "Two", code)];
  await stayer.locator("#standings").waitFor();
  await stayer.goto(`/join/#${code.replace(" ", "")}`);
  await buttonIn(stayer, "Join").click();
  await textOf(statusOf(stayer)).toContain("You are in, Two!");
  expect((await room.state()).members).toHaveLength(2);

  await byKeyboard(buttonIn(host, "Manage One"));
  await byKeyboard(buttonIn(host, "Remove"));
  await host.getByText("Remove One from the room?").waitFor();
  await byKeyboard(buttonIn(host, "Remove"));
  await byKeyboard(buttonIn(host, "Keep the code"));
  await textOf(removed.getByRole("alert")).toContain("no longer in the room");
  await byKeyboard(buttonIn(host, "Close the room"));
  await textOf(stayer.locator("main")).toContain("The room is closed");
  await textOf((await join("/join/", "Late", code)).getByRole("alert")).toContain("does not work");

  await buttonIn(host, "Start a game for 1 player").click();
  await waitForTurn(stayer);
  await byKeyboard(buttonIn(host, "Stop the games"));
  await byKeyboard(buttonIn(host, "Stop them"));
  await textOf(statusOf(stayer)).toContain("The game was stopped");
  await byKeyboard(buttonIn(host, "End the room"));
  await byKeyboard(buttonIn(host, "End it"));
  await textOf(stayer.getByRole("alert")).toBe("This room has ended.");
});

test("a wall shows seven tables live, on one screen and over one connection", async () => {
  const viewport = { width: 1024, height: 768 };
  const { host: wall, code, room } = await hostRoom({ viewport });
  await byKeyboard(wall.getByRole("link", { name: "Show every table" }));
  for (let child = 1; child <= 28; child++)
    await api.post("/v1/rooms/join", { code, name: `<b>${child}</b>` });
  await textOf(wall.getByRole("list", { name: "Who is here" })).toContain("<b>28</b>");
  await byKeyboard(buttonIn(wall, "Start a game for 28 players"));
  await expect.poll(() => wall.locator(".tables .board").count()).toBe(7);
  await expect.poll(() => api.gauge("open_streams")).toBe(1);
  expect(await wall.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
  expect(await seriousFindings(wall)).toEqual([]);

  const { games } = await api.read(`${room.path}/games`, room.host);
  await Promise.all(games.map(({ id }) => api.gameAt(id, { host: room.host }).finish()));
  for (const _ of ["live", "after a reload"]) {
    await expect.poll(() => wall.getByText("Finished").count()).toBe(7);
    expect(await wall.getByText("1st").count()).toBe(7);
    await wall.reload();
  }
});
