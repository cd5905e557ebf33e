import { describe, expect, test } from "vitest";
import known from "../cases/odds.json";
import published from "../cases/published.json";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL, seeded, times } from "../support/client.ts";
import { openStream } from "../support/events.ts";
import { expectFigures, expectToAgree } from "../support/figures.ts";

const api = await startApi({
  METRICS: "true",
  TRUST_PROXY: "1",
  SIMULATION_MAX_ROLLS: "10000000000000",
});
const DEFAULT = "/v1/variants/yilan-merdiven";
/** Hours of work: it ends only by being stopped. */
const ENDLESS = `${DEFAULT}/simulation?games=100000000000`;

describe("known answers", () => {
  test.each(known.filter((entry) => entry.solo))(
    "exact and simulated odds, case %#",
    async ({ variant, ...figures }) => {
      const path = `/v1/variants/${await api.variantId(variant)}`;
      const exact = await api.read(`${path}/odds?players=${figures.players}`);
      expectFigures(exact, figures);
      expectToAgree(
        await api.read(`${path}/simulation?players=${figures.players}&seed=1`),
        figures,
        200_000,
      );
      const unstored = await api.post("/v1/odds", {
        ...(await api.read(path)),
        players: figures.players,
      });
      expect(unstored.body).toEqual({ ...exact, variant: null });
    },
  );

  test.each(known.filter((entry) => entry.afterRolls))(
    "live odds after $afterRolls, then and later",
    async ({ variant, players, afterRolls, winProbability }) => {
      const game = await api.newGame({ variant, players: humans(players), dice: MANUAL });
      for (const face of afterRolls) await game.roll({ faces: [face] });
      const live = await api.read(`${game.path}/odds`);
      expectFigures(live, { moveCount: afterRolls.length, winProbability });
      await game.roll({ faces: [1] });
      expect(await api.read(`${game.path}/odds?at=${afterRolls.length}`)).toEqual(live);
    },
  );

  test.each(published)("published: $id", async ({ board, rules, figures }) => {
    const { body } = await api.post("/v1/odds", { board, rules });
    for (const { field, value, tolerance } of figures) {
      expect(
        Math.abs(field.split(".").reduce((at, key) => at[key], body) - value),
        field,
      ).toBeLessThanOrEqual(tolerance);
    }
  });

  test.each(["odds?", "simulation?seed=2&"])(
    "%s gives the figures published for yilan-merdiven",
    async (call) => {
      const [{ solo, race }, four] = [
        await api.read(`${DEFAULT}/${call}players=2`),
        await api.read(`${DEFAULT}/${call}players=4`),
      ];
      expect(solo.turns).toMatchObject({
        mean: expect.closeTo(40, 0),
        median: 34,
        p10: 16,
        p90: expect.toBeOneOf([70, 71]),
      });
      expect(solo).toMatchObject({
        meanSnakes: expect.closeTo(6, 0),
        meanLadders: expect.closeTo(3.5, 0),
      });
      expect(solo.snakeFree).toBeLessThan(0.08);
      expect(race.winProbability[0]).toBeCloseTo(0.507, 2);
      expect(four.race.winProbability).toMatchObject({
        0: expect.closeTo(0.26, 2),
        3: expect.closeTo(0.24, 2),
      });
    },
  );
});

describe("live odds", () => {
  test("say what each face would bring, a third six included", async () => {
    const game = await api.newGame({ players: humans(2), dice: MANUAL });
    for (const face of [6, 6]) await game.roll({ faces: [face] });
    const { next } = await api.read(`${game.path}/odds`);
    expect(next.map(({ to }) => to)).toEqual([13, 14, 15, 16, 45, 0]);
    expect(next.slice(4)).toEqual([
      {
        total: 5,
        earnsBonus: false,
        probability: 1 / 6,
        to: 45,
        jumps: [{ type: "ladder", from: 17, to: 45 }],
        outcome: "moved",
      },
      { total: 6, earnsBonus: true, probability: 1 / 6, to: 0, jumps: [], outcome: "penalty" },
    ]);
    expect((await api.call("GET", `${game.path}/odds?at=3`)).body.errors).toMatchObject([
      { parameter: "at" },
    ]);
    await game.post("/abandon");
    expect((await api.read(`${game.path}/odds`)).next).toEqual([]);
  });

  test("are certain once the game is won", async () => {
    const game = await api.newGame({ dice: seeded() });
    const { winnerSeat, moveCount } = await game.finish();
    expect(await api.read(`${game.path}/odds`)).toEqual({
      moveCount,
      method: "exact",
      winProbability: [1 - winnerSeat, winnerSeat],
      next: [],
    });
  });
});

