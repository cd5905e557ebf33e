import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { atEnd } from "./scratch.ts";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** The shell has no window to draw, and opens a page with half the work. */
const CHROMIUM_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function chromiumPath() {
  const onPath = CHROMIUM_NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("These tests need Chromium. Put it on PATH, or set CHROMIUM to it.");
  return found;
}

/** Shortens the page's pauses, so that a whole game takes seconds. Its patience is left alone. */
export function hurry() {
  const { setTimeout } = window;
  window.setTimeout = (run, delay = 0, ...rest) =>
    setTimeout(run, delay < 5000 ? delay / 25 : delay, ...rest);
  const now = performance.now.bind(performance);
  performance.now = () => now() * 25;
}

export async function startBrowser(...origins) {
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  atEnd(() => browser.close());

  /**
   * A page on a device of its own. Its test fails on any console error that `expected` does not
   * match, and on any request to another origin.
   */
  return async function open(address, { expected, realTime, before, ...options } = {}) {
    const context = await browser.newContext({
      viewport: DESKTOP,
      baseURL: origins[0],
      ...options,
    });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(`${error.name}: ${error.message} ${error.stack}`));
    page.on("console", (message) => {
      if (message.type() === "error" && !expected?.test(message.text()))
        faults.push(`${message.text()} at ${message.location().url}`);
    });
    page.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith("http") && !origins.includes(origin)) faults.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (!realTime) await page.addInitScript(hurry);
    await before?.(page);
    await page.goto(address);
    return page;
  };
}

export const textOf = (locator) => expect.poll(() => locator.innerText());

export const buttonIn = (page, name) => page.getByRole("button", { name, exact: true });

/** Search is the last of a manual page's scripts to load, and would complain if its server had gone. */
export async function closeOnceLoaded(server, page) {
  await page.locator(".pagefind-ui__search-input").waitFor({ state: "attached" });
  await server.close();
}

/** Reaches a control with Tab alone, as someone with no pointer must. */
export async function tabTo(locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluate((control) => control === document.activeElement)) return;
    await locator.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${locator}.`);
}

export async function byKeyboard(locator, key = "Enter") {
  await tabTo(locator);
  await locator.page().keyboard.press(key);
}

export async function typeInto(locator, text) {
  await tabTo(locator);
  await locator.page().keyboard.type(text);
}

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** The other rules' findings would only be thrown away. */
const SERIOUS_RULES = axe._audit.rules
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .filter(({ enabled, tags }) => enabled && !/experimental|deprecated/.test(tags))
  .map(({ id }) => id);

export async function seriousFindings(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
  }, SERIOUS_RULES);
}
