import { expect, test, vi } from "vitest";
import { PACKAGE_ROOT } from "../../api/package-info.ts";
import { sweep } from "../../api/services/retention.ts";
import { variantOf } from "../../api/services/variants/variants.ts";
import { openStore } from "../../db/open.ts";
import { times } from "../support/client.ts";
import { atEnd } from "../support/scratch.ts";

const DAY = 86_400_000;
const T0 = Date.UTC(2040, 0, 1);
const VARIANT = variantOf({ name: "'; -- 🐍", board: { size: 12 }, rules: { chainJumps: true } });

const gameOf = (id, fields) => ({
  id,
  variantId: "classic",
  quizId: null,
  quiz: null,
  version: 1,
  status: "active",
  seats: [
    {
      name: 'Ş "x" \\ 🐍',
      isNamed: true,
      type: "human",
      memberId: null,
      start: 0,
      leftAt: null,
      timeouts: 0,
    },
  ],
  state: {
    positions: [0],
    seat: 0,
    turnStart: 0,
    bonusRolls: 0,
    round: 1,
    moveCount: 0,
    finish: "first",
    finishers: [],
    missing: [],
  },
  partyId: `party of ${id}`,
  roomId: null,
  table: null,
  paused: false,
  resumedAt: null,
  turnSeconds: null,
  deadline: null,
  diceMode: "manual",
  secret: null,
  rematchId: null,
  createdAt: T0,
  updatedAt: T0,
  endedAt: null,
  ...fields,
});
const moveOf = (seq) => ({
  seq,
  faces: [1],
  rollAgain: false,
  won: true,
  place: 1,
  effect: null,
  captured: [],
  skipped: [],
  takesBack: null,
  answer: null,
  timedOut: false,
  jumps: [],
  entropy: "şans",
  at: T0,
});
const ANSWER = JSON.stringify({
  game: {
    players: [],
    roomId: null,
    table: null,
    round: 1,
    finish: "first",
    turnSeconds: null,
    deadline: null,
    quiz: null,
    question: null,
  },
  moves: [],
});
const RECEIPT = { keyHash: "key", requestHash: "request", answer: ANSWER, createdAt: T0 };
const RESULT = { players: 2, winnerSeat: 1, rounds: 7, faces: [{ face: 6, count: 3 }] };

const update = (store, updated) => store.save({ updated });
const create = (store, progress) => store.save({ created: [progress] });

