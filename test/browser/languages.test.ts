import { expect, test } from "vitest";
import { CATALOGUES, wordsIn } from "../../api/languages/catalogues.ts";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, startBrowser, textOf } from "../support/browser.ts";
import { logOf, SHORT_GAME, waitForTurn } from "../support/play.ts";
import { REFUSED } from "../support/room-pages.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const short = await api.variantId({ ...SHORT_GAME, name: "1" });

const languageOn = (page) => page.locator("html").getAttribute("lang");
const choose = (page, language) =>
  page.locator(".language-picker select").first().selectOption(language);

async function joinIn(code, name, options) {
  const page = await open(`/join/#${code}`, { viewport: PHONE, ...options });
  await page.waitForURL(options.arrivesAt);
  await page.locator("input:not(.code)").fill(name);
  await page.locator("input:not(.code)").press("Enter");
  await page.waitForURL(/\/room\//);
  return page;
}

async function playOut(pages, game, between = async () => {}) {
  for (let state = await game.state(); state.status === "active"; state = await game.state()) {
    const page = pages[state.players[state.currentSeat].name];
    await page.locator('#roll[aria-disabled="false"]').press("Enter");
    await expect.poll(async () => (await game.state()).moveCount).toBeGreaterThan(state.moveCount);
    await between(state);
  }
}

test("a first visit offers the browser's language, and the choice is kept", async () => {
  const page = await open("/rules/", { locale: "de-AT" });
  await buttonIn(page, wordsIn("de")("page.offer")).click();
  await page.waitForURL("**/de/rules/");
  await page.goto("/odds/");
  await page.waitForURL("**/de/odds/");
  await choose(page, "en");
  await page.waitForURL(`${api.url}/odds/`);
  await page.goto("/play/");
  await waitForTurn(page);
  expect([await languageOn(page), await page.locator("#language-offer").count()]).toEqual([
    "en",
    0,
  ]);
});

test("one room is played in Turkish, Hindi and English, and one changes language in mid-game", async () => {
  const room = await api.newRoom();
  const pages = {};
  for (const [name, locale, path] of [
    ["1", "tr-TR", "/tr"],
    ["2", "hi-IN", "/hi"],
    ["3", "en-US", ""],
  ])
    pages[name] = await joinIn(room.code, name, { locale, arrivesAt: `${api.url}${path}/join/**` });
  const [game] = await room.deal({ variant: short });
  await playOut(pages, game, async ({ moveCount }) => {
    if (moveCount !== 2) return;
    await choose(pages[3], "de");
    await pages[3].waitForURL("**/de/room/**");
  });
  for (const [name, language] of [
    ["1", "tr"],
    ["2", "hi"],
    ["3", "de"],
  ]) {
    const { moves } = await api.read(`${game.path}/moves?lang=${language}&names=true`);
    await expect.poll(() => logOf(pages[name])).toEqual(moves.map(({ text }) => text));
  }
});

/** Greek letters in place of English ones, and 40% more of them. */
function madeUp(elements) {
  for (const element of elements) {
    if (element.type === 0)
      element.value = element.value.replace(/[a-z]+/gi, (word) =>
        "α".repeat(Math.round(word.length * 1.4)),
      );
    madeUp(element.children ?? []);
    for (const option of Object.values(element.options ?? {})) madeUp(option.value);
  }
}

/** Serves each page's scripts the made-up language in place of English. */
const inMadeUpLanguage = (page) =>
  page.route(/\/(play|join|room|wall|results|designer|odds)\/($|\?)/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(
      /(?<=id="messages">).*?(?=<\/script>)/s,
      (json) => {
        const messages = JSON.parse(json);
        Object.values(messages).forEach(madeUp);
        return JSON.stringify(messages);
      },
    );
    await route.fulfill({ response, body });
  });

/** Names of boards and of formats, and the words that `Intl` puts in a list. */
const NOT_OURS =
  /Yılan Merdiven|Classic|Chutes and Ladders|\b(and|or|SVG|PNG|CSV|JSON)\b|\S*127\.0\.0\.1\S*|\b[A-Z\d]{3,4}[ -]?[A-Z\d]{3,4}\b/g;

async function expectMadeUp(page) {
  const { words, overflow, cut } = await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    const island = document.querySelector("astro-island");
    const labels = [...island.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""),
    );
    const texts = document.createTreeWalker(island, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) labels.push(texts.currentNode.data);
    const controls = [...island.querySelectorAll("button, a, summary")];
    return {
      words: labels.join("\n"),
      overflow: document.documentElement.scrollWidth - innerWidth,
      cut: controls
        .filter(
          (control) =>
            control.textContent &&
            control.clientWidth > 0 &&
            control.scrollWidth > control.clientWidth + 1,
        )
        .map((control) => control.outerHTML),
    };
  });
  expect(words).toContain("αα");
  const english = words.replace(NOT_OURS, "").match(/.*[a-z]{2}.*/gi) ?? [];
  expect({ english, overflow, cut }, page.url()).toEqual({ english: [], overflow: 0, cut: [] });
}

const MADE_UP = { viewport: PHONE, before: inMadeUpLanguage, expected: REFUSED };

test("a whole game has no English of its own, and fits a phone with longer words", async () => {
  const page = await open(`/play/?variant=${short}`, MADE_UP);
  while (await waitForTurn(page)) {
    await expectMadeUp(page);
    await page.locator("#roll").press("Enter");
  }
  await expectMadeUp(page);
});

test("nor has a room, its wall or its results", async () => {
  const room = await api.newRoom();
  await room.ask("PATCH", "", { name: "1" });
  const joining = await open("/join/", MADE_UP);
  await joining.locator("input:not(.code)").waitFor();
  await expectMadeUp(joining);
  const pupil = await joinIn(room.code, "2", { ...MADE_UP, arrivesAt: "**/join/**" });
  const [game] = await room.deal({ variant: short });
  await playOut({ 2: pupil }, game);
  await pupil.locator("#ending").waitFor();
  await expectMadeUp(pupil);
  for (const name of ["room", "wall", "results"]) {
    const page = await open(`/${name}/#${room.id}&host=${room.host}`, MADE_UP);
    await page
      .locator("astro-island table, astro-island .tables")
      .first()
      .waitFor({ state: "attached" });
    await expectMadeUp(page);
  }
});

test("nor has the designer, with a refused board", async () => {
  const page = await open("/designer/", MADE_UP);
  await page.locator("#size").fill("1");
  await page.locator("#size").blur();
  await textOf(page.locator("#trouble")).toContain("αα");
  await expectMadeUp(page);
});

test.each([
  "",
  "rules/",
  "together/",
  "privacy/",
  "boards/classic/",
  "odds/",
  "designer/",
  "play/",
  "join/",
])(
  "/%s is built in Hindi and in German, with no English sentence or raw key, and fits a phone",
  async (path) => {
    const english = Object.values(CATALOGUES.en).filter((message) =>
      /^[\w ,.]{16,}$/.test(message),
    );
    for (const language of ["hi", "de"]) {
      const page = await open(`/${language}/${path}`, { viewport: PHONE });
      await page.waitForLoadState("networkidle");
      const text = await page.locator("body").innerText();
      expect(
        [...english, ...Object.keys(CATALOGUES.en)].filter((words) => text.includes(words)),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    }
  },
);
