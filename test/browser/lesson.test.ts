import { beforeEach, expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
import { humans, MANUAL } from "../support/client.ts";
import { dieOf, logOf, statusOf, waitForTurn } from "../support/play.ts";
import { shapeOf, simulatedPupil, simulatedWall } from "../support/pupil.ts";
import { REFUSED, roomPages } from "../support/room-pages.ts";
import { ONE_ROLL } from "../support/small-games.ts";

let skipped = 0;
const api = await startApi({}, { clock: () => Date.now() + skipped });
const open = await startBrowser(api.url);
const { hostRoom, join } = roomPages(api, open, "/play/?variant=classic");
const oneRoll = await api.variantId(ONE_ROLL);

const linkIn = (page, name) => page.getByRole("link", { name });
const joinByApi = async (code, name) => (await api.post("/v1/rooms/join", { code, name })).body;
const idsIn = async (room) => (await room.state()).members.map(({ id }) => id);

async function joined(code, name, options) {
  const page = await join("/join/", name, code, options);
  await textOf(statusOf(page)).toContain("You are in");
  return page;
}

beforeEach(() => {
  skipped = 0;
});

test("a pupil whose tablet died comes back on another, by a link or by typing the code", async () => {
  const { host, code, room } = await hostRoom();
  const dead = await joined(code, "Deniz");
  await buttonIn(host, "Start a game for 1 player").click();
  await waitForTurn(dead);
  await dieOf(dead).click();
  async function returnCode() {
    await buttonIn(host, "Manage Deniz").click();
    await buttonIn(host, "Give a return code").click();
    const given = await host.locator("#return-code").innerText();
    expect(await seriousFindings(host)).toEqual([]);
    await host.getByRole("dialog").getByRole("img", { name: "QR code" }).waitFor();
    await buttonIn(host, "Close").click();
    return given;
  }
  const second = await open(`/join/#back=${(await returnCode()).replace(" ", "")}`, {
    expected: REFUSED,
  });
  await buttonIn(second, "Come back").click();
  await textOf(statusOf(second)).toContain("Your turn, Deniz");
  await textOf(dead.getByRole("alert")).toContain("ask the host for a return code");
  const third = await join("/join/", "", await returnCode());
  await waitForTurn(third);
  expect([(await logOf(third)).length, (await idsIn(room)).length]).toEqual([2, 1]);
});

test("joining again on one phone offers its seat, and a second name does not replace it", async () => {
  const room = await api.newRoom();
  const page = await joined(room.code, "Işık");
  const { code } = (await room.ask("PATCH", "", { open: true })).body;
  async function joinAgain(name) {
    await page.goto(`/join/#${code}`);
    await page.getByLabel("Name").fill(name);
    await buttonIn(page, "Join").click();
  }
  await joinAgain("IŞIK");
  await textOf(statusOf(page)).toContain("You are in, Işık!");
  await joinAgain("Sibling");
  await linkIn(page, "Carry on as Işık").waitFor();
  expect(await idsIn(room)).toHaveLength(1);
  await buttonIn(page, "Join as a new player, Sibling").click();
  await textOf(statusOf(page)).toContain("You are in, Sibling!");
  await page.goto("/join/");
  await linkIn(page, "Carry on as Işık").click();
  await textOf(statusOf(page)).toContain("You are in, Işık!");
});

test("a teacher gets back to her room from the play page, by its code, or by her host link", async () => {
  const { host, code, room } = await hostRoom();
  await host.goto("/play/");
  await buttonIn(host, "Play with friends").click();
  await linkIn(host.locator("#hosted"), "Carry on as host").click();
  await textOf(host.locator("#code")).toBe(code);
  await host.goto(`/join/#${code.replace(" ", "")}`);
  await buttonIn(host, "Join").click();
  await host.getByText("already in that room").waitFor();
  await linkIn(host, "Carry on as host").click();
  await host.getByText("Keep this room").click();
  const link = await host.getByLabel("Host link").inputValue();

  const elsewhere = await open(link);
  await buttonIn(elsewhere, "Close the room").click();
  expect(elsewhere.url()).not.toContain("host");
  await expect.poll(room.state).toMatchObject({ code: null, members: [] });
  const cut = await open(link.replace(/(host=.{9})[^&]*/, "$1"), { expected: REFUSED });
  await textOf(cut.getByRole("alert")).toContain("may be cut short");
});

test("with no timer, the table and the host can each roll for someone who has gone", async () => {
  const { host, code, room } = await hostRoom({ expected: /409/ });
  await joinByApi(code, "Gone");
  const pupil = await joined(code, "Here");
  skipped = -80_000;
  const [game] = await room.deal({ variant: "classic", members: await idsIn(room) });
  skipped = -40_000;
  await buttonIn(pupil, "Roll for Gone").click();
  await textOf(statusOf(pupil)).toContain("Your turn, Here");
  skipped = 0;
  await buttonIn(host, "Roll for Here").dblclick();
  await expect.poll(game.moves).toMatchObject([{ timedOut: true }, { seat: 1, timedOut: true }]);
  await textOf(host.getByRole("alert")).toBe("");
});

test("a host who watches a table with real dice can enter the roll of someone who has gone", async () => {
  const { host, code, room } = await hostRoom();
  await joinByApi(code, "Gone");
  skipped = -40_000;
  const [game] = await room.deal({ dice: MANUAL });
  await buttonIn(host, "Watch Table 1").click();
  await textOf(statusOf(host)).toContain("You are watching");
  await buttonIn(host, "Roll for Gone").click();
  await buttonIn(host, "2").click();
  await expect.poll(game.moves).toMatchObject([{ faces: [2] }]);
});

test("a pause stops a table, and a double tap on Start deals once, with no error", async () => {
  const { host, code, room } = await hostRoom({ realTime: true });
  const pupil = await joined(code, "Deniz");
  await buttonIn(host, "Start a game for 1 player").dblclick();
  await textOf(pupil.locator(".turn")).toMatch(/Your turn.*Table 1.*s left/s);
  expect(await buttonIn(host, "Roll for Deniz").count()).toBe(0);
  await host.evaluate(() => scrollTo(0, 0));
  expect((await buttonIn(host, "Pause").boundingBox()).y).toBeLessThan(300);
  await buttonIn(host, "Pause").click();
  await textOf(pupil.locator(".turn")).toMatch(/The host has paused the game.\s+Table 1\s*$/);
  expect(await dieOf(pupil).isDisabled()).toBe(true);
  await buttonIn(host, "Play on").click();
  await waitForTurn(pupil);
  await textOf(host.getByRole("alert")).toBe("");
  expect((await api.read(`${room.path}/games`, room.host)).games).toHaveLength(1);
});

test("a family deals again once its host has gone, and a reload keeps the result", async () => {
  const { host, code, room } = await hostRoom();
  await host.getByLabel("Your name").fill("Parent");
  await buttonIn(host, "Play too").click();
  await host.getByLabel("Anyone may start a game").click();
  const child = await joined(code, "Child");
  await buttonIn(host, "Start a game for 2 players").click();
  await dieOf(child).waitFor();
  await host.close();
  const first = api.gameAt((await room.state()).members[0].gameId, { host: room.host });
  await first.finish();
  await child.reload();
  await textOf(statusOf(child)).toContain("wins!");
  await buttonIn(child, "Start a game").click();
  await expect.poll(() => logOf(child)).toEqual([]);
  const { games } = await api.read(`${room.path}/games`, room.host);
  expect(games).toMatchObject(
    Array(2).fill({ variant: "classic", turnSeconds: 60, finish: "all" }),
  );
});

test("a rude name is renamed or erased on the wall, the table and the log, and the code is changed", async () => {
  const { host, code, room } = await hostRoom();
  await joinByApi(code, "Rude one");
  const quitter = await joinByApi(code, "Rude two");
  const pupil = await joined(code, "Deniz");
  const [game] = await room.deal({ variant: "classic", members: await idsIn(room) });
  for (const _ of ["one", "two"]) await game.roll();
  const wall = await host.context().newPage();
  await wall.goto(`/wall/#${room.id}`);
  const screens = [wall.locator("main"), pupil.locator("main")];
  for (const screen of screens) await textOf(screen).toContain("Rude one");

  await buttonIn(host, "Manage Rude one").click();
  await host.getByRole("dialog").getByLabel("Name").fill("Still rude");
  await buttonIn(host, "Rename").click();
  await textOf(pupil.locator("#log")).toContain("Still rude rolled");
  await buttonIn(host, "Manage Still rude").click();
  await buttonIn(host, "Remove and erase the name").click();
  await buttonIn(host, "Remove").click();
  await buttonIn(host.getByRole("dialog"), "Change the code").click();
  await textOf(host.locator("#code")).not.toBe(code);
  await room.ask("DELETE", `/members/${quitter.member.id}`, undefined, quitter.token);
  await host.getByText("People who have left").click();
  await buttonIn(host, "Erase Rude two").click();
  await buttonIn(host.getByRole("dialog"), "Erase Rude two").click();
  for (const screen of [...screens, host.locator("main")])
    await textOf(screen).not.toMatch(/rude/i);
  await textOf(wall.locator(".tables")).toMatch(/Red computer.*Blue computer/s);
});

test("a latecomer can watch, and is dealt alone while finished tables keep their places", async () => {
  const { host, code, room } = await hostRoom();
  for (const name of ["Sam", "sam", "C", "D"]) await joinByApi(code, name);
  const ids = await idsIn(room);
  const [finished] = await room.deal({ variant: oneRoll, members: ids.slice(0, 2), finish: "all" });
  const [playing] = await room.deal({ variant: "classic", members: ids.slice(2) });
  await finished.roll();
  const late = await joined(code, "Late", { viewport: { width: 320, height: 568 } });
  await late.getByText("Watch a table").click();
  await buttonIn(late, "Watch Table 2").waitFor();
  await host.setViewportSize({ width: 320, height: 568 });
  for (const page of [late, host])
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await buttonIn(late, "Watch Table 2").click();
  await textOf(statusOf(late)).toBe("It is C's turn. You are watching.");
  await playing.roll();
  await textOf(statusOf(late)).toContain("It is D's turn");

  await host.getByText("Waiting for a table: Late").waitFor();
  await buttonIn(host, "Start a game for 1 player").click();
  await textOf(late.locator(".turn")).toMatch(/Your turn, Late.*Table 3/s);
  await linkIn(host, "Show every table").click();
  await textOf(host.locator(".tables")).toMatch(
    /Table 1\s+Finished.*Sam \(1\)\s+1st\s+sam \(2\)\s+2nd\s+Table 2.*Table 3.*Standings\s+Wins\s+Sam \(1\)\s+1/s,
  );
});

test("someone who left is not called the winner when the computer wins with their pawn", async () => {
  const room = await api.newRoom(1);
  const stayer = await joined(room.code, "Stayer");
  await room.deal({ variant: oneRoll, members: await idsIn(room) });
  await dieOf(stayer).waitFor();
  await room.ask("DELETE", `/members/${room.members[0].id}`);
  await stayer.reload();
  await textOf(statusOf(stayer)).toMatch(
    /^The computer \(for Player 1\) rolled.*\nThe computer wins, with Player 1's pawn\.$/,
  );
});

test("the wall cuts no name, and counts down by the server's clock", async () => {
  const room = await api.newRoom(27);
  await joinByApi(room.code, "W".repeat(40));
  await room.deal({ turnSeconds: 90 });
  const viewport = { width: 1920, height: 1080 };
  const wall = await open(`/wall/#${room.id}&host=${room.host}`, {
    viewport,
    before: (page) => page.clock.setSystemTime(Date.now() - 3_600_000),
  });
  await textOf(wall.getByRole("timer").first()).toMatch(/^[6-9]\d s left$/);
  const overflowing = (tiles) =>
    tiles.filter(
      (tile) => tile.scrollHeight > tile.clientHeight + 1 || tile.scrollWidth > tile.clientWidth,
    );
  await expect.poll(() => wall.locator(".tables .board").count()).toBe(7);
  await expect.poll(() => wall.locator(".tables > li").evaluateAll(overflowing)).toEqual([]);
  expect(await wall.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
});

test("an invitation outlasts a 429", async () => {
  const game = await api.newGame({ players: humans(2) });
  const tooMany = (route) =>
    route.fulfill({
      status: 429,
      headers: { "Retry-After": "1" },
      json: { status: 429, code: "rate-limited" },
    });
  const page = await open(`/play/#game=${game.id}&seat=1&token=${game.tokens.seats[1]}`, {
    expected: REFUSED,
    before: (page) => page.route("**/v1/games/**", tooMany, { times: 1 }),
  });
  await buttonIn(page, "Try again").click();
  await textOf(statusOf(page)).toContain("You are Blue");
});

test("real pages ask for just what the benchmark's pages do, and show moves, hints and chances", async () => {
  const room = await api.newRoom();
  const asked = { pupil: [], wall: [] };
  const record = (list) => (page) =>
    page.on("request", (request) => {
      const { pathname, search } = new URL(request.url());
      if (pathname.startsWith("/v1")) list.push(shapeOf(request.method(), pathname + search));
    });
  const real = await joined(room.code, "Real", { viewport: PHONE, before: record(asked.pupil) });
  const pupil = await simulatedPupil(api.url, room.code, "Simulated");
  const wall = await simulatedWall(api.url, room.id, room.host);
  const realWall = await open(`/wall/#${room.id}&host=${room.host}`);
  await realWall.getByText("Simulated").waitFor();
  record(asked.wall)(realWall);
  await realWall.reload();
  await realWall.getByText("Simulated").waitFor();

  const [game] = await room.deal({ variant: "classic", members: await idsIn(room) });
  await real.getByLabel("Hints").check();
  for (let round = 0; round < 4; round++) {
    await waitForTurn(real);
    await dieOf(real).click();
    await expect.poll(pupil.isToRoll).toBe(true);
    await pupil.roll();
  }
  await expect.poll(() => logOf(real)).toHaveLength(8);
  await textOf(real.locator("#hint")).toContain("Hint:");
  const { winProbability } = await api.read(`${game.path}/odds`);
  await textOf(real.locator(".chance").first()).toBe(`${(100 * winProbability[0]).toFixed(0)}%`);
  expect(asked).toEqual({ pupil: pupil.requests, wall: wall.requests });
  for (const page of [pupil, wall]) page.close();
});
