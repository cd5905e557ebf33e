import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import {
  buttonIn,
  byKeyboard,
  PHONE,
  seriousFindings,
  startBrowser,
  textOf,
  typeInto,
} from "../support/browser.ts";
import { humans, MANUAL } from "../support/client.ts";
import {
  dieOf,
  expectInStep,
  gameOn,
  playToEnd,
  SHORT_GAME,
  sessionOf,
  squaresOf,
  statusOf,
  waitForTurn,
} from "../support/play.ts";
import { installVoice } from "../support/voice.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const SHORT = `/play/?variant=${await api.variantId(SHORT_GAME)}`;
const NETWORK_FAULT = /Failed to load resource/;

const rollsBy = async (game, seat) => (await game.moves()).filter((move) => move.seat === seat);

test("a whole game by keyboard, then a check of the dice and a rematch", async () => {
  const page = await open("/play/", { reducedMotion: "reduce" });
  const game = await gameOn(page, api);
  await textOf(statusOf(page)).toBe("Your turn, Red. Tap the die!");
  await textOf(page.locator("#scores")).toMatch(
    /Red you\s+Start\s+51%\s+Blue computer\s+Start\s+49%/,
  );
  await playToEnd(page);

  const { winnerSeat, moveCount } = await game.state();
  await textOf(statusOf(page)).toContain(`${["Red", "Blue"][winnerSeat]} wins!`);
  await expectInStep(page, game);
  await buttonIn(page, "Check the dice").press("Enter");
  await textOf(page.locator("#verdict")).toMatch(new RegExp(`check out.* all ${moveCount} rolls`));
  expect(await seriousFindings(page)).toEqual([]);

  await buttonIn(page, "Rematch").press("Enter");
  await textOf(statusOf(page)).toBe("Your turn, Red. Tap the die!");
  expect((await sessionOf(page)).gameId).toBe((await game.state()).rematchId);
});

test("the check fails if a roll in the log was changed", async () => {
  const game = await api.newGame();
  await game.finish();
  const forge = async (route) => {
    const json = await (await route.fetch()).json();
    json.moves[1].faces[0] = (json.moves[1].faces[0] % 6) + 1;
    await route.fulfill({ json });
  };
  const page = await open(`/play/#game=${game.id}`, {
    before: (page) => page.route("**/moves?*", forge),
  });
  await buttonIn(page, "Check the dice").click();
  await textOf(page.locator("#verdict")).toContain("failed: roll 2");
});

test("changing the number of players starts a new game, and ends the old one", async () => {
  const page = await open("/play/");
  const first = await gameOn(page, api);
  await buttonIn(page, "4 players").click();
  await expect.poll(() => squaresOf(page)).toEqual([0, 0, 0, 0]);
  const { players } = await (await gameOn(page, api)).state();
  expect(players.map(({ color, type }) => `${color} ${type}`)).toEqual([
    "red human",
    "blue computer",
    "green computer",
    "yellow computer",
  ]);
  await expect.poll(async () => (await api.call("GET", first.path)).status).toBe(404);
});

test("a stray tap loses no game, even after a roll and a reload", async () => {
  const page = await open("/play/");
  const first = await gameOn(page, api);
  await dieOf(page).click();
  await waitForTurn(page);
  await buttonIn(page, "4 players").click();
  await buttonIn(page.getByRole("dialog"), "New game").click();
  await buttonIn(page, "3 players").click();
  await expect.poll(() => squaresOf(page)).toHaveLength(3);
  const second = await gameOn(page, api);
  await dieOf(page).click();
  await expect.poll(async () => (await second.state()).moveCount).toBeGreaterThan(0);
  await page.reload();
  await textOf(page.locator(".entries")).toMatch(
    /^Yılan Merdiven\s+Red and Blue, \d+ moves?\s+Carry on\s+Give up$/,
  );
  expect(await seriousFindings(page)).toEqual([]);
  await byKeyboard(buttonIn(page, "Carry on"));
  await expectInStep(page, first);
  await dieOf(page).click();
  await expect.poll(async () => (await rollsBy(first, 0)).length).toBe(2);

  await byKeyboard(buttonIn(page, "Give up"));
  await byKeyboard(buttonIn(page, "Give it up"));
  await expect.poll(async () => (await second.state()).status).toBe("abandoned");
  await expect.poll(() => page.locator(".entries").count()).toBe(0);
});

test("named people share one device, and keep their seats on a board that a link opens", async () => {
  const page = await open("/play/");
  await waitForTurn(page);
  await byKeyboard(page.getByText("Names, computers"));
  await typeInto(page.getByLabel("Name for Blue"), "<b>Ayşe</b>");
  await byKeyboard(buttonIn(page, "Start a game like this"));
  await textOf(page.locator("#scores")).toContain("<b>Ayşe</b>");
  await page.goto(`/play/?variant=${await api.variantId({ board: { size: 99 }, rules: {} })}`);
  await expect.poll(() => page.locator(".board desc").textContent()).toContain("99 squares");
  await page.getByLabel("Counting game").check();
  for (const name of ["Red", "<b>Ayşe</b>"]) {
    await textOf(statusOf(page)).toContain(`Your turn, ${name}`);
    await dieOf(page).click();
    await textOf(statusOf(page)).toContain(`${name}, you are at the start`);
    await page.locator("#guesses button").first().click();
  }
  await textOf(page.locator("#log li").first()).toContain("<b>Ayşe</b> rolled");
  expect(await page.locator("main b", { hasText: /^Ayşe$/ }).count()).toBe(0);
});

