import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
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
  await textOf(page.locator("#verdict")).toMatch(new RegExp(`check out.* ${moveCount} rolls`));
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
  await expect.poll(async () => (await first.state()).status).toBe("abandoned");
});

test("a game under way can be gone back to, until the next one begins", async () => {
  const page = await open("/play/");
  const first = await gameOn(page, api);
  await dieOf(page).click();
  await waitForTurn(page);
  for (const count of [3, 4]) await buttonIn(page, `${count} players`).click();
  await expect.poll(() => squaresOf(page)).toHaveLength(4);
  await buttonIn(page, "Back to your last game").click();
  await expectInStep(page, first);
  expect((await first.state()).status).toBe("active");

  await buttonIn(page, "3 players").click();
  await expect.poll(() => squaresOf(page)).toHaveLength(3);
  await dieOf(page).click();
  await expect.poll(async () => (await first.state()).status).toBe("abandoned");
  expect(await buttonIn(page, "Back to your last game").count()).toBe(0);
});

test("several people share one device, on another board", async () => {
  const page = await open("/play/");
  await waitForTurn(page);
  await page.getByText("Change the board").click();
  await page.getByText("Play with friends").click();
  await page.locator("#variant").selectOption("classic");
  await page.getByLabel("Who plays").selectOption("3");
  await expect.poll(() => squaresOf(page)).toHaveLength(3);
  for (const color of ["Red", "Blue", "Green", "Red"]) {
    await textOf(statusOf(page)).toContain(`Your turn, ${color}`);
    await dieOf(page).click();
  }
  expect((await (await gameOn(page, api)).state()).variant).toBe("classic");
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

test("on a phone, the board and the die fit one screen", async () => {
  const page = await open("/play/", { viewport: PHONE });
  await waitForTurn(page);
  const { y, height } = await dieOf(page).boundingBox();
  expect(y + height).toBeLessThan(PHONE.height);
});
