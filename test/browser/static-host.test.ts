import { once } from "node:events";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, startBrowser, textOf } from "../support/browser.ts";
import { playFromDesigner, SHORT_GAME } from "../support/play.ts";
import { launch } from "../support/process.ts";
import { atEnd, scratchFolder } from "../support/scratch.ts";

test("the site works on a static host, under a base path, against an API elsewhere", async () => {
  const api = await startApi();
  const root = scratchFolder();
  const options = ["--base", "/snakes/", "--outDir", join(root, "snakes")];
  const build = await launch(["npm", "run", "build:site", "--", ...options], {
    env: { SITE_API_URL: api.url },
  }).exit;
  expect(build.code, build.stderr).toBe(0);

  const app = new Hono().use(serveStatic({ root }));
  const host = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" });
  await once(host, "listening");
  atEnd(() => host.close());
  const open = await startBrowser(`http://127.0.0.1:${host.address().port}`, api.url);

  const page = await open("/snakes/");
  await page.getByRole("link", { name: "Odds", exact: true }).click();
  await textOf(page.locator("#realGames")).toContain("No game");
  await buttonIn(page, "Simulate").click();
  await textOf(page.getByRole("status")).toContain("Simulated");

  await page.goto(`/snakes/designer/?variant=${await api.variantId(SHORT_GAME)}`);
  await page.getByRole("link", { name: "Open its page" }).click();
  await textOf(page.locator("h1")).toBe("Short");
  await page.getByRole("link", { name: "Change it" }).click();
  await playFromDesigner(page, api, "/snakes");

  await page.goto("/snakes/reference/console/");
  await page.getByRole("button", { name: /List the built-in variants/ }).click();
  await buttonIn(page, "Execute").click();
  await textOf(page.locator(".live-responses-table")).toContain("yilan-merdiven");
}, 300_000);
