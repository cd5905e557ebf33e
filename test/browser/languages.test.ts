import { expect, test } from "vitest";
import { wordsIn } from "../../api/languages/catalogues.ts";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, startBrowser } from "../support/browser.ts";
import { logOf, SHORT_GAME, waitForTurn } from "../support/play.ts";
import { joinAs, playOut } from "../support/room-pages.ts";

const api = await startApi();
const open = await startBrowser(api.url);
const short = await api.variantId({ ...SHORT_GAME, name: "1" });

const languageOn = (page) => page.locator("html").getAttribute("lang");
const choose = (page, language) =>
  page.locator(".language-picker select").first().selectOption(language);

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
  ]) {
    pages[name] = await open(`/join/#${room.code}`, { viewport: PHONE, locale });
    await pages[name].waitForURL(`${api.url}${path}/join/**`);
    await joinAs(pages[name], name);
  }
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

test("a device with no voice of its own for the page's language says so", async () => {
  const withEnglishVoice = (page) =>
    page.addInitScript(() => {
      speechSynthesis.getVoices = () => [
        { lang: "en-GB", default: true, localService: true },
        { lang: "tr-TR", localService: false },
      ];
      speechSynthesis.speak = ({ onend }) => onend?.();
      window.SpeechSynthesisUtterance = class {};
      localStorage.setItem("snakes-and-ladders.read-aloud", "true");
    });
  for (const [path, notices] of [
    ["/tr", [wordsIn("tr")("play.option.noVoice")]],
    ["", []],
  ]) {
    const page = await open(`${path}/play/`, { before: withEnglishVoice });
    await waitForTurn(page);
    expect(await page.locator("#no-voice").allTextContents()).toEqual(notices);
  }
});
