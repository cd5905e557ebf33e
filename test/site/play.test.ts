import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { startingFrom } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import { startApi } from "../support/api.ts";
import { humans } from "../support/client.ts";
import { newBrowser, newTab, pointSiteAt } from "../support/site.ts";
import { QUICK_BOARD } from "../support/small-games.ts";

vi.mock("../../site/src/sleep.ts", () => ({ sleep: async () => {} }));

const api = await startApi();
pointSiteAt(api.url);
const { Lobby } = await import("../../site/src/play/lobby.ts");
const { checkDice } = await import("../../site/src/play/check-dice.ts");
const { linkedSession } = await import("../../site/src/play/session.ts");
const { hintFor } = await import("../../site/src/play/hints.ts");
const { guessInWords, namesToShow } = await import("../../site/src/play/words.ts");
const { LiveRoom } = await import("../../site/src/room/live-room.ts");
const { joinRoom } = await import("../../site/src/room/joining.ts");
const { findPass } = await import("../../site/src/room/passes.ts");
const { followDeals } = await import("../../site/src/room/seating.ts");

beforeEach(newBrowser);

async function visit({ link, variant, confirm = async () => true } = {}) {
  const lobby = new Lobby("classic", confirm);
  onTestFinished(() => lobby.table.value?.close());
  await lobby.resume(link && linkedSession(link), variant);
  return lobby;
}

const gameIn = (lobby) => lobby.table.value.live.game.value;

async function roll({ table: { value: table } }) {
  await table.roll();
  await expect.poll(() => table.canRoll, { interval: 5 }).toBe(true);
}

test("every game that was begun is kept, across tabs, and one that was not is dropped", async () => {
  const lobby = await visit();
  const played = gameIn(lobby).id;
  await roll(lobby);
  await lobby.newGame({ players: 3 });
  const unplayed = api.gameAt(gameIn(lobby).id, {});
  await lobby.newGame({ players: 4 });
  await expect.poll(async () => (await api.call("GET", unplayed.path)).status).toBe(404);

  newTab();
  const later = await visit();
  expect(gameIn(later).players).toHaveLength(4);
  expect(later.others.value.map(({ session }) => session.gameId)).toEqual([played]);
});

test("a board's link keeps the people, their names and their real dice", async () => {
  const lobby = await visit();
  lobby.typeName(0, "One");
  lobby.typeName(2, "Three");
  await lobby.newGame({ players: 3, hasRealDice: true });
  expect(gameIn(await visit({ variant: "yilan-merdiven" }))).toMatchObject({
    variant: "yilan-merdiven",
    dice: { mode: "manual" },
    players: ["One", "Blue", "Three"].map((name) => ({ name, type: "human" })),
  });
});

test("a guest who says no to leaving stays, and nothing changes", async () => {
  const game = await api.newGame({ players: humans(2) });
  const confirm = vi.fn(async () => false);
  const lobby = await visit({
    link: `#game=${game.id}&seat=1&token=${game.tokens.seats[1]}`,
    confirm,
  });
  await lobby.newGame({ players: 3 });
  expect([confirm.mock.calls.length, gameIn(lobby).id, (await game.state()).version]).toEqual([
    1,
    game.id,
    1,
  ]);
});

test("an invitation with another seat's token is refused on arrival", async () => {
  const game = await api.newGame({ players: humans(2) });
  const lobby = await visit({ link: `#game=${game.id}&seat=0&token=${game.tokens.seats[1]}` });
  expect([lobby.table.value, lobby.trouble.message.value]).toEqual([
    undefined,
    expect.stringContaining("no seat"),
  ]);
});

test("the dice check vouches only for the rolls that this browser's entropy went into", async () => {
  const lobby = await visit();
  const { live } = lobby.table.value;
  const game = api.gameAt(gameIn(lobby).id, { host: live.session.value.token });
  await roll(lobby);
  await game.roll({ entropy: "elsewhere" });
  await live.catchUp();
  await expect.poll(() => lobby.table.value.canRoll).toBe(true);
  await roll(lobby);
  const { secret } = (await game.post("/abandon")).body.dice;
  const check = (record) => checkDice(secret, record, live.variant.rules, live.moves.value);
  const record = live.dice.read();
  expect(check(record)).toContain("vouch for 4 (numbered 1, 2, 5 and 6)");
  expect(check({ ...record, sent: {} })).toContain("went into none");
  expect(check({ ...record, sent: { 3: { entropy: "mine", moveCount: 2 } } })).toContain(
    "failed: roll 3",
  );
  expect(check({ ...record, commitment: "another" })).toContain("not the one it promised");
});

test("a hint tells a third double from the same total, and names whom a roll would capture", () => {
  const course = courseOf(
    checkedSetup({
      board: { ladders: [{ from: 23, to: 30 }] },
      rules: {
        diceCount: 2,
        sides: 3,
        bonusRoll: "doubles",
        thirdBonus: "undo-turn",
        capture: "restart",
      },
    }),
  );
  const state = { ...startingFrom([19, 30, 22]), turnStart: 7, bonusRolls: 2 };
  expect(hintFor(course, state, ["Red", "Blue", "Green"])).toBe(
    "Hint: 2 or 6 sends you back to 7. 3 sends Green back to the start. 4 reaches a ladder to 30, and sends Blue back to the start. 4 as a double sends you back to 7.",
  );
});

test.each([
  [
    ["Blue", "Blue"],
    ["Blue (red pawn)", "Blue"],
  ],
  [
    ["Sam", "Blue", "sam "],
    ["Sam (red pawn)", "Blue", "sam  (green pawn)"],
  ],
  [
    ["Blue", "Red"],
    ["Blue", "Red"],
  ],
])("players named %j are shown as %j", (names, shown) => {
  expect(namesToShow(names)).toEqual(shown);
});

