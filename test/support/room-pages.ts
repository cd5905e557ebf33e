import { expect } from "vitest";
import { buttonIn, byKeyboard, PHONE, typeInto } from "./browser.ts";

export const REFUSED = /Failed to load resource/;

/** Ways into a room through its pages. `open` is a browser's. */
export function roomPages(api, open, playAddress) {
  async function hostRoom(options) {
    const host = await open(playAddress, options);
    await byKeyboard(buttonIn(host, "Play with friends"));
    const code = await host.locator("#code").innerText();
    const pass = await host.evaluate(() => JSON.parse(sessionStorage["snakes-and-ladders.room"]));
    return { host, code, room: api.roomAt(pass.roomId, pass.host.token) };
  }

  async function join(address, name, code, options) {
    const page = await open(address, { viewport: PHONE, expected: REFUSED, ...options });
    if (code) await typeInto(page.getByLabel("Code"), code);
    await typeInto(page.getByLabel("Name"), name);
    await byKeyboard(buttonIn(page, "Join"));
    return page;
  }

  return { hostRoom, join };
}

/** From an invitation, in any language. */
export async function joinAs(page, name) {
  await page.locator("input:not(.code)").fill(name);
  await page.locator("input:not(.code)").press("Enter");
  await page.waitForURL(/\/room\//);
}

/** `pages` has each player's page, by their name. */
export async function playOut(pages, game, between = async () => {}) {
  for (let state = await game.state(); state.status === "active"; state = await game.state()) {
    const page = pages[state.players[state.currentSeat].name];
    await page.locator('#roll[aria-disabled="false"]').press("Enter");
    await expect.poll(async () => (await game.state()).moveCount).toBeGreaterThan(state.moveCount);
    await between(state);
  }
}
