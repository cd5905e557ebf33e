import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { secretFromSeed } from "../../api/dice/dice.ts";
import { startingState } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import { SERVER } from "../../api/load/client.ts";
import { LIMITS } from "../../api/load/limits.ts";
import { admitLongRead, asLongPlay, takeTurn } from "../../api/load/turns.ts";
import { newSeat } from "../../api/services/games/create.ts";
import { playOn } from "../../api/services/games/turns.ts";
import { updateView } from "../../api/services/games/views.ts";
import { PLAIN_VOICE, wordUpdate } from "../../api/services/games/wording.ts";
import { LONGEST_GAME } from "../support/hard-variants.ts";

const variant = checkedSetup(LONGEST_GAME.variant);
const course = courseOf(variant);
const game = {
  status: "active",
  seats: LONGEST_GAME.players.map(({ type = "human" }) => newSeat({ name: "", type, start: 0 })),
  state: startingState(course, 8, "all"),
  secret: secretFromSeed(LONGEST_GAME.dice.seed),
  turnSeconds: null,
  createdAt: 0,
  updatedAt: 0,
};
const playLongest = (client = SERVER) => playOn(client, course, game, {});

async function loopTurnsDuring(work) {
  let isDone = false;
  const working = work.finally(() => {
    isDone = true;
  });
  let turns = 0;
  for (; !isDone; turns++) await nextTurn();
  await working;
  return turns;
}

test("others get in while the longest game is played, and while it is worded", async () => {
  const playing = playLongest();
  expect(await loopTurnsDuring(playing)).toBeGreaterThan(40);
  const context = { variants: { get: async () => ({ variant }) } };
  const wording = wordUpdate(context, SERVER, updateView(await playing), PLAIN_VOICE);
  expect(await loopTurnsDuring(wording)).toBeGreaterThan(40);
  expect((await wording).moves.filter(({ text }) => text)).toHaveLength(8599);
});

test("an address's long plays wait for each other, up to a limit, and hold up no other's", async () => {
  const ended = [];
  const play = (name, address, pay) =>
    playLongest({ address, pay }).then(
      () => ended.push(name),
      (error) => ended.push(`${name}: ${error.code ?? error.message}`),
    );
  const spent = () => {
    throw new Error("spent");
  };
  const waiting = Array.from({ length: LIMITS.longPlays.most - 2 }, () => "waiting");
  await Promise.all([
    play("first", "a"),
    ...waiting.map((name) => play(name, "a", spent)),
    play("last", "a"),
    play("one too many", "a"),
    play("other", "b"),
  ]);
  expect([...new Set(ended)]).toEqual([
    "one too many: busy",
    "first",
    "waiting: spent",
    "other",
    "last",
  ]);
});

test("an address rests after a long play, for longer after a longer one, and no other does", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const played = [];
  const play = (address, moves) =>
    asLongPlay({ address, pay() {} }, async () => played.push(address) && moves);
  await Promise.all([play("long", 10_000), play("short", 1000)]);
  for (const address of ["long", "short", "new"]) void play(address, 0);
  for (const [ms, expected] of [
    [0, "long short new"],
    [600, "long short new short"],
    [5400, "long short new short long"],
  ]) {
    await vi.advanceTimersByTimeAsync(ms);
    expect(played.join(" ")).toBe(expected);
  }
});

test("addresses take turns, one page to a turn of the event loop", async () => {
  const served = [];
  const turns = [..."aaab"].map((address) =>
    takeTurn({ address }).then(() => served.push(address)),
  );
  await nextTurn();
  expect(served).toEqual(["a"]);
  await Promise.all(turns);
  expect(served.join("")).toBe("abaa");
});

test("a long read past the limit is refused before it begins, and its place is free afterwards", () => {
  const closers = [];
  const admit = (address) => admitLongRead({ address, onClose: (close) => closers.push(close) });
  for (let read = 0; read < LIMITS.longReads.most; read++) admit("a");
  expect(() => admit("a")).toThrow(
    expect.objectContaining({ code: "busy", facts: expect.objectContaining({ retryAfter: 1 }) }),
  );
  admit("b");
  for (const close of closers.splice(0)) close();
  admit("a");
});
