import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, hurry, startBrowser, textOf } from "../support/browser.ts";
import { missingMembers, tooNewIn } from "../support/old-safari.ts";
import { playFromDesigner, SHORT_GAME } from "../support/play.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startWebKit } from "../support/webkit.ts";

const api = await startApi();
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

test("the site's code uses nothing that Safari 15.4 lacks", () => {
  const files = filesIn("site/src", /[/\\].*(?<!\.d)\.tsx?$/);
  expect(files).toContain(join("site/src/play/Play.tsx"));
  expect(tooNewIn(files, "site/tsconfig.json")).toEqual([]);
});

test("the check finds what is too new", () => {
  const file = join(scratchFolder(), "new.ts");
  const uses =
    "AbortSignal.timeout(1); [1].toSorted().with(0, 2).at(0); new URLSearchParams().size";
  writeFileSync(file, `${uses}; requestIdleCallback(() => new Map().size);`);
  expect(tooNewIn([file], "site/tsconfig.json").map((use) => use.split(" ").at(-1))).toEqual([
    "AbortSignal.timeout",
    "Array.toSorted",
    "Array.with",
    "URLSearchParams.size",
    "requestIdleCallback",
  ]);
});

test("no built style sheet has nested rules, and no script looks behind or has a static block", () => {
  const having = (files, pattern) =>
    files.filter((file) => pattern.test(readFileSync(file, "utf8")));
  const styles = filesIn("dist/site", /(\.css|^(play|room|wall|designer|odds).index\.html)$/);
  // The API console is Swagger UI's, and the manual does not promise it.
  const scripts = filesIn("dist/site/_astro", /^(?!console).*\.js$/);
  expect(having(styles, /\.turn strong\{/)).not.toEqual([]);
  expect(having(styles, /[{};]&[:.[]|;\.[\w-]+\{/)).toEqual([]);
  expect(having(scripts, /\(\?<[=!]|\bstatic ?\{/)).toEqual([]);
});

test("with every newer method taken away, libraries included, the pages work", async () => {
  function takeAway(members) {
    for (const [owner, name] of members) {
      const holder = Object.getOwnPropertyDescriptor(globalThis, owner)?.value;
      if (!holder || name === owner) continue;
      Reflect.deleteProperty(holder, name.replace(/_static$/, ""));
      Reflect.deleteProperty(holder.prototype ?? {}, name);
    }
  }
  const open = await startBrowser(api.url);
  const variant = await api.variantId(SHORT_GAME);
  const page = await open(`/designer/?variant=${variant}`, {
    before: (page) => page.addInitScript(takeAway, missingMembers()),
  });
  expect(await page.evaluate(() => [[].toSorted, AbortSignal.timeout])).toEqual([
    undefined,
    undefined,
  ]);
  await playFromDesigner(page, api, "");
  await buttonIn(page, "Play with friends").click();
  await page.getByLabel("Your name").fill("Host");
  await buttonIn(page, "Play too").click();
  await textOf(page.locator("#standings")).toContain("Host");
  await page.goto("/odds/");
  await page.getByRole("combobox", { name: "Board" }).selectOption("classic");
  await textOf(page.locator("#summary")).toContain("Classic");
});

test("a whole game is played in WebKit", async () => {
  const webKit = await startWebKit();
  await webKit.open(`${api.url}/play/?variant=${await api.variantId(SHORT_GAME)}`);
  await webKit.run(hurry);
  const status = () => webKit.run(() => document.querySelector("#status")?.textContent ?? "");
  for (;;) {
    await expect.poll(status).toMatch(/Tap the die|wins!/);
    if ((await status()).includes("wins!")) break;
    await webKit.click("#roll");
  }
  const [session, squares] = await webKit.run(() => [
    JSON.parse(sessionStorage["snakes-and-ladders.game"]),
    [0, 1].map((seat) => Number(document.querySelector(`[data-seat="${seat}"]`).dataset.square)),
  ]);
  expect(await api.gameAt(session.gameId).state()).toMatchObject({
    status: "finished",
    players: squares.map((position) => ({ position })),
  });
});