test("real dice are entered by hand, read aloud, and played on for places", async () => {
  const listen = () => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
      if (utterance.text) window.spoken.push(utterance.text);
      utterance.onend?.();
    };
  };
  const tiny = await api.variantId({ board: { size: 6 }, rules: {} });
  const page = await open(`/play/?variant=${tiny}`, {
    before: (page) => page.addInitScript(listen).then(() => page.addInitScript(installVoice)),
  });
  await waitForTurn(page);
  await byKeyboard(page.getByLabel("Read the hops"), "Space");
  await byKeyboard(buttonIn(page, "3 players"));
  await byKeyboard(page.getByText("Change the board"));
  await byKeyboard(page.getByLabel("Play on for places"), "Space");
  await byKeyboard(page.getByLabel("Real dice"), "Space");
  for (const [name, face] of [
    ["Red", 3],
    ["Blue", 6],
    ["Green", 6],
  ]) {
    await textOf(statusOf(page)).toContain(`Your turn, ${name}. What did you roll?`);
    await byKeyboard(buttonIn(page, String(face)));
  }
  await byKeyboard(buttonIn(page, "Yes, finish"));
  await textOf(page.locator("#scores")).toMatch(/Blue\s+6\s+1st\s+Green\s+6\s+2nd\s+Red\s+3\s+3rd/);
  expect((await page.evaluate(() => window.spoken)).slice(1, 7)).toEqual([
    "Red rolled 3.",
    "1",
    "2",
    "3",
    "Red rolled 3 and moved to 3.",
    "Your turn, Blue. What did you roll?",
  ]);
});

test("the check fails if the server swaps the entropy that was sent", async () => {
  const swap = (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), entropy: "the server's" } });
  const page = await open(SHORT, { before: (page) => page.route("**/rolls", swap) });
  await playToEnd(page);
  await buttonIn(page, "Check the dice").click();
  await textOf(page.locator("#verdict")).toContain(
    "failed: roll 1 was not made with the random number",
  );
});

test("an exception in showing a move does not leave the die dead", async () => {
  const page = await open("/play/", { expected: /Broken/ });
  const game = await gameOn(page, api);
  await page.evaluate(() => {
    SVGGElement.prototype.animate = () => {
      throw new Error("Broken");
    };
  });
  for (let roll = 0; roll < 2; roll++) {
    await dieOf(page).click();
    await waitForTurn(page);
  }
  expect(await rollsBy(game, 0)).toHaveLength(2);
  await expectInStep(page, game);
});

test("hints tell of a third six, and of where chained jumps end", async () => {
  const variant = await api.variantId({
    board: { size: 40, ladders: [{ from: 13, to: 30 }], snakes: [{ from: 30, to: 20 }] },
    rules: { bonusRoll: "highest", thirdBonus: "undo-turn", chainJumps: true },
  });
  const game = await api.newGame({ variant, players: humans(1), dice: MANUAL });
  for (const face of [6, 6]) await game.roll({ faces: [face] });
  const page = await open(`/play/#game=${game.id}&seat=0&token=${game.tokens.seats[0]}`);
  await page.getByLabel("Hints").check();
  await textOf(page.locator("#hint")).toBe(
    "Hint: 1 reaches a ladder, then a snake to 20. 6 sends you back to the start.",
  );
});

test("a game that 1.0 left in this browser is carried on", async () => {
  const game = await api.newGame();
  await game.roll();
  const session = {
    gameId: game.id,
    token: game.tokens.host,
    isHost: true,
    seats: [0],
    invitations: {},
  };
  const store = (text) => localStorage.setItem("snakes-and-ladders.game", text);
  const page = await open("/play/", {
    before: (page) => page.addInitScript(store, JSON.stringify(session)),
  });
  expect((await gameOn(page, api)).id).toBe(game.id);
});

