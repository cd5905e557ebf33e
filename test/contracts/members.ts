import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, MANUAL, times } from "../support/client.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";
import { runCommand } from "../support/process.ts";
import { follow, ONE_ROLL, QUICK_BOARD } from "../support/small-games.ts";

const MINUTE = 60_000;

const idsOf = ({ members }) => members.map(({ id }) => id);

/** What goes wrong in a lesson. `contentsOf` gives all that is stored at a DATABASE_URL, as text. */
export async function membersSuite(emptyDatabase, instances, contentsOf) {
  let now = Date.UTC(2040, 0, 1);
  const DATABASE_URL = await emptyDatabase();
  const servers = [];
  while (servers.length < instances)
    servers.push(await startApi({ DATABASE_URL }, { clock: () => now, tickMs: 5 }));
  const [api] = servers;
  const via = (index) => servers[index % instances];
  const variant = await api.variantId(LONG_BOARD);
  const comeBack = (code, index = 0) => via(index).post("/v1/rooms/join", { code });

  test("a return code gives the same member a new token, once, and only then ends the old", async () => {
    const room = await api.newRoom(2);
    const [{ id, token }] = room.members;
    const [game] = await room.deal({ variant, members: idsOf(room) });
    const stream = await follow(via(1), room, token);
    await room.ask("PATCH", "", { open: false });
    const { code, expiresAt } = (await room.ask("POST", `/members/${id}/code`)).body;
    expect(Date.parse(expiresAt)).toBe(now + 15 * MINUTE);
    expect(JSON.stringify(await api.read(room.path, token))).not.toContain(code);

    const answers = await times(6, (index) => comeBack(code.toLowerCase(), index));
    expect(answers.map(codeOf).sort()).toEqual([200, ...Array(5).fill("not-found")]);
    const { body } = answers.find(({ status }) => status === 200);
    expect([body.member.id, body.member.gameId, body.room.members.length]).toEqual([
      id,
      game.id,
      2,
    ]);
    expect(await stream.ended).toBe("closed");
    expect(codeOf(await game.roll({}, { token }))).toBe("unauthorized");
    expect(codeOf(await game.roll({}, { token: body.token }))).toBe(201);
    expect(servers.flatMap(({ logs }) => logs).join("")).not.toContain(code);
  });

  test("a return code ends after 15 minutes, with a newer one, or with its member", async () => {
    const room = await api.newRoom(1);
    const [{ id, token }] = room.members;
    const issue = async () => (await room.ask("POST", `/members/${id}/code`, {}, token)).body.code;
    const [older, lapsing] = [await issue(), await issue()];
    expect(codeOf(await comeBack(older))).toBe("not-found");
    now += 15 * MINUTE;
    expect(codeOf(await comeBack(lapsing))).toBe("not-found");
    const last = await issue();
    await room.ask("DELETE", `/members/${id}`);
    expect(codeOf(await comeBack(last))).toBe("not-found");
    expect((await comeBack(room.code)).body.errors).toMatchObject([{ pointer: "#/name" }]);
  });

  test("a new name reaches every game, old or in play, and their streams", async () => {
    const room = await api.newRoom(2);
    const [{ id, token }] = room.members;
    const terms = { variant, members: idsOf(room) };
    const [old] = await room.deal(terms);
    await old.post("/abandon");
    const [game] = await room.deal(terms);
    const wall = await follow(via(1), room);
    const { body } = await room.ask("PATCH", `/members/${id}`, { name: "Deniz" }, token);
    expect([body.member.name, body.room.members[0].name]).toEqual(["Deniz", "Deniz"]);
    for (const each of [old, game]) expect((await each.state()).players[0].name).toBe("Deniz");
    await expect.poll(() => wall.events("game").at(-1)?.data.players[0].name).toBe("Deniz");
  });

  test.each(["\u3164", "\u2800", " \u115f\u1160", "\u0301", "\ufe0f"])(
    "a name of only %j is blank",
    async (name) => {
      const { body } = await api.post("/v1/rooms", { name });
      expect(body.detail).toBe("name must not be blank.");
    },
  );

  test("after an erase, no answer and nothing stored has the name", async () => {
    const room = await api.newRoom(28);
    const quick = await api.variantId(QUICK_BOARD);
    const rude = room.members.filter((_, index) => index % 4 === 1);
    for (const { id } of rude) await room.ask("PATCH", `/members/${id}`, { name: `Rude ${id}` });
    const headers = { "Idempotency-Key": "first" };
    const games = [];
    const answersOf = (game) => [
      ...["", "/moves", "/moves.csv", "/board.svg?legend=true"].map((end) =>
        api.read(game.path + end),
      ),
      game.roll({}, { headers }).then(({ text }) => text),
    ];
    for (const isLast of [false, false, true]) {
      const dealt = await room.deal({ variant: isLast ? variant : quick, finish: "all" });
      games.push(...dealt);
      await Promise.all(dealt.flatMap(answersOf));
      if (!isLast) await Promise.all(dealt.map((game) => game.finish()));
    }
    const everything = async () =>
      JSON.stringify([
        await Promise.all(games.flatMap(answersOf)),
        await room.state(),
        await api.read(`${room.path}/games`, room.host),
      ]);
    expect([await everything(), contentsOf(DATABASE_URL)].map((all) => /Rude/.test(all))).toEqual([
      true,
      true,
    ]);

    await room.ask("DELETE", `/members/${rude[0].id}`);
    for (const { id } of rude)
      expect(codeOf(await room.ask("DELETE", `/members/${id}?erase=true`))).toBe(204);
    expect(contentsOf(DATABASE_URL).match(/Rude.{0,9}/g)).toBeNull();
    expect((await everything()).match(/Rude/g)).toBeNull();
    const seats = (await games[0].state()).players.concat((await games.at(-1).state()).players);
    for (const { memberId, name, color } of seats)
      if (rude.some(({ id }) => id === memberId)) expect(name.toLowerCase()).toBe(color);
    expect(codeOf(await room.ask("DELETE", `/members/${"0".repeat(32)}?erase=true`))).toBe(
      "not-found",
    );
  });

  test("a pause stops every move and timer, and afterwards each player has a full turn", async () => {
    const room = await api.newRoom(5);
    const members = idsOf(room);
    const [timed] = await room.deal({ variant, members: members.slice(0, 2), turnSeconds: 60 });
    const [manual] = await room.deal({ variant, members: members.slice(2, 4), dice: MANUAL });
    await manual.roll({ faces: [1] });
    now += 50_000;
    expect((await room.ask("PATCH", "", { paused: true })).body.paused).toBe(true);
    now += 10 * MINUTE;
    const refused = [
      await timed.roll(),
      await timed.post("/time-out"),
      await manual.post("/take-back"),
      await room.ask("POST", "/games"),
    ];
    expect(refused.map(codeOf)).toEqual(Array(4).fill("paused"));
    await timed.patch(1, { type: "computer" });
    expect(await timed.state()).toMatchObject({ deadline: null, moveCount: 0 });
    await room.ask("PATCH", "", { paused: false });
    expect(Date.parse((await timed.state()).deadline)).toBe(now + MINUTE);
    expect((await timed.post("/time-out")).headers.get("retry-after")).toBe("30");
    expect(codeOf(await manual.post("/take-back"))).toBe(201);
  });

  test("no roll that races with a pause lands after it", async () => {
    const room = await api.newRoom(2);
    const [game] = await room.deal({ variant, turnSeconds: 60 });
    const answers = await times(21, async (index) => {
      if (index !== 10) return via(index).gameAt(game.id, game.tokens).roll();
      await via(1).roomAt(room.id, room.host).ask("PATCH", "", { paused: true });
      return game.state();
    });
    expect(await game.state()).toEqual({ ...answers[10], deadline: null });
  });

  test("members deal only while the host lets them", async () => {
    const room = await api.newRoom(2);
    const deal = async () => codeOf(await room.ask("POST", "/games", {}, room.members[0].token));
    expect(await room.state()).toMatchObject({ paused: false, membersMayDeal: false });
    expect(await deal()).toBe("forbidden");
    await room.ask("PATCH", "", { membersMayDeal: true });
    expect(await deal()).toBe(201);
  });

  test("tables keep their numbers, which start again only when no other table is shown", async () => {
    const room = await api.newRoom(5);
    const members = idsOf(room);
    const deal = (chosen, terms) => room.deal({ variant, members: chosen, tableSize: 2, ...terms });
    const first = await deal(members.slice(0, 4));
    await first[1].post("/abandon");
    const [late] = await deal(members.slice(4), { dice: MANUAL });
    expect(late.dealt).toMatchObject({ dice: MANUAL, players: [{ type: "human" }] });
    for (const game of [first[0], late]) await game.post("/abandon");
    const games = [...first, late, ...(await deal(members, { tableSize: 5 }))];
    expect(await times(4, async (index) => (await games[index].state()).table)).toEqual([
      1, 2, 3, 1,
    ]);
    const timed = await room.ask("POST", "/games", { dice: MANUAL, turnSeconds: 9 });
    expect(timed.body.errors).toMatchObject([{ pointer: "#/turnSeconds" }]);
  });

  test("a first place counts if the game is then stopped, but not if it was taken back", async () => {
    const room = await api.newRoom(3);
    const members = idsOf(room);
    const terms = { variant: await api.variantId(ONE_ROLL), members, dice: MANUAL, finish: "all" };
    for (const isTakenBack of [false, true]) {
      const [game] = await room.deal(terms);
      await game.roll({ faces: [1] });
      if (isTakenBack) await game.post("/take-back");
      for (const _ of ["once", "again"]) await game.post("/abandon");
      expect((await room.state()).members).toMatchObject(
        [1, 0, 0].map((wins) => ({ played: 1, wins })),
      );
    }
  });

  test("tables that finish together, while people join, are each counted once", async () => {
    const room = await api.newRoom(40);
    const games = await room.deal({ variant: await api.variantId(ONE_ROLL), tableSize: 2 });
    const answers = await times(25, (index) =>
      index % 5 === 4
        ? via(index).post("/v1/rooms/join", { code: room.code, name: "Late" })
        : via(index).gameAt(games.pop().id, { host: room.host }).roll(),
    );
    expect(answers.map(codeOf)).toEqual(Array(25).fill(201));
    const { members } = await room.state();
    const total = (field) => members.reduce((sum, member) => sum + member[field], 0);
    expect([members.length, total("played"), total("wins")]).toEqual([45, 40, 20]);
  });

  test("a member's stream can carry just their table, its odds, and what changes in the room", async () => {
    const room = await api.newRoom(5);
    const [{ id, token }, , , , gone] = room.members;
    const stream = await follow(via(1), room, token, `?changes=true&games=none&follow=${id}`);
    const latest = (event) => expect.poll(() => stream.events(event).at(-1)?.data);
    await latest("room").toBeDefined();
    await room.ask("DELETE", `/members/${gone.id}`);
    await latest("roomUpdate").toMatchObject({ members: [], removed: [gone.id] });
    const members = idsOf(room);
    const [other] = await room.deal({ members: members.slice(2, 4) });
    const [mine] = await room.deal({ variant: "classic", members: [id] });
    await latest("table").toEqual({ game: mine.dealt, moves: [] });
    await latest("roomUpdate").toMatchObject({ members: [{ id, gameId: mine.id }] });
    await other.roll();
    const rolled = (await mine.roll()).body;
    await latest("table").toEqual(rolled);
    const oddsAt = async (at) => ({
      gameId: mine.id,
      ...(await api.read(`${mine.path}/odds?at=${at}`)),
    });
    await expect
      .poll(() => stream.events("odds").map(({ data }) => data))
      .toEqual(await times(3, oddsAt));
    expect(["room", "game", "table"].map((event) => stream.events(event).length)).toEqual([
      1, 0, 2,
    ]);
  });

  test("a stream shows ended games if asked, and never another room's", async () => {
    const [room, other] = [await api.newRoom(2), await api.newRoom(1)];
    const [[game], [foreign]] = [await room.deal(), await other.deal()];
    await game.post("/abandon");
    for (const [query, events] of [
      ["", ["room"]],
      [`?games=latest&follow=${foreign.id}`, ["room", "game"]],
      [`?follow=${game.id}`, ["room", "table", "odds"]],
    ]) {
      const stream = await follow(api, room, room.host, query);
      await expect.poll(() => stream.events().map(({ event }) => event)).toEqual(events);
    }
  });

  test("the delete command takes a game, a room or an unused variant from under a server", async () => {
    const remove = (id) => runCommand(["delete", id], { DATABASE_URL });
    const board = await api.variantId({ ...QUICK_BOARD, name: "Doomed board" });
    const room = await api.newRoom(60);
    await room.ask("PATCH", "", { name: "Doomed room" });
    const [game] = await room.deal({ variant: board, tableSize: 2 });
    expect(await remove(board)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--with-games"),
    });
    for (const { id, path } of [game, room]) {
      expect((await remove(id)).code).toBe(0);
      expect(codeOf(await api.call("GET", path, { token: room.host }))).toBe("not-found");
    }
    expect((await remove(board)).code).toBe(0);
    expect(contentsOf(DATABASE_URL)).not.toContain("Doomed");
    expect(await remove(board)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("No room"),
    });

    // The server has not yet noticed, and must not make a game that could never open.
    const late = await api.newGame({ variant: board });
    now += MINUTE;
    expect(codeOf(await late.roll())).toBe(201);
  });
}
