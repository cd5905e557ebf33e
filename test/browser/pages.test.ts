import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { PROBLEMS } from "../../api/problems.ts";
import { startApi } from "../support/api.ts";
import {
  buttonIn,
  DESKTOP,
  PHONE,
  seriousFindings,
  startBrowser,
  textOf,
} from "../support/browser.ts";
import { cutOffChoices, faintTexts } from "../support/legibility.ts";

const api = await startApi();
const open = await startBrowser(api.url);

/** Every page. One operation stands for the rest, and German for the translations, since they share their templates. */
const PAGES = readdirSync("dist/site", { recursive: true })
  .map((file) => `/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".html") && !/\/operations\/(?!getplaystats\/)/.test(file))
  .filter((file) => !/^\/(?!de\/)\w\w\/|^\/de\/boards\/(?!classic)/.test(file))
  .map((file) => file.replace("index.html", ""));

test("the build made the pages", () => {
  expect(PAGES).toEqual(
    expect.arrayContaining(["/", "/play/", "/reference/operations/getplaystats/"]),
  );
});

test("the check of a page finds a button with no name, and faint text", async () => {
  const page = await open("/rules/");
  await page.locator("main").evaluate((main) => {
    main.innerHTML = '<button></button><p style="color: #888; background: #999">Faint</p>';
  });
  const rules = (await seriousFindings(page)).map((finding) => finding.split(":")[0]);
  expect(rules).toEqual(["button-name", "color-contrast"]);
  expect(await page.evaluate(faintTexts, false)).toHaveLength(1);
});

test.each(PAGES)(
  "%s is accessible, fits and can be read, in both themes and on paper",
  async (path) => {
    const page = await open(path);
    await page.waitForLoadState("networkidle");
    await page.locator("main details").evaluateAll((panels) => {
      for (const panel of panels) panel.open = true;
    });
    for (const [theme, viewport] of Object.entries({ light: DESKTOP, dark: PHONE })) {
      await page.setViewportSize(viewport);
      await page
        .locator("html")
        .evaluate((root, theme) => root.setAttribute("data-theme", theme), theme);
      // Code blocks are made focusable a moment after the page is laid out.
      await expect.poll(() => seriousFindings(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        viewport.width,
      );
      expect(await page.evaluate(faintTexts, false)).toEqual([]);
      expect(await page.evaluate(cutOffChoices)).toEqual([]);
    }
    await page.emulateMedia({ media: "print" });
    expect(await page.evaluate(faintTexts, true)).toEqual([]);
  },
);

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

test("a search for any error code finds the Errors page first", async () => {
  const page = await open("/");
  await page.getByRole("button", { name: "Search" }).click();
  const first = page.locator(".pagefind-ui__result-link").first();
  for (const code of Object.keys(PROBLEMS)) {
    await page.getByRole("textbox", { name: "Search" }).fill(code);
    await textOf(page.locator(".pagefind-ui__message")).toMatch(
      new RegExp(`results? for ${code}$`),
    );
    await expect
      .poll(() => first.getAttribute("href"), { message: code })
      .toBe("/reference/errors/");
  }
});

test("the page on rolling is short, names its token first, and cuts nothing off on a phone", async () => {
  const page = await open("/reference/operations/roll/");
  expect(await page.locator("main").innerText()).toMatch(
    /^.{0,60}POST \/v1\/games\S+\s+Needs Authorization: Bearer/s,
  );
  expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThan(4000);
  const codes = await page.locator("#errors + table a").allInnerTexts();
  expect([codes.includes("stale-state"), codes.includes("room-full")]).toEqual([true, false]);

  await page.setViewportSize(PHONE);
  const cutOff = await page.locator(".fields li").evaluateAll((fields) => {
    for (const panel of document.querySelectorAll("main details")) panel.open = true;
    return fields.map((field) => field.scrollWidth > field.clientWidth || field.clientWidth < 200);
  });
  expect(new Set(cutOff)).toEqual(new Set([false]));
  const title = page.locator(".site-title span");
  expect(await title.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test("a search finds an operation by its id or its purpose, and the rules", async () => {
  const page = await open("/reference/operations/");
  await page.getByRole("button", { name: "Search" }).click();
  const links = page.locator(".pagefind-ui__result-inner > p > .pagefind-ui__result-link");
  for (const [words, address] of [
    ["replaceToken", "/reference/operations/replacetoken/"],
    ["create a room", "/reference/operations/createroom/"],
    ["rules", "/rules/"],
  ]) {
    await page.getByRole("textbox", { name: "Search" }).fill(words);
    await expect
      .poll(() =>
        links.evaluateAll((found) => found.slice(0, 2).map((link) => link.getAttribute("href"))),
      )
      .toContain(address);
  }
});

test("after Execute, the console stays by the answer", async () => {
  const page = await open("/reference/console/", {
    realTime: true,
    before: (page) => page.clock.install(),
  });
  for (const operationId of ["createGame", "roll", "createRoom"]) {
    const call = page.locator(`.opblock[id$="-${operationId}"]`);
    await call.locator(".opblock-summary-control").click();
    await buttonIn(call, "Execute").click();
    await textOf(call.locator(".live-responses-table")).toContain("201");
    await page.clock.runFor(2000);
    const { y } = await buttonIn(call, "Execute").boundingBox();
    expect([y > 0, y < page.viewportSize().height], operationId).toEqual([true, true]);
  }
});

test("the console carries a game and a room from call to call", async () => {
  const page = await open("/reference/console/");
  async function execute(operationId, answer) {
    const call = page.locator(`.opblock[id$="-${operationId}"]`);
    if (!(await call.getAttribute("class")).includes("is-open"))
      await call.locator(".opblock-summary-control").click();
    await buttonIn(call, "Execute").click();
    await textOf(call.locator(".live-responses-table")).toMatch(answer);
  }
  await execute("getOdds", /200.*"variant": "classic"/s);
  for (const _ of ["first game", "second game"]) {
    await execute("createGame", /201.*"host": "host_/s);
    await execute("roll", /201.*"seq": 1,/s);
    await execute("roll", /^(?!.*"seq": 1,).*201/s);
  }
  await execute("createRoom", /201/);
  await execute("roll", /201.*"version": 4,/s);
  await execute("joinRoom", /201.*"member"/s);
  await execute("deal", /201.*"games"/s);
  await execute("roll", /201.*"roomId": "/s);
});

test("a board's page works out its records from the API's data", async () => {
  const page = await open("/boards/classic/");
  await textOf(page.locator("main")).toMatch(
    /longest climb is 56 squares, from 28 to 84.*worst slide is 63 squares, from 87 to 24/s,
  );
});