/** What every store must do. `emptyDatabase` gives a DATABASE_URL. */
export function storeContract(emptyDatabase) {
  async function storeWith(...games) {
    const store = await openStore(await emptyDatabase(), PACKAGE_ROOT, { migrate: true });
    atEnd(store.close);
    await store.save({ created: games.map((game) => ({ game, moves: [] })) });
    return store;
  }
  const second = (id, fields) => gameOf(id, { version: 2, ...fields });

  test("gives back a change exactly as it was saved", async () => {
    const store = await storeWith(gameOf("a"));
    expect(await store.getGame("a")).toEqual(gameOf("a"));
    const game = second("a", {
      status: "finished",
      rematchId: "b",
      updatedAt: T0 + 1,
      endedAt: T0 + 1,
    });
    expect(
      await store.save({
        updated: { game, moves: [1, 2, 3].map(moveOf), receipt: RECEIPT },
        created: [{ game: gameOf("b"), moves: [moveOf(1)] }],
      }),
    ).toBe(true);
    expect(await store.getGame("a")).toEqual(game);
    expect(await store.getMoves("a", 1, 1)).toEqual([moveOf(2)]);
    expect(await store.getMoves("a", 2 ** 53 - 1, 1)).toEqual([]);
    expect(await store.getMoves("b", 0, 9)).toEqual([moveOf(1)]);
    expect([await store.getReceipt("a", "key"), await store.getReceipt("b", "key")]).toEqual([
      RECEIPT,
      undefined,
    ]);
    expect([await store.countGames(), await store.listGameIds("a", 5)]).toEqual([2, ["b"]]);
    expect(await store.countRooms()).toBe(0);
    expect(await store.sizeInBytes()).toBeGreaterThan(10_000);
  });

  test("saves only one of several changes to the same version", async () => {
    const store = await storeWith(gameOf("a"));
    const saved = await times(5, () =>
      update(store, { game: second("a"), moves: [moveOf(1)], result: RESULT }),
    );
    expect(saved.filter(Boolean)).toHaveLength(1);
    expect((await store.getPlayCounts("classic")).wins).toMatchObject([{ games: 1 }]);
  });

  test("a write that fails saves nothing, and takes no other with it", async () => {
    const store = await storeWith(...["a", "b", "c"].map((id) => gameOf(id)));
    const change = (id, seqs) => update(store, { game: second(id), moves: seqs.map(moveOf) });
    const outcomes = await Promise.allSettled([
      change("a", [1]),
      change("b", [1, 1]),
      change("c", [1]),
    ]);
    expect(outcomes.map(({ value, status }) => value ?? status)).toEqual([true, "rejected", true]);
    expect([await store.getGame("b"), await store.getMoves("b", 0, 9)]).toEqual([gameOf("b"), []]);
    for (const id of ["a", "c"]) expect(await store.getMoves(id, 0, 9)).toEqual([moveOf(1)]);
  });

  test("a deleted game leaves nothing for the next to inherit", async () => {
    const store = await storeWith(gameOf("a"));
    await update(store, { game: second("a"), moves: [moveOf(1)], receipt: RECEIPT });
    await store.save({ deleted: gameOf("a") });
    expect(await update(store, { game: gameOf("a", { version: 3 }), moves: [] })).toBe(false);
    await create(store, { game: gameOf("a"), moves: [] });
    expect([await store.getMoves("a", 0, 9), await store.pruneReceipts(T0 + 1, 9)]).toEqual([
      [],
      0,
    ]);
  });

  test("a party's tokens last until they are revoked, or its last game goes", async () => {
    const series = ["a", "b"].map((id) => gameOf(id, { partyId: "series" }));
    const store = await storeWith(...series);
    const token = (hash, holder) => ({ partyId: "series", hash, holder });
    const holders = () =>
      Promise.all(["host's", "old", "new"].map((hash) => store.getHolder("series", hash)));
    await store.save({ granted: [token("host's", "host"), token("old", "0")] });
    expect(await holders()).toEqual(["host", "0", undefined]);
    expect(await store.getHolder("another", "old")).toBeUndefined();
    await store.save({ revoked: token("", "0"), granted: [token("new", "0")] });
    await store.save({ deleted: series[0] });
    expect(await holders()).toEqual(["host", undefined, "0"]);
    await store.save({ deleted: series[1] });
    expect(await holders()).toEqual([undefined, undefined, undefined]);
  });

  test("a change to a game and its room is saved only if neither has moved on", async () => {
    const store = await storeWith(gameOf("a"));
    const room = (version) => ({
      id: "r",
      version,
      name: "",
      code: null,
      codeMadeAt: T0,
      members: [],
      paused: false,
      membersMayDeal: false,
      defaults: {},
      lastTable: 0,
      createdAt: T0,
      updatedAt: T0,
    });
    const save = (roomVersion, version) =>
      store.save({
        room: room(roomVersion),
        updated: { game: gameOf("a", { version }), moves: [] },
      });
    expect([await save(2, 2), await save(1, 3), await store.getRoom("r")]).toEqual([
      false,
      false,
      undefined,
    ]);
    expect([await save(1, 2), await save(1, 3), await store.getRoom("r")]).toEqual([
      true,
      false,
      room(1),
    ]);
  });

  test("subscribers hear of changes and deletes until they unsubscribe", async () => {
    const store = await storeWith(gameOf("a"));
    const [staying, leaving] = [vi.fn(), vi.fn()];
    store.subscribe("a", staying);
    store.subscribe("a", leaving)();
    for (const change of [
      () => update(store, { game: second("a"), moves: [] }),
      () => store.save({ deleted: gameOf("a") }),
    ]) {
      staying.mockClear();
      await change();
      await expect.poll(() => staying).toHaveBeenCalled();
    }
    expect(leaving).not.toHaveBeenCalled();
  });

  test("adds up results, and stores a variant once", async () => {
    const store = await storeWith();
    await times(3, (index) =>
      create(store, { game: gameOf(String(index)), moves: [], result: RESULT }),
    );
    expect(await store.getPlayCounts("classic")).toMatchObject({
      wins: [{ players: 2, seat: 1, games: 3, rounds: 21 }],
      faces: [{ face: 6, count: 9 }],
    });
    expect([
      await store.saveVariant(VARIANT, T0),
      await store.saveVariant(VARIANT, T0 + 1),
    ]).toEqual([true, false]);
    expect(await store.getVariant(VARIANT.id)).toMatchObject({ variant: VARIANT, usedAt: T0 + 1 });
  });

  test("retention deletes what is idle, in batches, and keeps what is in use", async () => {
    const idle = Array.from({ length: 60 }, (_, index) => gameOf(`idle ${index}`));
    const store = await storeWith(...idle, gameOf("a", { variantId: VARIANT.id }));
    await update(store, {
      game: second("a", { updatedAt: T0 + 5 * DAY }),
      moves: [],
      receipt: RECEIPT,
    });
    for (const variant of [VARIANT, { ...VARIANT, id: "unused" }])
      await store.saveVariant(variant, T0);
    await store.saveQuiz({ id: "unused", name: "Quiz", questions: [] }, T0);
    const sweepAt = (day, days) => sweep({ store, clock: () => T0 + day * DAY, days });
    const nothing = { idempotencyKeys: 0, games: 0, rooms: 0, variants: 0, quizzes: 0 };
    expect(await sweepAt(1, 7)).toEqual(nothing);
    expect(await sweepAt(8, undefined)).toEqual({ ...nothing, idempotencyKeys: 1 });
    expect(await sweepAt(8, 7)).toEqual({ ...nothing, games: 60, variants: 1, quizzes: 1 });
    expect(await store.getVariant(VARIANT.id)).toBeDefined();
    expect(await sweepAt(13, 7)).toEqual({ ...nothing, games: 1, variants: 1 });
  });
}
