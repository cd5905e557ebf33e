import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, startBrowser, textOf } from "../support/browser.ts";
import { humans } from "../support/client.ts";
import { openStream } from "../support/events.ts";
import { playFromDesigner, SHORT_GAME } from "../support/play.ts";
import { freePort, launch } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Real nginx, with the manual's own recipe. */
function startNginx(port, upstream) {
  const manual = readFileSync("site/src/content/docs/server/self-hosting.mdx", "utf8");
  const recipe = /```nginx\n(.*?)```/s.exec(manual)[1].replace("http://127.0.0.1:3000", upstream);
  const folder = scratchFolder();
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${paths.join(" ")} server { listen 127.0.0.1:${port}; ${recipe} } }`,
  );
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  launch(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env });
}

const origin = `http://127.0.0.1:${await freePort()}`;
const root = `${origin}/snakes`;
const api = await startApi({ PUBLIC_URL: `${root}/`, TRUST_PROXY: "1", METRICS: "true" });
startNginx(new URL(origin).port, api.url);
const open = await startBrowser(origin);
const get = (path, headers) => fetch(root + path, { headers, redirect: "manual" });

test("every address that the API gives keeps the path", async () => {
  await expect.poll(async () => (await get("/healthz")).status).toBe(200);
  const created = await fetch(`${root}/v1/games`, { method: "POST" });
  const { game } = await created.json();
  expect(created.headers.get("location")).toBe(`/snakes/v1/games/${game.id}`);
  expect((await get("/play?a=b")).headers.get("location")).toBe("/snakes/play/?a=b");
  expect((await fetch(`${api.url}/snakes`)).url).toBe(`${api.url}/snakes/`);
  expect((await (await get("/openapi.json")).json()).servers[0].url).toBe(root);
  const { type } = await (await get("/v1/games/none")).json();
  expect([type, (await fetch(type)).status]).toEqual([`${root}/reference/errors/#not-found`, 200]);
});

test("metrics are only on the server's own port", async () => {
  expect((await get("/metrics")).status).toBe(404);
  expect((await api.call("GET", "/metrics")).status).toBe(200);
});

test("events come through at once", async () => {
  const game = await api.newGame({ players: humans(2) });
  const stream = await openStream(`${root}${game.path}/events`);
  await game.roll();
  await expect.poll(stream.seqs).toEqual([1]);
  stream.leave();
});

test.each(["gzip", "identity"])(
  "no link of a page sent as %s leaves the path",
  async (encoding) => {
    const page = await (await get("/rules/", { "Accept-Encoding": encoding })).text();
    const links = page.match(/(?<=(href|src)=")\/[^"]*/g);
    expect(links.length).toBeGreaterThan(20);
    expect(links.filter((link) => !link.startsWith("/snakes/"))).toEqual([]);
  },
);

test("the site plays, searches and calls the API under the path", async () => {
  const page = await open(`/snakes/designer/?variant=${await api.variantId(SHORT_GAME)}`);
  await playFromDesigner(page, api, "/snakes");

  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await page.locator(".pagefind-ui__search-input").waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("textbox", { name: "Search" }).fill("console");
  await page
    .locator(".pagefind-ui__result-link", { hasText: /^Console$/ })
    .first()
    .click();
  await page.waitForURL("**/snakes/reference/console/");
  await page.getByRole("button", { name: /List the built-in variants/ }).click();
  await buttonIn(page, "Execute").click();
  await textOf(page.locator(".live-responses-table")).toContain("yilan-merdiven");
});
