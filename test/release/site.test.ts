import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROBLEMS } from "../../api/problems.ts";
import { brokenLinks } from "../../site/build/links.ts";
import { startApi } from "../support/api.ts";
import { operations } from "../support/contract.ts";

const api = await startApi();
const get = (path, headers) => fetch(api.url + path, { headers, redirect: "manual" });

test.each(["br", "gzip", "identity"])("a page is sent as %s when asked", async (encoding) => {
  const page = await get("/rules/", { "Accept-Encoding": encoding });
  expect(page.headers.get("content-encoding") ?? "identity").toBe(encoding);
  expect(await page.text()).toBe(readFileSync("dist/site/rules/index.html", "utf8"));
});

test("the rules list every snake and ladder", async () => {
  const { ladders, snakes } = (await api.read("/v1/variants/yilan-merdiven")).board;
  const page = await (await get("/rules/")).text();
  for (const { from, to } of [...ladders, ...snakes])
    expect(page).toContain(`>${from}</th><td>${to}<`);
});

test("a page is revalidated, its hashed files are kept, and no other script may run", async () => {
  const page = await get("/play/");
  const policy = page.headers.get("content-security-policy");
  expect(/script-src ([^;]*)/.exec(policy)[1]).toMatch(
    /^'self' 'wasm-unsafe-eval'( 'sha256-\S+')+$/,
  );
  expect(page.headers.get("cache-control")).toContain("no-cache");
  expect((await get("/play/", { "If-None-Match": page.headers.get("etag") })).status).toBe(304);
  const script = await get(/src="(\/_astro\/[^"]+\.js)"/.exec(await page.text())[1]);
  expect(script.headers.get("cache-control")).toContain("immutable");
});

test("an address without its slash is redirected, and a wrong one gets the site's 404 page", async () => {
  expect((await get("/play?variant=classic")).headers.get("location")).toBe(
    "/play/?variant=classic",
  );
  for (const path of ["/nothing/", "/..%2fmain.js", "//rules"]) {
    const page = await get(path);
    expect([page.status, await page.text()]).toEqual([404, expect.stringContaining("not found")]);
  }
});

test("each problem's type leads to its entry on the errors page", async () => {
  const { type } = (await api.call("GET", "/v1/games/nothing")).body;
  expect(new URL(type).hash).toBe("#not-found");
  const page = await (await fetch(type)).text();
  for (const code of Object.keys(PROBLEMS)) expect(page).toContain(`id="${code}"`);
});

test("the build's link check finds a missing page, a missing anchor and a forgotten base", () => {
  const links = ["../b/#top", "https://example.com/", "../c/", "../b/#end", "/b/"];
  const pages = new Map([
    ["a/index.html", links.map((link) => `<a class="x" href="${link}">`).join("")],
    ["b/index.html", '<h1 id="top">'],
  ]);
  expect(brokenLinks("/base", [...pages.keys()], pages)).toEqual(
    links.slice(2).map((link) => `a/index.html links to ${link}`),
  );
});

test("the reference lists every operation, and so do its tags' pages", async () => {
  const textAt = async (path) => /<main.*<\/main>/s.exec(await (await get(path)).text())[0];
  const overview = await textAt("/reference/");
  for (const { operationId, tags } of operations) {
    const link = `href="/reference/operations/${operationId.toLowerCase()}/"`;
    expect(overview).toContain(link);
    expect(await textAt(`/reference/operations/tags/${tags[0].toLowerCase()}/`)).toContain(link);
  }
});

test.each(["/guides/first-game/", "/boards/classic/", "/server/self-hosting/"])(
  "the folder of %s is a page that leads to it",
  async (path) => {
    const page = await (await get(path.replace(/[^/]+\/$/, ""))).text();
    expect(/<main.*<\/main>/s.exec(page)[0]).toContain(`href="${path}"`);
  },
);

test("a stored board's page arrives with its own head, in which its name stays text", async () => {
  const id = await api.variantId({ name: `</title>"$&<b>`, board: { size: 9 }, rules: {} });
  const name = "&lt;/title&gt;&quot;$&amp;&lt;b&gt;";
  for (const prefix of ["", "/tr"]) {
    const page = await (await get(`${prefix}/boards/${id}/`)).text();
    expect(page.match(/<title>.*?\||(?<=og:title" content=")[^"]*|(?<=>)[^>]*(?=<\/h1>)/g)).toEqual(
      [`<title>${name} |`, name, name],
    );
    expect(page).toMatch(/name="description" content="[^"]*9 (squares|kare)/);
    expect(page).toContain('content="noindex"');
    expect(page).toContain(`/de/boards/${id}/`);
    const picture = await fetch(/og:image" content="([^"]*)/.exec(page)[1]);
    expect(picture.headers.get("content-type")).toBe("image/png");
  }
  const builtIn = await (await get("/boards/classic/")).text();
  expect([builtIn.includes("og:image"), builtIn.includes("noindex")]).toEqual([true, false]);
});

test("a board that is not stored is a 404 that says so", async () => {
  const page = await get(`/boards/${"0".repeat(32)}/`);
  expect([page.status, await page.text()]).toEqual([404, expect.stringContaining("not on this")]);
});
