import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, byKeyboard, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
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
import { startRelay } from "../support/relay.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const openElsewhere = await startBrowser(api.url);
const SHORT = `/play/?variant=${await api.variantId(SHORT_GAME)}`;

async function hostAndGuest(options) {
  const host = await open(SHORT);
  const game = await gameOn(host, api);
  await host.getByText("Share this game").click();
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

  await buttonIn(host, "Check the dice").click();
  await textOf(host.locator("#verdict")).toMatch(/vouch for \d+ \(numbered 1\b.*cannot rule out/);
  await buttonIn(guest, "Rematch").click();
  await buttonIn(host, "Join the rematch").click();
  await buttonIn(watcher, "Watch the rematch").click();
  await waitForTurn(host);
  await dieOf(host).click();
  await textOf(statusOf(guest)).toContain("Your turn, Blue");
  await textOf(statusOf(watcher)).toContain("It is Blue's turn");
  expect((await sessionOf(guest)).gameId).toBe((await game.state()).rematchId);
});

test.each([
  ["guest", "Leave", "Blue"],
  ["guest", "3 players", "Blue"],
  ["host", "4 players", "Red"],
])(
  "a %s who presses %s is asked first, and the other is told and plays on",
  async (who, button, name) => {
    const { host, guest, game } = await hostAndGuest();
    const [leaver, other] = who === "host" ? [host, guest] : [guest, host];
    await byKeyboard(buttonIn(leaver, button));
    await textOf(leaver.getByRole("dialog")).toContain("The others will play on");
    expect(await seriousFindings(leaver)).toEqual([]);
    await leaver.keyboard.press("Escape");
    expect((await game.state()).players.map(({ type }) => type)).toEqual(["human", "human"]);

    await byKeyboard(buttonIn(leaver, button));
    await byKeyboard(buttonIn(leaver, "Leave the game"));
    await textOf(other.locator("main")).toContain(`${name} has left. The computer plays for them.`);
    await expect.poll(async () => (await sessionOf(leaver)).gameId).not.toBe(game.id);
    await playToEnd(other);
    await expectInStep(other, game);
  },
);

test("closing a tab is asked about, and the host can then play on without that friend", async () => {
  let skipped = 0;
  const server = await startApi({}, { clock: () => Date.now() + skipped });
  const openThere = await startBrowser(server.url);
  const host = await openThere("/play/?variant=classic");
  await host.getByText("Share this game").click();
  await buttonIn(host, "Invite a friend as Blue").click();
  const guest = await openThere(await host.getByLabel("Link for Blue").inputValue());
  await guest.getByLabel("Hints").check();
  const [dialog] = await Promise.all([
    guest.waitForEvent("dialog"),
    guest.close({ runBeforeUnload: true }),
  ]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.accept();

  await dieOf(host).click();
  await textOf(statusOf(host)).toContain("It is Blue's turn");
  skipped = 40_000;
  await host.clock.setFixedTime(Date.now() + skipped);
  await buttonIn(host, "Play on without Blue").click();
  await textOf(host.getByRole("dialog")).toContain("That is final");
  await buttonIn(host.getByRole("dialog"), "Play on without Blue").click();
  await textOf(statusOf(host)).toContain("Your turn, Red");
});

test("a host who opens their own invitation in the same tab keeps Red", async () => {
  const { host, link } = await hostAndGuest();
  await host.goto(link);
  await textOf(host.getByRole("alert")).toContain("Send it to a friend");
  await host.reload();
  await textOf(statusOf(host)).toContain("Your turn, Red");
});

test.each([5, 37, 44])(
  "an invitation with its last %i characters cut off says so at once",
  async (cut) => {
    const game = await api.newGame({ players: [{}, {}] });
    const link = `/play/#game=${game.id}&seat=0&token=${game.tokens.seats[0]}`;
    const page = await open(link.slice(0, -cut), { expected: /Failed to load resource/ });
    await textOf(page.getByRole("alert")).toContain("may be cut short");
    expect(await dieOf(page).count()).toBe(0);
  },
);

test("a stream that goes silent without closing is noticed, and replaced", async () => {
  const relay = await startRelay(api.url);
  const game = await api.newGame({ variant: "classic", players: [{}, {}] });
  const guest = await (await startBrowser(relay.url))(
    `/play/#game=${game.id}&seat=1&token=${game.tokens.seats[1]}`,
    { realTime: true, before: (page) => page.clock.install() },
  );
  await expect.poll(relay.streams).toBe(1);
  relay.stallStreams();
  await game.roll();
  await guest.clock.pauseAt(Date.now() + 30_000);
  await textOf(guest.getByRole("alert")).toContain("Reconnecting");
  await guest.clock.resume();
  await textOf(statusOf(guest)).toContain("Your turn, Blue");
  await textOf(guest.getByRole("alert")).toBe("");
});

test("hidden tabs give up their streams, so a seventh loads, and they catch up when shown", async () => {
  const game = await api.newGame({ variant: "classic", players: [{}, {}] });
  const setHidden = (tab, value) =>
    tab.evaluate((value) => {
      // A headless browser never hides a tab by itself.
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const first = await open(`/play/#game=${game.id}`);
  for (let tab = first, count = 1; count <= 7; count++) {
    await textOf(statusOf(tab)).toContain("You are watching");
    await setHidden(tab, true);
    tab = await first.context().newPage();
    await tab.goto(first.url());
  }
  await game.roll();
  await setHidden(first, false);
  await textOf(statusOf(first)).toContain("It is Blue's turn");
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
  await first.close();
  await textOf(guest.getByRole("alert")).toContain("Reconnecting");
  await startApi({ PORT: new URL(first.url).port, DATABASE_URL: first.database });
  await game.roll();
  await textOf(statusOf(guest)).toContain("Your turn, Blue");
  await textOf(guest.getByRole("alert")).toBe("");
});

test("a link that was replaced, or that names no game, says so", async () => {
  const { guest, host, game } = await hostAndGuest({ expected: /Failed to load resource/ });
  await game.post("/players/1/token");
  await dieOf(host).click();
  await waitForTurn(guest);
  await dieOf(guest).click();
  await textOf(guest.getByRole("alert")).toContain("has no seat");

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
