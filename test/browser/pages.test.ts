import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import {
  buttonIn,
  DESKTOP,
  PHONE,
  seriousFindings,
  startBrowser,
  textOf,
} from "../support/browser.ts";

const api = await startApi();
const open = await startBrowser(api.url);

/** Every page, with one operation standing for the rest, which share its template. */
const PAGES = readdirSync("dist/site", { recursive: true })
  .map((file) => `/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".html") && !/\/operations\/(?!getplaystats\/)/.test(file))
  .map((file) => file.replace("index.html", ""));

test("the build made the pages", () => {
  expect(PAGES).toEqual(
    expect.arrayContaining(["/", "/play/", "/reference/operations/getplaystats/"]),
  );
});

test.each(
  PAGES.flatMap((path) => [
    [path, "light", "desktop", DESKTOP],
    [path, "dark", "phone", PHONE],
  ]),
)("%s is accessible and fits, in %s on a %s", async (path, colorScheme, _, viewport) => {
  const page = await open(path, { colorScheme, viewport });
  await page.waitForLoadState("networkidle");
  await page.locator("main details").evaluateAll((panels) => {
    for (const panel of panels) panel.open = true;
  });
  // Code blocks are made focusable a moment after the page is laid out.
  await expect.poll(() => seriousFindings(page)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(viewport.width);
});

test.each([
  ["three sixes", "/rules/"],
  ["abandon a game", "/reference/operations/abandongame/"],
])("a search for %s finds %s", async (words, path) => {
  const page = await open("/");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("textbox", { name: "Search" }).fill(words);
  const links = () =>
    page.locator("dialog a").evaluateAll((found) => found.map(({ pathname }) => pathname));
  await expect.poll(links).toContain(path);
});

test("the console makes a real call", async () => {
  const page = await open("/reference/console/");
  await page.getByRole("button", { name: /Create a game/ }).click();
  await buttonIn(page, "Execute").click();
  await textOf(page.locator(".live-responses-table")).toMatch(/201.*"host": "host_/s);
});

test("a board's page works out its records from the API's data", async () => {
  const page = await open("/boards/classic/");
  await textOf(page.locator("main")).toMatch(
    /longest climb is 56 squares, from 28 to 84.*worst slide is 63 squares, from 87 to 24/s,
  );
});
