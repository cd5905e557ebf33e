import { expect } from "vitest";
import { buttonIn, textOf } from "./browser.ts";

export const statusOf = (page) => page.locator("#status").or(page.getByRole("status"));

export const dieOf = (page) => buttonIn(page, "Roll");

export const sessionOf = (page) =>
  page.evaluate(() => JSON.parse(sessionStorage.getItem("snakes-and-ladders.game")));

export const squaresOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".pawn")]
      .sort((a, b) => a.dataset.seat - b.dataset.seat)
      .map((pawn) => Number(pawn.dataset.square)),
  );

export const logOf = async (page) =>
  (await page.locator("#log li").allTextContents()).map((text) => text.trim()).reverse();

/** True when the die can be rolled, and false when the game is over. */
export async function waitForTurn(page) {
  const die = page.locator('#roll[aria-disabled="false"]');
  await die.or(page.locator("#ending:visible")).waitFor({ timeout: 60_000 });
  return (await die.count()) > 0;
}

export async function playToEnd(page) {
  while (await waitForTurn(page)) await dieOf(page).press("Enter");
}

export async function gameOn(page, api) {
  await waitForTurn(page);
  const { gameId, token } = await sessionOf(page);
  return api.gameAt(gameId, { host: token });
}

export async function expectInStep(page, game) {
  const [{ players }, moves] = [await game.state(), await game.moves()];
  // The page says when the computer has rolled for someone who left, and the API does not.
  const plainLog = async () =>
    (await logOf(page)).map((text) => text.replace(/The computer \(for (\w+)\)/g, "$1"));
  await expect.poll(plainLog).toEqual(moves.map(({ text }) => text));
  expect(await squaresOf(page)).toEqual(players.map(({ position }) => position));
}

export const SHORT_GAME = {
  name: "Short",
  board: { size: 24, ladders: [{ from: 3, to: 11 }], snakes: [{ from: 15, to: 5 }] },
  rules: { overshoot: "win" },
};

/** Plays the designer's board to the end, on a site under a base path. */
export async function playFromDesigner(page, api, basePath) {
  await textOf(page.locator("#odds")).toContain("turns");
  await buttonIn(page, "Play it").click();
  await page.waitForURL(`**${basePath}/play/**`);
  const game = await gameOn(page, api);
  await playToEnd(page);
  await textOf(statusOf(page)).toContain("wins!");
  expect((await game.state()).status).toBe("finished");
}
