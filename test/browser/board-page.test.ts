import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
import { playToEnd, SHORT_GAME } from "../support/play.ts";
import { atEnd } from "../support/scratch.ts";

/** Another site, whose page is whatever its address says. */
const otherSite = createServer((request, response) => {
  response.setHeader("Content-Type", "text/html; charset=utf-8");
  response.end(new URL(request.url, "http://x").searchParams.get("html"));
}).listen(0, "127.0.0.1");
await once(otherSite, "listening");
atEnd(() => otherSite.close());
const origin = `http://localhost:${otherSite.address().port}`;
const pageWith = (html) => `${origin}/?${new URLSearchParams({ html })}`;

const api = await startApi();
const school = await startApi({ FRAME_ANCESTORS: `https://moodle.example.org, ${origin}` });
const open = await startBrowser(api.url, school.url, origin);
const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a board that is made on a phone is found again, read in Turkish, printed and played", async () => {
  const designer = await open("/designer/", { viewport: PHONE });
  await buttonIn(designer, "Make me a board").click();
  await buttonIn(designer, "Another").waitFor();
  await buttonIn(designer, "Save").click();
  const address = await designer.getByLabel("Saved.").inputValue();
  const storageState = await designer.context().storageState();
  await designer.close();

  const page = await open("/my-boards/", { viewport: PHONE, storageState });
  await link(page, "My board").click();
  await page.waitForURL(address);
  await page.getByLabel("Language").first().selectOption("tr");
  await page.getByRole("heading", { name: "Nasıl oynanır" }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages.length).toBeLessThanOrEqual(3);

  await link(page.getByRole("main"), "Oyna").click();
  const die = page.locator('#roll[aria-disabled="false"]');
  for (await die.waitFor(); await die.count(); await die.or(page.locator("#ending")).waitFor())
    await die.press("Enter");
  await textOf(page.locator("#story")).toMatch(/En büyük değişim \d+\. hamlede/);
});

test("a changed board takes the old one's place, and can be renamed and forgotten", async () => {
  const page = await open(`/designer/?variant=${await api.variantId(SHORT_GAME)}`);
  await link(page, "Open its page").waitFor();
  await buttonIn(page, "Save").click();
  await expect
    .poll(() => page.evaluate(() => localStorage["snakes-and-ladders.my-boards"]))
    .toBeTruthy();
  await page.getByLabel("Name", { exact: true }).fill("Changed");
  await buttonIn(page, "Save").click();
  await textOf(page.locator("#saved")).toContain("It has a new link");

  await page.goto("/my-boards/");
  const names = () => page.locator(".my-boards h2").allInnerTexts();
  await expect.poll(names).toEqual(["Changed"]);
  await buttonIn(page, "Rename").click();
  await page.getByLabel("Name").fill("<i>Third");
  await page.keyboard.press("Enter");
  await expect.poll(names).toEqual(["<i>Third"]);
  await buttonIn(page, "Forget").click();
  await buttonIn(page.getByRole("dialog"), "Forget").click();
  await expect.poll(names).toEqual([]);
});

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
}

test("a board's snippet plays a whole game on another site, with storage blocked", async () => {
  const name = '"><img src=x>';
  const board = await open(`/boards/${await api.variantId({ ...SHORT_GAME, name })}/`);
  await buttonIn(board, "Embed").click();
  const snippet = await board.getByLabel("Paste this").inputValue();

  const page = await open(pageWith(`<body style="margin: 0">${snippet}`), {
    viewport: { width: 320, height: 640 },
    before: (page) => page.addInitScript(blockStorage),
  });
  expect(await page.locator("iframe").getAttribute("title")).toBe(name);
  const frame = page.frameLocator("iframe");
  await playToEnd(frame);
  await textOf(frame.locator("#status")).toContain("wins!");
  expect(await frame.locator("html").evaluate((root) => root.scrollWidth)).toBe(320);
  await buttonIn(frame, "New game").click();
  await textOf(frame.locator("#status")).toContain("Tap the die");
});

test("the embedded game speaks `lang`, and loads less script than the play page", async () => {
  async function scriptBytes(path) {
    const scripts = new Map();
    const keep = (response) =>
      response.url().endsWith(".js") && scripts.set(response.url(), response.body());
    const page = await open(path, { before: (page) => page.on("response", keep) });
    await page.locator("#roll").waitFor();
    return Buffer.concat(await Promise.all(scripts.values())).length;
  }
  expect(await scriptBytes("/embed/")).toBeLessThan(await scriptBytes("/play/"));
  const page = await open("/embed/?lang=de&players=3");
  await textOf(page.locator("#status")).toContain("Du bist dran");
  expect(await page.locator("#scores tr").count()).toBe(3);
});

test("only a listed origin may frame the other pages", async () => {
  const room = await school.newRoom();
  const framing = ({ url }) => pageWith(`<iframe src="${url}/join/#${room.code}" height=600>`);
  const frame = (await open(framing(school))).frameLocator("iframe");
  await frame.getByLabel("Name").fill("One");
  await buttonIn(frame, "Join").click();
  await frame.getByRole("status").waitFor();
  await room.deal({ variant: await school.variantId(SHORT_GAME) });
  await playToEnd(frame);
  await textOf(frame.locator("#status")).toContain("wins!");

  const refused = await open(framing(api), { expected: /frame-ancestors/ });
  expect(refused.frames()[1].url()).toMatch(/^chrome-error:/);
});