test.each([
  [7, "Yes, 7! Well counted."],
  [5, "Yes! You hop to 7, and the snake takes you to 5."],
  [6, "Not 6. Let's count the hops."],
])("before a snake from 7 to 5, a guess of %i is told: %s", (guess, words) => {
  expect(guessInWords({ path: [6, 7], jumps: [{ type: "snake" }], to: 5 }, guess)).toBe(words);
});

test("a member is taken to each deal, whatever its board, and sees others' moves", async () => {
  const room = await api.newRoom(1);
  await joinRoom(room.code, "Me");
  const live = new LiveRoom(findPass(room.id));
  const { table, isAtTable } = followDeals(live);
  onTestFinished(live.close);
  for (const variant of [await api.variantId(QUICK_BOARD), "classic"]) {
    const [game] = await room.deal({ variant });
    await expect.poll(() => table.value?.live.variant.id).toBe(variant);
    expect(isAtTable.value).toBe(true);
    await game.finish();
    await expect.poll(() => table.value.caption.next).toMatch(/wins!/);
  }
});

test("whoever made games deletes them, rematches too, and their names are not stored again", async () => {
  const { madeGames } = await import("../../site/src/play/session.ts");
  const lobby = await visit({ variant: await api.variantId(QUICK_BOARD) });
  lobby.typeName(0, "Forget me");
  await lobby.newGame();
  const first = gameIn(lobby).id;
  await api.gameAt(first, { host: lobby.table.value.live.session.value.token }).finish();
  await lobby.rematch();
  const second = gameIn(lobby).id;
  await lobby.delete(madeGames.all());
  for (const id of [first, second])
    expect((await api.call("GET", `/v1/games/${id}`)).status).toBe(404);
  expect(gameIn(lobby).players[0].unnamed).toBe(true);
  expect(JSON.stringify(madeGames.all())).not.toContain(first);
});

test("settings that a browser kept for its host become the room's, once", async () => {
  const { passForLink } = await import("../../site/src/room/joining.ts");
  const room = await api.newRoom();
  const terms = { board: { id: "classic" }, tableSize: 3, turnSeconds: 30, hasPlaces: true };
  const saved = [[room.id, { roomId: room.id, name: "", host: { token: room.host, terms } }]];
  const defaultsOnVisit = async () => {
    newBrowser();
    localStorage.setItem("snakes-and-ladders.rooms", JSON.stringify(saved));
    await passForLink(`#${room.id}`);
    return (await room.state()).defaults;
  };
  expect(await defaultsOnVisit()).toMatchObject({
    variant: "classic",
    tableSize: 3,
    turnSeconds: 30,
    finish: "all",
  });
  await room.ask("PATCH", "", { defaults: { tableSize: 5 } });
  expect(await defaultsOnVisit()).toEqual({ tableSize: 5 });
});

test("each move and each prompt is announced once", async () => {
  const lobby = await visit();
  const table = lobby.table.value;
  const heard = new Map();
  table.announcements.subscribe((all) => all.map(({ id, words }) => heard.set(id, words)));
  for (let turn = 0; turn < 3; turn++) await roll(lobby);
  const texts = table.live.moves.value.map(({ text }) => text);
  const prompt = "Your turn, Red. Tap the die!";
  expect([...heard.values()]).toEqual([
    prompt,
    ...[0, 2, 4].flatMap((at) => [texts[at], texts[at + 1], prompt]),
  ]);
});

test("taking back a capture says that the pawn returns", async () => {
  const lobby = await visit({
    variant: await api.variantId({ board: { size: 30 }, rules: { capture: "restart" } }),
  });
  await lobby.newGame({ hasRealDice: true });
  const table = lobby.table.value;
  for (const act of [() => table.roll([4]), () => table.roll([4]), () => table.undo()]) {
    await act();
    await expect.poll(() => table.canRoll).toBe(true);
  }
  expect(table.caption.happened).toContain("Red is back on 4.");
});

test("a roster outlives a reload, and a rematch follows it", async () => {
  const lobby = await visit({ variant: await api.variantId(QUICK_BOARD) });
  await api.gameAt(gameIn(lobby).id, { host: lobby.table.value.live.session.value.token }).finish();
  lobby.roster.change(0, { name: "Typed in an outage" });
  lobby.roster.change(1, { name: "Two", isComputer: false, headStart: 5 });
  const reloaded = await visit();
  expect(gameIn(reloaded).players[0].name).toBe("Typed in an outage");
  await reloaded.rematch();
  expect(gameIn(reloaded).players[1]).toMatchObject({ name: "Two", type: "human", start: 5 });
});

test("a preset head start keeps its chance on another board, and with more players", async () => {
  const lobby = await visit();
  lobby.roster.change(0, { headStart: 50, wantedChance: 2 / 3 });
  for (const changes of [{ players: 4 }, { variant: "yilan-merdiven" }]) {
    await lobby.changeSetup(changes);
    const { winProbability } = await api.read(`/v1/games/${gameIn(lobby).id}/odds`);
    expect(winProbability[0]).toBeCloseTo(2 / 3, 1);
  }
});

test("a change of players asks before it sets a game aside", async () => {
  const lobby = await visit({ confirm: async () => false });
  await lobby.changeSetup({ players: 3 });
  await roll(lobby);
  await lobby.changeSetup({ players: 4 });
  expect(gameIn(lobby).players).toHaveLength(3);
});

test("the odds page's link holds its turns", async () => {
  const { questionIn, searchFor } = await import("../../site/src/odds/question.ts");
  for (const turns of [0, 3, 12])
    expect(questionIn(searchFor({ ...questionIn("", "classic"), turns }), "").turns).toBe(turns);
});
