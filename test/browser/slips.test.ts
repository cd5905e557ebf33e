import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
import { humans, MANUAL } from "../support/client.ts";
import { dieOf, gameOn, logOf, squaresOf, statusOf, waitForTurn } from "../support/play.ts";
import { installVoice } from "../support/voice.ts";

const api = await startApi();
const open = await startBrowser(api.url);

/** A game with real dice, all of whose seats are played on one device. */
async function atOneTable(variant, options = {}, players = humans(2)) {
  const game = await api.newGame({ variant: await api.variantId(variant), players, dice: MANUAL });
  const seats = [...players.keys()];
  const session = {
    gameId: game.id,
    token: game.tokens.host,
    isHost: true,
    seats,
    invitations: {},
  };
  const store = (text) => localStorage.setItem("snakes-and-ladders.game", text);
  const page = await open("/play/", {
    viewport: PHONE,
    ...options,
    before: (page) => page.addInitScript(store, JSON.stringify(session)),
  });
  const enter = async (...faces) => {
    for (const face of faces) await buttonIn(page, String(face)).click();
  };
  return { page, game, enter };
}

const playersOn = async (page) => (await page.locator("#scores th").allInnerTexts()).join();
const openPanel = (page, name) => page.locator("summary", { hasText: name }).click();

test("Undo takes back one roll for each tap, with its capture, and the log shows it", async () => {
  const captures = { board: { size: 30 }, rules: { capture: "restart" } };
  const { page, game, enter } = await atOneTable(captures, {
    realTime: true,
    reducedMotion: "reduce",
  });
  expect(await buttonIn(page, "Undo").isDisabled()).toBe(true);
  await enter(5, 5);
  await textOf(statusOf(page)).toContain("Blue landed on Red, and sent Red back to the start.");
  await buttonIn(page, "Undo").dblclick({ delay: 150 });
  await textOf(statusOf(page)).toBe(
    "Blue's roll was taken back. Blue is at the start, as before. Red is back on 5.\nYour turn, Blue. What did you roll?",
  );
  expect([await squaresOf(page), (await game.state()).moveCount]).toEqual([[5, 0], 3]);
  await page.reload();
  await textOf(page.locator("#log del")).toContain("Blue rolled 5");
  await buttonIn(page, "Undo").click();
  await expect.poll(() => squaresOf(page)).toEqual([0, 0]);
  expect(await seriousFindings(page)).toEqual([]);
});

test("the first of two dice can be cancelled", async () => {
  const twoDice = { board: { size: 30 }, rules: { diceCount: 2, overshoot: "win" } };
  const { page, game, enter } = await atOneTable(twoDice, { realTime: true });
  await buttonIn(page, "5").click();
  await buttonIn(page, "Cancel the 5").click();
  await enter(4);
  await enter(4);
  await expect.poll(game.moves).toMatchObject([{ faces: [4, 4] }]);
});

test("the roll that would end the game is asked about first", async () => {
  const { page, game, enter } = await atOneTable({ board: { size: 6 }, rules: {} });
  await enter(6);
  await textOf(page.getByRole("dialog")).toContain("Did Red roll 6? That ends the game");
  await buttonIn(page, "Cancel").click();
  await enter(5, 6);
  await buttonIn(page, "Yes, finish").click();
  await textOf(statusOf(page)).toContain("Blue wins!");
  expect(await game.moves()).toHaveLength(2);
});

test("a head start shows its exact chance, and keeps it for more players", async () => {
  const page = await open("/play/?variant=classic");
  await openPanel(page, "Names, computers");
  const menu = page.getByLabel("Head start for Red");
  const preset = menu.locator("option", { hasText: "Wins two games in three" });
  const [label, square] = [await preset.innerText(), await preset.getAttribute("value")];
  const { winProbability } = await api.read(`/v1/variants/classic/position?squares=${square},0`);
  const chance = `${(100 * winProbability[0]).toFixed(1)}%`;
  expect(winProbability[0]).toBeCloseTo(2 / 3, 1);
  expect(label).toContain(chance);
  await menu.selectOption({ label });
  await textOf(page.locator("#chances")).toContain(`Exact chances of winning: Red ${chance}`);
  expect(await seriousFindings(page)).toEqual([]);
  await buttonIn(page, "Start a game like this").click();
  await expect.poll(() => squaresOf(page)).toEqual([Number(square), 0]);
  await page.reload();
  await buttonIn(page, "3 players").click();
  await expect.poll(() => squaresOf(page)).toHaveLength(3);
  expect((await squaresOf(page))[0]).toBeGreaterThan(Number(square));
});

