import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../api/load/limits.ts";
import { createScheduler, QUICK_MS, Stopped } from "../../api/load/scheduler.ts";
import { sharedLimit } from "../../api/load/shared-limit.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const settle = () => vi.advanceTimersByTimeAsync(0);
const outlastTrial = () => vi.advanceTimersByTimeAsync(QUICK_MS);

/** Jobs that end only when the test says so, or when they are asked to stop. */
function workshop(cores = 2) {
  const scheduler = createScheduler(cores);
  const started = [];
  const running = new Map();
  return {
    started,
    count: scheduler.count,
    running: () => [...running.keys()],
    ask(address, key, traits) {
      let leave;
      const onClose = (listener) => {
        leave = listener;
      };
      const attempt = (stop) =>
        new Promise((resolve, reject) => {
          started.push(key);
          running.set(key, resolve);
          stop.onRequest = () => reject(new Stopped());
        }).finally(() => running.delete(key));
      const answer = scheduler
        .run({ address, onClose }, key, attempt, traits)
        .catch(({ code }) => code);
      return { answer, leave: () => leave() };
    },
    async finish(key) {
      running.get(key)(`${key} done`);
      await settle();
    },
  };
}

const keys = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + index);

test("an address that is alone fills every core, and a newcomer still starts at once", () => {
  const { ask, running } = workshop();
  for (const key of keys("a", 50)) ask("a", key);
  expect(running()).toEqual(["a0", "a1", "a2"]);
  for (const key of keys("b", 50)) ask("b", key);
  ask("c", "c0");
  expect(running()).toEqual(["a0", "a1", "a2", "b0", "c0"]);
});

test("addresses take turns, however much each has asked for", async () => {
  const { ask, finish, running, started } = workshop(1);
  const holders = keys("holder", 4);
  for (const holder of holders) ask(holder, holder);
  for (const [address, jobs] of Object.entries({ a: 9, b: 2, c: 3 }))
    for (const key of keys(address, jobs)) ask(address, key);
  for (let turn = 0; turn < 9; turn++) await finish(running().at(-1));
  expect(started.slice(4)).toEqual(["a0", "b0", "c0", "a1", "b1", "c1", "a2", "c2", "a3"]);
});

test("long jobs leave a place for quick ones, even their own address's", async () => {
  const { ask, finish, running } = workshop();
  const long = keys("long", 4).map((key) => ask("class", key));
  await outlastTrial();
  await outlastTrial();
  expect(running()).toEqual(["long0", "long1"]);
  const quick = ask("class", "quick");
  await finish("quick");
  expect(await quick.answer).toBe("quick done");
  await finish("long0");
  await outlastTrial();
  await finish("long2");
  expect(await long[2].answer).toBe("long2 done");
});

test("many addresses' long jobs cannot take the last place", async () => {
  const { ask, running } = workshop();
  for (const address of keys("a", 8)) ask(address, address);
  for (let trial = 0; trial < 4; trial++) await outlastTrial();
  ask("b", "quick");
  expect(running()).toEqual(["a0", "a1", "a2", "a3", "quick"]);
});

test("bulky jobs run one to an address and two in all, and others pass them", async () => {
  const { ask, finish, running } = workshop(16);
  for (const address of ["a", "b", "c"])
    for (const key of keys(address, 3)) ask(address, key, { isBulky: true });
  ask("a", "small");
  expect(running()).toEqual(["a0", "b0", "small"]);
  await finish("a0");
  await finish("b0");
  expect(running()).toContain("c0");
  expect(running()).toHaveLength(3);
});

test("identical work is done once, and goes on while anyone waits", async () => {
  const { ask, finish, started } = workshop();
  const [first, second, third] = ["a", "a", "b"].map((address) => ask(address, "same"));
  first.leave();
  await finish("same");
  expect(await Promise.all([first.answer, second.answer, third.answer])).toEqual([
    "busy",
    "same done",
    "same done",
  ]);
  expect(started).toEqual(["same"]);
});

test("a job at the back of one line starts as soon as another address wants it", () => {
  const { ask, running } = workshop();
  for (const key of keys("a", 50)) ask("a", key);
  ask("b", "a49");
  expect(running()).toContain("a49");
});

test("work that nobody waits for is stopped, or never started", async () => {
  const { ask, count, running, started } = workshop();
  const asked = keys("a", 20).map((key) => ask("a", key));
  for (const { leave } of asked) leave();
  await settle();
  expect([running(), count(), started]).toEqual([[], 0, ["a0", "a1", "a2"]]);
});

test("an address with too much waiting is refused, and another is not", async () => {
  const { ask, running } = workshop();
  for (const key of keys("a", LIMITS.jobs.most)) ask("a", key);
  expect(await ask("a", "one more").answer).toBe("busy");
  ask("b", "b0");
  expect(running()).toContain("b0");
});

test("a shared limit's last place goes only to an address that holds none", () => {
  const limit = sharedLimit({ most: 100, what: "places" });
  const releases = [];
  const takeAll = (address) => {
    for (let held = 0; ; held++) {
      try {
        releases.push(limit.take(address));
      } catch {
        return held;
      }
    }
  };
  expect(["a", "b", "c", "d", "e"].map(takeAll)).toEqual([100, 20, 4, 1, 0]);
  for (const release of releases) release();
  expect([limit.count(), takeAll("e")]).toEqual([0, 100]);
});