test("the play page's scripts are under 70 KB gzipped, with its language", async () => {
  const scripts = [];
  const keep = (response) => response.url().endsWith(".js") && scripts.push(response.body());
  const page = await open("/hi/play/", { before: (page) => page.on("response", keep) });
  await waitForTurn(page);
  const inline = await page.locator("script").allTextContents();
  const sizes = [...(await Promise.all(scripts)), ...inline].map(
    (script) => gzipSync(script).length,
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(70_000);
});

test("a reload resumes the game", async () => {
  const page = await open("/play/");
  const game = await gameOn(page, api);
  await dieOf(page).click();
  await waitForTurn(page);
  await page.reload();
  expect((await gameOn(page, api)).id).toBe(game.id);
  expect(await rollsBy(game, 0)).toHaveLength(1);
  await expectInStep(page, game);
});

test("a game that the server no longer has gives way to a new one", async () => {
  const page = await open("/play/", { expected: NETWORK_FAULT });
  const game = await gameOn(page, api);
  await api.call("DELETE", game.path, { token: game.tokens.host });
  await page.reload();
  expect((await gameOn(page, api)).id).not.toBe(game.id);
});

test("a double tap rolls once, even with nothing to animate", async () => {
  const page = await open("/play/", { realTime: true, reducedMotion: "reduce" });
  const game = await gameOn(page, api);
  await dieOf(page).dblclick({ delay: 60 });
  await waitForTurn(page);
  expect(await rollsBy(game, 0)).toHaveLength(1);
});

test("a roll whose answer is lost is made once", async () => {
  const page = await open("/play/", { expected: NETWORK_FAULT });
  const game = await gameOn(page, api);
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/rolls", loseAnswer, { times: 2 });
  await dieOf(page).click();
  await waitForTurn(page);
  expect(await rollsBy(game, 0)).toHaveLength(1);
  await expectInStep(page, game);

  // Every retry is lost too, so the player is told, and taps again.
  await page.route("**/rolls", loseAnswer);
  await dieOf(page).click();
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await page.unroute("**/rolls");
  await dieOf(page).click();
  await waitForTurn(page);
  expect(await rollsBy(game, 0)).toHaveLength(2);
  await expectInStep(page, game);
});

async function watchManualGame(variant, options) {
  const game = await api.newGame({ variant, players: humans(1), dice: MANUAL });
  const page = await open(`/play/#game=${game.id}`, options);
  await textOf(statusOf(page)).toBe("It is Red's turn. You are watching.");
  const roll = async (face) => {
    const { body } = await game.roll({ faces: [face] });
    await expect.poll(() => page.locator("#log li").count()).toBe(body.game.moveCount);
  };
  return { page, roll };
}

test.each([
  ["no-preference", ["1", "2", "3"]],
  ["reduce", []],
])("with motion set to %s, the hops counted are %j", async (reducedMotion, expected) => {
  const { page, roll } = await watchManualGame("yilan-merdiven", { reducedMotion });
  await page.evaluate(() => {
    const count = document.querySelector(".count text");
    window.counts = [];
    new MutationObserver(() => count.textContent && window.counts.push(count.textContent)).observe(
      count,
      { childList: true },
    );
  });
  await roll(3);
  expect(await page.evaluate(() => window.counts)).toEqual(expected);
  expect(await squaresOf(page)).toEqual([22]);
});

test.each([
  ["a ladder", "bounce", [3], /climbed a ladder to 11/],
  ["a snake", "bounce", [3, 4], /slid down a snake to 5/],
  ["a six", "bounce", [6], /roll again/],
  ["three sixes", "bounce", [6, 6, 6], /back to the start for three sixes/],
  ["a bounce", "bounce", [3, 5, 5, 5], /bounced back to 22/],
  ["too big a roll", "stay", [3, 5, 5, 5], /too big/],
])("the status line tells of %s", async (_, overshoot, faces, expected) => {
  const rules = { overshoot, bonusRoll: "highest", thirdBonus: "undo-turn" };
  const { page, roll } = await watchManualGame(await api.variantId({ ...SHORT_GAME, rules }));
  for (const face of faces) await roll(face);
  await textOf(statusOf(page)).toMatch(expected);
});

test("the counting game holds the pawn until a square is guessed, and hints name the jumps", async () => {
  const page = await open(SHORT, { realTime: true, reducedMotion: "reduce", viewport: PHONE });
  const game = await gameOn(page, api);
  await page.getByLabel("Hints").check();
  await textOf(page.locator("#hint")).toBe("Hint: 3 reaches a ladder to 11.");
  await page.getByLabel("Counting game").check();
  await dieOf(page).click();
  await textOf(statusOf(page)).toContain("Which square will you land on?");
  await page.keyboard.press("Enter");
  expect(await squaresOf(page)).toEqual([0, 0]);
  const { y, height } = await page.locator("#guesses").boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONE.height);
  expect(await seriousFindings(page)).toEqual([]);
  const [{ path }] = await game.moves();
  await buttonIn(page, String(path.at(-1))).press("Enter");
  await textOf(statusOf(page)).toContain("Well counted");
  await waitForTurn(page);
  await expectInStep(page, game);
});

test.each([PHONE, { width: 844, height: 390 }, { width: 1024, height: 768 }])(
  "the board and the die fit a screen of %j",
  async (viewport) => {
    const page = await open("/play/", { viewport });
    await waitForTurn(page);
    for (const part of [dieOf(page), page.locator(".board")]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThanOrEqual(viewport.height);
    }
  },
);
