import fc from "fast-check";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { codeOf, MANUAL } from "../support/client.ts";
import { LONG_BOARD } from "../support/hard-variants.ts";
import { runCommand } from "../support/process.ts";
import { follow, QUICK_BOARD } from "../support/small-games.ts";

const idsOf = ({ members }) => members.map(({ id }) => id);
const rowsOf = (csv, mark = ",") =>
  csv
    .trim()
    .split("\r\n")
    .map((line) => line.split(mark));

/** What a room remembers, holds still and forgets. `emptyDatabase` gives a DATABASE_URL. */
export async function roomSettingsSuite(emptyDatabase) {
  let now = Date.UTC(2040, 0, 1);
  const DATABASE_URL = await emptyDatabase();
  const api = await startApi({ DATABASE_URL }, { clock: () => now, tickMs: 5 });
  const long = await api.variantId(LONG_BOARD);
  const quick = await api.variantId(QUICK_BOARD);

  test("a deal takes what it leaves out from the room, whoever deals, and changes none of it", async () => {
    const room = await api.newRoom(4);
    expect((await room.state()).defaults).toEqual({});
    const defaults = { variant: long, tableSize: 2, turnSeconds: 30, finish: "all" };
    await room.ask("PATCH", "", { defaults, membersMayDeal: true });
    const dealtWith = async (request) => {
      const { games } = (await room.ask("POST", "/games", request, room.members[0].token)).body;
      for (const { id } of games) await api.gameAt(id, room).post("/abandon");
      return games;
    };
    const usual = { variant: long, turnSeconds: 30, finish: "all" };
    expect(await dealtWith({})).toMatchObject([usual, usual]);
    expect(await dealtWith({ tableSize: 4, turnSeconds: null })).toMatchObject([
      { ...usual, turnSeconds: null },
    ]);
    expect((await dealtWith({ dice: MANUAL }))[0].turnSeconds).toBe(null);
    expect((await room.state()).defaults).toEqual(defaults);
    expect((await room.ask("PATCH", "", { defaults: { finish: "first" } })).body.defaults).toEqual({
      finish: "first",
    });
  });

  test.each([
    [{ variant: "nowhere" }, "#/defaults/variant"],
    [{ dice: MANUAL, turnSeconds: 30 }, "#/defaults/turnSeconds"],
    [{ tableSize: 9 }, "#/defaults/tableSize"],
  ])("the defaults %j are refused at %s", async (defaults, pointer) => {
    const room = await api.newRoom();
    expect((await room.ask("PATCH", "", { defaults })).body.errors).toMatchObject([{ pointer }]);
  });

  test("whoever sits out is dealt only when listed, and no two tables on the wall share a number", async () => {
    const room = await api.newRoom(4);
    const [first, second, third] = room.members;
    const sitOut = ({ id }, token) => room.ask("PATCH", `/members/${id}`, { sitsOut: true }, token);
    for (const game of await room.deal({ variant: quick, tableSize: 2, members: idsOf(room) }))
      await game.finish();
    expect(codeOf(await sitOut(first, second.token))).toBe("forbidden");
    expect((await sitOut(third, third.token)).body.member.sitsOut).toBe(true);
    const [{ dealt }] = await room.deal({ variant: long });
    expect(dealt.players.map(({ memberId }) => memberId)).not.toContain(third.id);
    expect(dealt.table).toBe(3);
    expect((await room.deal({ members: [third.id] }))[0].dealt.table).toBe(4);
  });

  test("the computer takes a leaver's turn only when the pause is lifted", async () => {
    const room = await api.newRoom(2);
    const [game] = await room.deal({ variant: long, members: idsOf(room) });
    await room.ask("PATCH", "", { paused: true });
    await room.ask("DELETE", `/members/${room.members[0].id}`);
    expect(await game.state()).toMatchObject({ moveCount: 0, players: [{ type: "computer" }, {}] });
    await room.ask("PATCH", "", { paused: false });
    expect(await game.state()).toMatchObject({ currentSeat: 1, deadline: null });
    expect((await game.moves())[0]).toMatchObject({ seat: 0, timedOut: false });
  });

  test("a game waits for a member who is alone with the computer", async () => {
    const room = await api.newRoom(1);
    const [game] = await room.deal({ variant: long, turnSeconds: 5 });
    for (const timeouts of [1, 2, 3]) {
      now += 5000;
      await expect.poll(async () => (await game.state()).players[0].timeouts).toBe(timeouts);
    }
    expect(await game.state()).toMatchObject({ status: "active", deadline: null });
    expect((await game.roll()).body.game.deadline).not.toBe(null);
  });

  test("the host lists those who have gone, and an erased seat goes by its colour in any language", async () => {
    const room = await api.newRoom(1);
    const [{ id, name, token }] = room.members;
    const [game] = await room.deal({ variant: quick });
    await game.finish();
    expect(codeOf(await room.ask("GET", "/former-members", undefined, token))).toBe("forbidden");
    const former = async () => (await room.ask("GET", "/former-members")).body.members;
    expect(await former()).toEqual([]);
    await room.ask("DELETE", `/members/${id}`);
    expect(await former()).toEqual([{ id, name }]);
    await room.ask("DELETE", `/members/${id}?erase=true`);
    expect(await former()).toEqual([]);
    expect((await game.state()).players[0]).toMatchObject({ name: "Red", unnamed: true });
    expect((await room.ask("GET", "/results.csv?lang=tr")).text).toContain(",Kırmızı,");
    expect(await api.read(`${game.path}/moves.csv?lang=tr&names=true`)).not.toContain("Red");
  });

  test("results.csv gives a leaver no place that the computer made, as the standings do", async () => {
    const variant = await api.variantId({
      board: { size: 2 },
      rules: { start: 1, overshoot: "win" },
    });
    const room = await api.newRoom(2);
    await room.ask("PATCH", "", { name: "Sınıf 3/B" });
    const [game] = await room.deal({ variant, members: idsOf(room) });
    await game.patch(0, { type: "computer" });
    const { text, headers } = await room.ask("GET", "/results.csv?separator=semicolon");
    const [heading, leaver] = rowsOf(text, ";");
    expect([(await game.state()).winnerSeat, leaver[heading.indexOf("place")]]).toEqual([0, ""]);
    expect((await room.state()).members[0].wins).toBe(0);
    expect(headers.get("content-disposition")).toBe(
      `attachment; filename="Snf-3-B-results-2040-01-01.csv"; filename*=UTF-8''S%C4%B1n%C4%B1f-3-B-results-2040-01-01.csv`,
    );
  });

  test.each([
    "odds.csv?table=seats",
    "odds.csv?table=transitions",
    "odds.csv?table=occupancy",
    "simulation.csv?seed=1&games=99",
    "analysis.csv?",
  ])("%s has semicolons and decimal commas on request", async (file) => {
    const path = `/v1/variants/classic/${file}`;
    const plain = await api.read(path);
    expect(plain).toMatch(/\d\.\d/);
    expect(await api.read(`${path}&separator=semicolon`)).toBe(
      plain.replaceAll(",", ";").replaceAll(".", ","),
    );
  });

  test("a newcomer who asks is told that their name is taken", async () => {
    const { code } = await api.newRoom(1);
    const join = (uniqueName) => api.post("/v1/rooms/join", { code, name: "PLAYER 1", uniqueName });
    expect((await join(true)).body.errors).toMatchObject([{ reason: "name-taken" }]);
    expect(codeOf(await join())).toBe(201);
  });

  test("a variant's games are counted in the refusal, and go with it on request", async () => {
    const variant = await api.variantId({ ...QUICK_BOARD, name: "Doomed" });
    const room = await api.newRoom(1);
    await room.deal({ variant });
    await api.newGame({ variant });
    expect((await runCommand(["delete", variant], { DATABASE_URL })).stderr).toContain(
      "it has 2 games",
    );
    const { stdout } = await runCommand(["delete", variant, "--with-games"], { DATABASE_URL });
    expect(stdout).toContain("Deleted the variant, and 2 games on it.");
    expect((await room.state()).members[0].gameId).toBe(null);
  });

  test("whatever happens in a room, a pause holds every move, and an erased name is nowhere", async () => {
    const acts = [
      "join",
      "join",
      "deal",
      "deal",
      "roll",
      "roll",
      "leave",
      "remove",
      "erase",
      "pause",
      "wait",
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...acts), fc.nat(7)), {
      minLength: 25,
      maxLength: 35,
    });
    const seen = { pausedLeaves: 0, erasures: 0 };
    await fc.assert(
      fc.asyncProperty(steps, async (script) => {
        const room = await api.newRoom(3);
        const people = [...room.members];
        const erased = new Set();
        const games = async () => (await room.ask("GET", "/games")).body.games;
        const moveCount = async () =>
          (await games()).reduce((sum, game) => sum + game.moveCount, 0);
        let isPaused = false;
        for (const [index, [act, pick]] of script.entries()) {
          const who = people[pick % people.length];
          const active = (await games()).filter(({ status }) => status === "active");
          const game = active.length > 0 && api.gameAt(active[pick % active.length].id, room);
          const before = await moveCount();
          if (act === "join")
            people.push(
              (await room.ask("POST", "/members", { name: `Pupil-${index}-x` })).body.member,
            );
          if (act === "deal")
            await room.ask("POST", "/games", {
              variant: quick,
              tableSize: 3,
              finish: "all",
              turnSeconds: 5,
            });
          if (act === "roll" && game) await game.roll();
          if (act === "leave" && game)
            await game.patch((await game.state()).currentSeat ?? 0, { type: "computer" });
          if (act === "remove") await room.ask("DELETE", `/members/${who.id}`);
          if (act === "erase")
            await room
              .ask("DELETE", `/members/${who.id}?erase=true`)
              .then(() => erased.add(who.name));
          if (act === "wait") now += 5000;
          if (act === "pause")
            isPaused = (await room.ask("PATCH", "", { paused: !isPaused })).body.paused;
          else if (isPaused) expect(await moveCount()).toBe(before);
          seen.pausedLeaves += Number(isPaused && act === "leave" && game !== false);
        }
        const stream = await follow(api, room, room.host, "?games=latest");
        await expect.poll(() => stream.events("room")).toHaveLength(1);
        const paths = ["", "/games", "/former-members", "/results.csv", "/stats"].map(
          (end) => room.path + end,
        );
        for (const { id } of await games())
          paths.push(`/v1/games/${id}/moves?names=true`, `/v1/games/${id}/moves.csv?names=true`);
        const answers = await Promise.all(paths.map((path) => api.read(path, room.host)));
        const everything = JSON.stringify([answers, stream.events()]);
        stream.leave();
        for (const name of erased) expect(everything).not.toContain(name);
        seen.erasures += erased.size;
      }),
      { numRuns: 12 },
    );
    expect(Math.min(seen.pausedLeaves, seen.erasures)).toBeGreaterThan(0);
  });
}
