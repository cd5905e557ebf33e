import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { buttonIn, PHONE, seriousFindings, startBrowser, textOf } from "../support/browser.ts";
import { times } from "../support/client.ts";
import { SHORT_GAME } from "../support/play.ts";
import { REFUSED, roomPages } from "../support/room-pages.ts";

let skipped = 0;
const api = await startApi({}, { clock: () => Date.now() + skipped });
const open = await startBrowser(api.url);
const variant = await api.variantId(SHORT_GAME);
const { hostRoom, join } = roomPages(api, open, `/play/?variant=${variant}`);

const confirmWith = (page, name) => buttonIn(page.locator("dialog[open]"), name).click();

test("a teacher sets a room up on one device, runs it from another, and erases yesterday's pupil", async () => {
  const { host: laptop, code, room } = await hostRoom();
  const tablet = await join("/join/", "Yesterday", code);
  await tablet.getByText("You are in").waitFor();
  for (const name of ["Arthur", "Absent"]) await api.post("/v1/rooms/join", { code, name });
  await laptop.getByLabel("Your name, if you are playing").fill("Teacher");
  await buttonIn(laptop, "Play too").click();
  await laptop.getByLabel("Table size").selectOption("3");
  await laptop.getByLabel("Turn timer").selectOption("No timer");
  await laptop.getByLabel("Deal Absent in").click();
  await buttonIn(laptop, "Start a game for 3 players").waitFor();
  const hostLink = await laptop.getByLabel("Host link").inputValue();
  await laptop.close();

  const phone = await open(hostLink, { viewport: PHONE });
  await buttonIn(phone, "Start a game for 3 players").click();
  await phone.locator("#roll").waitFor();
  const [game] = (await room.ask("GET", "/games")).body.games;
  expect(game).toMatchObject({ variant, turnSeconds: null, finish: "all", players: [{}, {}, {}] });
  await phone.goto("/play/");
  await buttonIn(phone, "Room and standings").click();
  await api.gameAt(game.id, room).finish();
  await tablet.goto("about:blank");
  await room.ask("DELETE", `/members/${(await room.state()).members[0].id}`);

  skipped += 86_400_000;
  await room.deal();
  await buttonIn(phone, "Room and standings").click();
  await phone.getByText("People who have left").click();
  await buttonIn(phone, "Erase Yesterday").click();
  await confirmWith(phone, "Erase Yesterday");
  await textOf(phone.locator("#former")).toContain("No name is kept");
  expect(await seriousFindings(phone)).toEqual([]);
  expect(await phone.content()).not.toContain("Yesterday");
  expect((await room.ask("GET", "/results.csv")).text).not.toContain("Yesterday");

  await tablet.goto("/join/");
  const kept = () => tablet.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  await expect.poll(kept).not.toContain("Yesterday");
  expect(await tablet.getByLabel("Name").inputValue()).toBe("");
});

test("a name that is taken leads back to its seat", async () => {
  const room = await api.newRoom(1);
  const page = await join("/join/", "player 1", room.code, { expected: REFUSED });
  await page.getByText("player 1 is already in this room").waitFor();
  const { code } = (await room.ask("POST", `/members/${room.members[0].id}/code`)).body;
  await page.getByLabel("Return code").fill(code);
  await buttonIn(page, "Come back").click();
  await page.getByText("You are in, Player 1!").waitFor();
  expect((await room.state()).members).toHaveLength(1);
});

test("the wall can be read with 14 tables, names a latecomer, and seats them", async () => {
  const room = await api.newRoom();
  await times(56, (index) => room.ask("POST", "/members", { name: `Alexandra ${index}` }));
  await room.deal();
  const wall = await open(`/wall/#${room.id}&host=${room.host}`, {
    viewport: { width: 1024, height: 768 },
  });
  await expect.poll(() => wall.locator(".tables > li").count()).toBe(15);
  const sizes = await wall
    .locator(".tables .seats span")
    .evaluateAll((names) =>
      names.map((name) => Number.parseFloat(getComputedStyle(name).fontSize)),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(20);
  await room.ask("POST", "/members", { name: "Late" });
  await buttonIn(wall, "Seat Late with the computer").click();
  await expect.poll(() => wall.locator(".tables > li").count()).toBe(16);
});