describe("simulations", () => {
  test("100 million runs match the exact distribution", async () => {
    const [simulated, exact] = [
      await api.read(`${DEFAULT}/simulation?games=50000000&seed=3`),
      await api.read(`${DEFAULT}/odds`),
    ];
    expectToAgree(simulated, exact, 50_000_000);
    const bins = exact.solo.distribution
      .slice(0, 200)
      .map((chance, turns) => [chance * 1e8, simulated.solo.distribution[turns] * 1e8])
      .filter(([expected]) => expected > 0);
    const chiSquared = bins.reduce(
      (sum, [expected, seen]) => sum + (seen - expected) ** 2 / expected,
      0,
    );
    expect(Math.abs(chiSquared - bins.length)).toBeLessThan(4 * Math.sqrt(2 * bins.length));
  });

  test("a reported seed gives the same answer on any number of threads", async () => {
    const picked = await api.call("GET", `${DEFAULT}/simulation?games=700001`);
    expect(picked.headers.get("cache-control")).toBe("no-store");
    for (const cores of [1, 3]) {
      const again = await (await startApi({}, { cores })).call(
        "GET",
        `${DEFAULT}/simulation?games=700001&seed=${picked.body.seed}`,
      );
      expect(again.text).toBe(picked.text);
      expect(again.headers.get("cache-control")).toMatch(/^public/);
    }
  });

  test("a stream sends progress, then the result, and a reconnect gets 204", async () => {
    const path = `${DEFAULT}/simulation?games=3000000&seed=4`;
    const stream = await openStream(api.url + path);
    expect(await stream.ended).toBe("closed");
    const result = await api.read(path);
    expect(stream.events().at(-1)).toEqual({ event: "result", id: "end", data: result });
    expect(stream.events("progress").at(-1).data).toEqual({
      done: 3_000_000,
      games: 3_000_000,
      meanTurns: result.solo.turns.mean,
      meanRounds: result.race.meanRounds,
      winProbability: result.race.winProbability,
    });
    expect(
      codeOf(
        await api.call("GET", path, {
          headers: { Accept: "text/event-stream", "Last-Event-ID": "end" },
        }),
      ),
    ).toBe(204);
  });

  test("identical requests share one, a small one gets past it, and it stops when the last client goes", async () => {
    const streams = await times(3, () => openStream(`${api.url}${ENDLESS}&seed=1`));
    expect(await api.gauge("running_simulations")).toBe(1);
    expect((await api.read(`${DEFAULT}/simulation?games=10`)).games).toBe(10);
    for (const stream of streams.slice(1)) stream.leave();
    const heard = streams[0].events().length;
    await expect.poll(() => streams[0].events().length).toBeGreaterThan(heard + 2);
    streams[0].leave();
    await expect.poll(() => api.gauge("running_simulations")).toBe(0);
  });

  test("past 16 at once an address is told to wait, and another is not", async () => {
    const leaving = new AbortController();
    const waiting = times(16, (seed) =>
      fetch(`${api.url}${ENDLESS}&seed=${seed}`, { signal: leaving.signal }).catch(() => {}),
    );
    await expect.poll(() => api.gauge("running_simulations")).toBe(16);
    expect(codeOf(await api.call("GET", `${DEFAULT}/simulation?games=10`))).toBe("busy");
    const headers = { "X-Forwarded-For": "192.0.2.1" };
    expect(codeOf(await api.call("GET", `${DEFAULT}/simulation?games=10`, { headers }))).toBe(200);
    leaving.abort();
    await waiting;
    await expect.poll(() => api.gauge("running_simulations")).toBe(0);
  });

  test("one that is too large is refused with the most that would do", async () => {
    const limited = await startApi({ SIMULATION_MAX_ROLLS: "100000" });
    const { body } = await limited.call("GET", `${DEFAULT}/simulation?games=1061`);
    expect(body).toMatchObject({
      code: "simulation-too-large",
      detail: expect.stringContaining("at most 1060 games"),
    });
    expect((await limited.read(`${DEFAULT}/simulation?games=1060`)).games).toBe(1060);
  });
});