test.each(["3 players", "New game", "Real dice, with no computer players"])(
  "a name that is still being typed survives a tap on %s",
  async (control) => {
    const page = await open("/play/", { realTime: true });
    const first = await gameOn(page, api);
    await openPanel(page, "Names, computers");
    await openPanel(page, "Change the board");
    await page.getByLabel("Name for Red").pressSequentially("Deniz");
    // As on an iPad, where a tap on a button leaves the focus in the field.
    await buttonIn(page, control).or(page.getByLabel(control)).dispatchEvent("click");
    await expect.poll(async () => (await api.call("GET", first.path)).status).toBe(404);
    await page.reload();
    await textOf(statusOf(page)).toContain("Your turn, Deniz.");
  },
);

test("eight people can play here, and two of one name are told apart", async () => {
  const page = await open("/play/", { viewport: PHONE });
  await buttonIn(page, "8 players").click();
  await expect.poll(() => squaresOf(page)).toHaveLength(8);
  await openPanel(page, "Names, computers");
  await page.getByLabel("Name for Red").fill("Blue");
  for (const box of await page.getByLabel("Computer").all()) await box.uncheck();
  await buttonIn(page, "Start a game like this").click();
  await expect
    .poll(() => playersOn(page))
    .toMatch(/^\s*Blue \(red pawn\)\s*,\s*Blue\s*,.*Pink\s*$/s);
  const { players } = await (await gameOn(page, api)).state();
  expect(players.map(({ type }) => type)).toEqual(Array(8).fill("human"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test("the computer is back once real dice are turned off, even after a reload", async () => {
  const page = await open("/play/");
  await openPanel(page, "Change the board");
  await page.getByLabel("Real dice").click();
  await textOf(statusOf(page)).toContain("What did you roll?");
  await page.reload();
  await openPanel(page, "Change the board");
  await page.getByLabel("Real dice").click();
  await textOf(page.locator("#scores")).toContain("Blue computer");
});

const TEXT = "<b>7 × 8</b> = ?";
const EVENTFUL = {
  board: {
    size: 30,
    squares: [
      { square: 2, text: TEXT, effect: "roll-again" },
      { square: 8, effect: "miss-turn" },
    ],
  },
  rules: { capture: "restart", bonusRoll: "highest" },
};

test("each surprise is shown with its reason, and hints name captures", async () => {
  const { page, enter } = await atOneTable(EVENTFUL);
  await page.getByLabel("Hints").check();
  await enter(2);
  await textOf(statusOf(page)).toContain("That is a roll-again square, so Red rolls again.");
  await enter(6);
  await textOf(statusOf(page)).toContain("will miss a turn, and loses the extra roll for the 6.");
  await textOf(page.locator("#scores")).toContain("Red misses a turn");
  await enter(3);
  await textOf(statusOf(page)).toContain(
    "Red's turn is skipped because of the miss-a-turn square.\nYour turn, Blue.",
  );
  expect((await logOf(page)).at(-1)).toContain(
    "Red's turn is skipped because of the miss-a-turn square.",
  );
  await textOf(page.locator("#hint")).toContain("5 sends Red back to the start");
});

test.each([PHONE, { width: 844, height: 390 }])(
  "on %j, a square's text is shown beside the board while a pawn is there, and stays in the log",
  async (viewport) => {
    const { page, enter } = await atOneTable(EVENTFUL, { viewport });
    await enter(2);
    await textOf(page.locator(".cards")).toContain(TEXT);
    await page.reload();
    await textOf(page.locator(".cards")).toContain(TEXT);
    const boxOf = (selector) => page.locator(selector).first().boundingBox();
    const [card, board] = [await boxOf(".cards"), await boxOf(".board > svg")];
    expect(card.y >= board.y + board.height || card.x >= board.x + board.width).toBe(true);
    expect(card.y + card.height).toBeLessThanOrEqual(viewport.height);
    const pawn = await boxOf('.pawn[data-square="2"] > circle');
    const firstLine = await boxOf('.board text:has-text("<b>")');
    // A line's box begins well above its letters.
    expect(pawn.y + pawn.height).toBeLessThan(firstLine.y + firstLine.height / 3);
    await enter(1);
    await textOf(page.locator(".cards")).toBe("");
    expect((await logOf(page))[0]).toContain(TEXT);
  },
);

test("the counting game's question outlasts a reload, and gives way to Undo", async () => {
  const { page, enter } = await atOneTable({
    board: { size: 4, snakes: [{ from: 3, to: 1 }] },
    rules: {},
  });
  const guess = (square) => page.locator("#guesses").getByText(square).click();
  await page.getByLabel("Counting game").check();
  await enter(2);
  await textOf(statusOf(page)).toContain("you rolled 2. Which square");
  await buttonIn(page, "Undo").click();
  await textOf(statusOf(page)).toContain("Your turn, Red.");
  await enter(3);
  await page.locator("#guesses").waitFor();
  await page.reload();
  await textOf(statusOf(page)).toContain("you rolled 3. Which square");
  expect([await squaresOf(page), (await logOf(page)).length]).toEqual([[0, 0], 2]);
  await page.evaluate(() => {
    const status = document.querySelector("#status");
    window.said = "";
    const note = () => (window.said += status.textContent);
    new MutationObserver(note).observe(status, { characterData: true, subtree: true });
  });
  await guess("1");
  await textOf(statusOf(page)).toContain("Your turn, Blue.");
  expect(await page.evaluate(() => window.said)).toContain("Yes! You hop to 3, and the snake");
  await page.reload();
  await textOf(statusOf(page)).toContain("Your turn, Blue.");
});

test("on a phone, a change of game shows the board, and a custom board stays in the menu", async () => {
  const custom = await api.variantId({ name: "Ours", board: { size: 30 }, rules: {} });
  const page = await open(`/play/?variant=${custom}`, { viewport: PHONE });
  await openPanel(page, "Change the board");
  const menu = page.getByRole("combobox", { name: "Board" });
  await menu.scrollIntoViewIfNeeded();
  await menu.selectOption("classic");
  await expect.poll(async () => (await page.locator(".board").boundingBox()).y).toBeGreaterThan(0);
  await page.reload();
  await openPanel(page, "Change the board");
  await menu.selectOption({ label: "Ours" });
  await expect.poll(() => page.locator(".board desc").textContent()).toContain("30 squares");
});

test("a throw, hops, a ladder, a snake and a win each have a sound, until it is muted", async () => {
  const board = { size: 8, ladders: [{ from: 1, to: 6 }], snakes: [{ from: 3, to: 2 }] };
  const { page, enter } = await atOneTable({ board, rules: {} });
  const listen = () =>
    page.evaluate(() => {
      window.pitches = [];
      const { setValueAtTime } = AudioParam.prototype;
      AudioParam.prototype.setValueAtTime = function (value, time) {
        if (value > 0) window.pitches.push(value);
        return setValueAtTime.call(this, value, time);
      };
    });
  const heard = () => page.evaluate(() => window.pitches.splice(0).join());
  await page.getByLabel("Sounds").uncheck();
  await page.reload();
  await listen();
  await enter(1);
  await buttonIn(page, "Undo").click();
  await textOf(statusOf(page)).toContain("as before.\nYour turn");
  expect(await heard()).toBe("");

  await page.getByLabel("Sounds").check();
  await enter(1, 3, 2);
  await buttonIn(page, "Yes, finish").click();
  await textOf(statusOf(page)).toContain("Red wins!");
  const [dice, hop] = ["196,262,220,294", "440"];
  const [ladder, snake, win] = ["392,440,523,587,659,784", "620", "523,659,784,1047"];
  expect(await heard()).toBe(
    [dice, hop, ladder, dice, hop, hop, hop, snake, dice, hop, hop, win].join(),
  );
});

test("a remembered voice is woken by the first tap, as iOS needs", async () => {
  function speakLikeIos() {
    localStorage.setItem("snakes-and-ladders.read-aloud", "true");
    window.spoken = [];
    let isAwake = false;
    speechSynthesis.speak = (utterance) => {
      isAwake ||= window.event?.type === "click";
      if (isAwake) window.spoken.push(utterance.text);
      utterance.onend?.();
    };
  }
  const page = await open("/play/", {
    before: (page) => page.addInitScript(speakLikeIos).then(() => page.addInitScript(installVoice)),
  });
  const spoken = () => page.evaluate(() => window.spoken.join(" "));
  await buttonIn(page, "Tap to hear the game").click();
  await expect.poll(spoken).toContain("Your turn, Red.");
  await page.reload();
  await waitForTurn(page);
  await dieOf(page).click();
  await expect.poll(spoken).toMatch(/Red rolled \d, moved|Red rolled \d and moved/);
});
