import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import {
  buttonIn,
  closeOnceLoaded,
  seriousFindings,
  startBrowser,
  textOf,
} from "../support/browser.ts";
import {
  dieOf,
  expectInStep,
  gameOn,
  playToEnd,
  SHORT_GAME,
  sessionOf,
  statusOf,
  waitForTurn,
} from "../support/play.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const openElsewhere = await startBrowser(api.url);
const SHORT = `/play/?variant=${await api.variantId(SHORT_GAME)}`;

async function hostAndGuest(options) {
  const host = await open(SHORT);
  const game = await gameOn(host, api);
  await host.getByText("Play with friends").click();
  await buttonIn(host, "Invite a friend as Blue").click();
  const link = await host.getByLabel("Link for Blue").inputValue();
  const guest = await openElsewhere(link, options);
  await textOf(statusOf(guest)).toBe("It is Red's turn. You are Blue.");
  return { host, guest, game, link };
}

test("two browsers play a game to its end and start a rematch, while a third watches", async () => {
  const { host, guest, game, link } = await hostAndGuest();
  expect(new URL(link).hash).toMatch(new RegExp(`^#game=${game.id}&seat=1&token=`));
  expect(guest.url()).not.toContain("token");
  expect(await seriousFindings(host)).toEqual([]);
  const watcher = await openElsewhere(await host.getByLabel("Link to watch").inputValue());
  await guest.reload();

  await Promise.all([playToEnd(host), playToEnd(guest)]);
  expect(await waitForTurn(watcher)).toBe(false);
  for (const page of [host, guest, watcher]) await expectInStep(page, game);
  expect((await game.state()).players.map(({ type }) => type)).toEqual(["human", "human"]);

  await buttonIn(guest, "Rematch").click();
  await buttonIn(host, "Join the rematch").click();
  await buttonIn(watcher, "Watch the rematch").click();
  await waitForTurn(host);
  await dieOf(host).click();
  await textOf(statusOf(guest)).toContain("Your turn, Blue");
  await textOf(statusOf(watcher)).toContain("It is Blue's turn");
  expect((await sessionOf(guest)).gameId).toBe((await game.state()).rematchId);
});

test("a guest who starts a game of their own leaves the computer in their seat", async () => {
  const { host, guest, game } = await hostAndGuest();
  await dieOf(host).click();
  await waitForTurn(guest);
  await buttonIn(guest, "3 players").click();
  await textOf(statusOf(guest)).toBe("Your turn, Red. Tap the die!");
  await dieOf(guest).click();
  await textOf(host.locator("#scores")).toContain("Blue computer");
  expect(await waitForTurn(host)).toBe(true);
  await expectInStep(host, game);
});

test("a guest is told when the host gives their seat to the computer", async () => {
  const { host, guest } = await hostAndGuest();
  await buttonIn(host, "Let the computer play Blue").click();
  await textOf(statusOf(guest)).toContain("You no longer have a seat");
});

test("a host who tries their own invitation is still the host in a new tab", async () => {
  const { host, link } = await hostAndGuest();
  const tab = await host.context().newPage();
  await tab.goto(link);
  await textOf(statusOf(tab)).toContain("You are Blue");
  const later = await host.context().newPage();
  await later.goto("/play/");
  await textOf(statusOf(later)).toContain("Your turn, Red");
});

test("a guest catches up after the server restarts", async () => {
  const first = await startApi();
  const game = await first.newGame({ variant: "classic", players: [{}, {}] });
  const openThere = await startBrowser(first.url);
  const guest = await openThere(`/play/#game=${game.id}&seat=1&token=${game.tokens.seats[1]}`, {
    expected: /Failed to load resource/,
  });
  await textOf(statusOf(guest)).toBe("It is Red's turn. You are Blue.");
  await closeOnceLoaded(first, guest);
  await textOf(guest.getByRole("alert")).toContain("cannot be reached");
  await startApi({ PORT: new URL(first.url).port, DATABASE_URL: first.database });
  await game.roll();
  await textOf(statusOf(guest)).toContain("Your turn, Blue");
  await textOf(guest.locator("#trouble")).toBe("");
});

test("a link that was replaced, or that names no game, says so", async () => {
  const { guest, host, game } = await hostAndGuest({ expected: /Failed to load resource/ });
  await game.post("/players/1/token");
  await dieOf(host).click();
  await waitForTurn(guest);
  await dieOf(guest).click();
  await textOf(guest.getByRole("alert")).toContain("no longer has a seat");

  await guest.goto("/play/#game=nothing");
  await textOf(guest.getByRole("alert")).toContain("not on this server");
});

test("names stay text", async () => {
  const name = '<img src=x onerror="alert(1)">';
  const variant = await api.variantId({ ...SHORT_GAME, name });
  const game = await api.newGame({ variant, players: [{ name }] });
  for (const address of [`/play/#game=${game.id}`, `/odds/?variant=${variant}`]) {
    const page = await open(address);
    await textOf(page.locator("#scores, #summary")).toContain(name);
    expect(await page.locator("main img").count()).toBe(0);
  }
});
