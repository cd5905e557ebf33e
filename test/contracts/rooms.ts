import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, times } from "../support/client.ts";
import { openStream } from "../support/events.ts";
import { expectToReplay } from "../support/replay.ts";
import { follow, QUICK_BOARD } from "../support/small-games.ts";

const HOUR = 3_600_000;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** `emptyDatabase` gives a DATABASE_URL, which `instances` servers then share. */
export async function roomsSuite(emptyDatabase, instances) {
  let skipped = 0;
  const settings = { DATABASE_URL: await emptyDatabase(), TRUST_PROXY: "1" };
  const servers = [];
  while (servers.length < instances)
    servers.push(await startApi(settings, { clock: () => Date.now() + skipped }));
  const [api] = servers;
  const via = (index) => servers[index % instances];
  const variant = await api.variantId(QUICK_BOARD);
  const join = (code, name = "Guest", options = {}) =>
    api.post("/v1/rooms/join", { code, name }, options);

  test("a class of 28 joins at once, is dealt once, and is watched to the end on one stream", async () => {
    const room = await api.newRoom();
    const wall = await follow(via(1), room);
    const joins = await times(28, (index) =>
      via(index).post("/v1/rooms/join", { code: room.code, name: `Child ${index % 27}` }),
    );
    const tokens = new Map(joins.map(({ body }) => [body.member.id, body.token]));
    expect([tokens.size, (await room.state()).members.length]).toEqual([28, 28]);

    const deals = await times(5, (index) =>
      via(index).roomAt(room.id, room.host).ask("POST", "/games", { variant, finish: "all" }),
    );
    expect(deals.map(codeOf).sort()).toEqual([201, ...Array(4).fill("game-active")]);
    const { games } = deals.find(({ status }) => status === 201).body;
    expect(games.map(({ players }) => players.length)).toEqual(Array(7).fill(4));

    const ended = await times(7, async (table) => {
      let game = games[table];
      while (game.status === "active") {
        const token = tokens.get(game.players[game.currentSeat].memberId);
        game = (await via(table).post(`/v1/games/${game.id}/rolls`, {}, { token })).body.game;
      }
      await expectToReplay(api, api.gameAt(game.id, {}));
      return game;
    });
    const endings = () =>
      wall
        .events("game")
        .map(({ data }) => data)
        .filter(({ status }) => status !== "active");
    await expect.poll(endings).toEqual(expect.arrayContaining(ended));
    expect(endings()).toHaveLength(7);

    const final = await room.state();
    await expect.poll(() => wall.events("room").at(-1).data).toEqual(final);
    for (const { id, players } of ended) {
      expect(players.map(({ place }) => place).sort()).toEqual([1, 2, 3, 4]);
      for (const { memberId, place } of players)
        expect(final.members.find((member) => member.id === memberId)).toMatchObject({
          gameId: id,
          played: 1,
          wins: Number(place === 1),
        });
    }
    expect(sum(final.members.map(({ wins }) => wins))).toBe(7);
  });

  test.each([
    [9, 4, [3, 3, 3]],
    [7, 3, [3, 2, 2]],
    [3, 2, [2, 1]],
    [1, 8, [1]],
  ])("%i members at tables of %i sit as %j, in the order given", async (size, tableSize, sizes) => {
    const room = await api.newRoom(size);
    const members = room.members.map(({ id }) => id).reverse();
    const tables = (await room.deal({ members, tableSize })).map(({ dealt }) => dealt.players);
    const people = tables.map((players) => players.filter(({ type }) => type === "human"));
    expect(people.map(({ length }) => length)).toEqual(sizes);
    expect(people.flat().map(({ memberId }) => memberId)).toEqual(members);
    expect(tables.map(({ length }) => length)).toEqual(sizes.map((count) => Math.max(count, 2)));
  });

  test("a deal takes only those who are free, or nobody", async () => {
    const room = await api.newRoom(3);
    const [one, two, three] = room.members.map(({ id }) => id);
    const refusal = async (json, to = room) => codeOf(await to.ask("POST", "/games", json));
    expect(await refusal({}, await api.newRoom())).toBe("invalid-request");
    for (const members of [[one, "nobody"], [one, one], []])
      expect(await refusal({ members })).toBe("invalid-request");
    const [game] = await room.deal({ members: [one, two] });
    expect(await refusal({ members: [three, two] })).toBe("game-active");
    await game.patch(1, { type: "computer" });
    const [next] = await room.deal();
    expect(next.dealt.players.map(({ memberId }) => memberId).sort()).toEqual([two, three].sort());
  });

  test("no token does anything outside its own room or seat", async () => {
    const [room, other] = [await api.newRoom(4), await api.newRoom(1)];
    const [me, neighbour, stranger] = room.members;
    const [game] = await room.deal({ members: room.members.map(({ id }) => id), tableSize: 2 });
    const lone = await api.newGame();
    const hostCalls = [
      ["PATCH", room.path, { open: false }],
      ["DELETE", room.path],
      ["POST", `${room.path}/members`, { name: "New" }],
      ["DELETE", `${room.path}/members/${neighbour.id}?erase=true`],
      ["PATCH", `${room.path}/members/${neighbour.id}`, { name: "New" }],
      ["POST", `${room.path}/members/${neighbour.id}/code`],
      ["POST", `${room.path}/games`],
    ];
    const gameCalls = [
      ["PATCH", `${game.path}/players/1`, { name: "New" }],
      ["POST", `${game.path}/abandon`],
      ["POST", `${game.path}/rematch`],
      ["POST", `${game.path}/players/0/token`],
      ["DELETE", game.path],
    ];
    const reads = ["", "/games", "/events"].map((suffix) => ["GET", room.path + suffix]);
    const roll = ["POST", `${game.path}/rolls`];
    const before = [await room.state(), await game.state()];
    async function expectAll(calls, token, code) {
      for (const [method, path, json] of calls)
        expect(codeOf(await api.call(method, path, { json, token })), `${method} ${path}`).toBe(
          code,
        );
    }
    for (const token of [undefined, other.host, other.members[0].token, lone.tokens.host])
      await expectAll([...hostCalls, ...gameCalls, ...reads, roll], token, "unauthorized");
    const { body } = await room.ask("GET", "", undefined, lone.tokens.seats[0]);
    expect(body.detail).toContain("a seat's token, which works only in its own game");
    await expectAll([...hostCalls, ...gameCalls], me.token, "forbidden");
    await expectAll([...gameCalls, roll], stranger.token, "unauthorized");
    await expectAll([roll], neighbour.token, "not-your-turn");
    await expectAll(gameCalls.slice(2, 4), room.host, "forbidden");
    await expectAll([["POST", `${lone.path}/rolls`]], room.host, "unauthorized");
    expect([await room.state(), await game.state()]).toEqual(before);
    expect(JSON.stringify(before[1])).not.toContain(room.code);

    const logs = servers.flatMap((server) => server.logs).join("");
    for (const secret of [room.code, room.id, room.host, me.token])
      expect(logs).not.toContain(secret);
  });

  test("a code is read however it is typed, until it is closed, replaced or a day old", async () => {
    const room = await api.newRoom();
    expect(room.code).toMatch(/^[2-9BCDFGHJKMNPQRSTVWXZ]{8}$/);
    const typed = ` ${room.code.slice(0, 4).toLowerCase()} – ${room.code.slice(4)}-\n`;
    expect(codeOf(await join(typed))).toBe(201);
    const { code } = (await room.ask("PATCH", "", { open: true })).body;
    expect([codeOf(await join(room.code)), codeOf(await join(code))]).toEqual(["not-found", 201]);
    skipped += 24 * HOUR;
    expect([codeOf(await join(code)), (await room.state()).code]).toEqual(["not-found", null]);
    const fresh = (await room.ask("PATCH", "", { open: true })).body.code;
    expect((await room.ask("PATCH", "", { open: false, name: "3B" })).body).toMatchObject({
      code: null,
      name: "3B",
    });
    for (const wrong of [fresh, "", "\0"]) expect(codeOf(await join(wrong))).toBe("not-found");
  });

  test("an address gets 60 wrong codes a minute, however fast it sends them", async () => {
    const { code } = await api.newRoom();
    const guesser = { headers: { "X-Forwarded-For": "192.0.2.7" } };
    const guesses = (await times(70, () => join("BBBBBBBB", "Guest", guesser))).map(codeOf);
    expect(guesses.sort()).toEqual([
      ...Array(60).fill("not-found"),
      ...Array(10).fill("rate-limited"),
    ]);
    expect([codeOf(await join(code, "Guest", guesser)), codeOf(await join(code))]).toEqual([
      "rate-limited",
      201,
    ]);
    skipped += 60_000;
    expect(codeOf(await join(code, "Guest", guesser))).toBe(201);
  });

  test("a reference joins once, and the room fills at 200", async () => {
    const room = await api.newRoom();
    const add = (reference) => room.ask("POST", "/members", { name: "Bot's", reference });
    const same = await times(3, () => add("U1"));
    expect(same.map(({ status, body }) => [status, body.token === null]).sort()).toEqual([
      [200, true],
      [200, true],
      [201, false],
    ]);
    const rest = await times(200, () => add());
    expect(rest.map(codeOf).filter((code) => code !== 201)).toEqual(["invalid-request"]);
    expect((await join(room.code)).body.detail).toMatch(/full/);
    expect(await room.deal({ tableSize: 2 })).toHaveLength(100);
  });

  test("a removed member leaves their game, and loses their token and their stream", async () => {
    const room = await api.newRoom(2);
    const [leaver, stayer] = room.members;
    const [game] = await room.deal({ variant, members: [leaver.id, stayer.id] });
    const stream = await follow(via(1), room, leaver.token);
    await expect.poll(() => stream.events().map(({ event }) => event)).toEqual(["room", "game"]);
    expect(codeOf(await room.ask("DELETE", `/members/${leaver.id}`, undefined, leaver.token))).toBe(
      204,
    );
    expect(await stream.ended).toBe("closed");
    expect(await game.state()).toMatchObject({
      currentSeat: 1,
      players: [{ type: "computer" }, {}],
    });
    expect(codeOf(await room.ask("GET", "", undefined, leaver.token))).toBe("unauthorized");
    expect(codeOf(await room.ask("DELETE", `/members/${leaver.id}`))).toBe("not-found");
  });

  test("a win that the computer makes for someone who left is not theirs", async () => {
    const room = await api.newRoom(2);
    const oneRoll = await api.variantId({
      board: { size: 2 },
      rules: { start: 1, overshoot: "win" },
    });
    const [game] = await room.deal({ variant: oneRoll });
    expect((await game.patch(0, { type: "computer" })).body.game.winnerSeat).toBe(0);
    expect((await room.state()).members).toMatchObject(Array(2).fill({ played: 1, wins: 0 }));
  });

  test("games are listed newest first, by page and by status", async () => {
    const room = await api.newRoom(6);
    const games = (await room.deal({ tableSize: 2 })).reverse();
    await games[1].post("/abandon");
    const list = async (query) => {
      const { body } = await room.ask("GET", `/games?${query}`);
      return (
        body.code ?? [
          body.games.map(({ id }) => games.findIndex((game) => game.id === id)),
          body.hasMore,
        ]
      );
    };
    expect(await list("limit=2")).toEqual([[0, 1], true]);
    expect(await list(`limit=2&after=${games[1].id}`)).toEqual([[2], false]);
    expect(await list("status=active")).toEqual([[0, 2], false]);
    expect(await list(`after=${(await api.newGame()).id}`)).toBe("invalid-request");
  });

  test("deleting a game frees its players, and deleting the room takes its games and streams", async () => {
    const room = await api.newRoom(4);
    const [first, second] = await room.deal({ tableSize: 2 });
    await api.call("DELETE", first.path, { token: room.host });
    expect((await room.state()).members.map(({ gameId }) => gameId).sort()).toEqual([
      second.id,
      second.id,
      null,
      null,
    ]);
    const streams = [
      await follow(via(1), room),
      await openStream(`${api.url}${second.path}/events`),
    ];
    expect(codeOf(await room.ask("DELETE", ""))).toBe(204);
    for (const { ended } of streams) expect(await ended).toBe("closed");
    for (const answer of [await room.ask("GET", ""), await second.roll(), await join(room.code)])
      expect(codeOf(answer)).toBe("not-found");
  });

  test("retention keeps a room while any of its games is in use", async () => {
    let now = Date.now();
    const server = await startApi(
      { DATABASE_URL: await emptyDatabase(), RETENTION_DAYS: "2" },
      { clock: () => now, sweepMs: 10 },
    );
    const [idle, used] = [await server.newRoom(1), await server.newRoom(4)];
    await idle.deal();
    const [played] = await used.deal({ tableSize: 2 });
    now += 40 * HOUR;
    await played.roll();
    now += 40 * HOUR;
    await expect.poll(async () => codeOf(await idle.ask("GET", ""))).toBe("not-found");
    expect((await used.state()).members.map(({ gameId }) => gameId).sort()).toEqual([
      played.id,
      played.id,
      null,
      null,
    ]);
    now += 40 * HOUR;
    await expect.poll(async () => codeOf(await used.ask("GET", ""))).toBe("not-found");
  });
}
