import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { BUILT_IN_VARIANTS } from "../../api/engine/built-in.ts";
import { play, startingState } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { Stopped } from "../../api/load/scheduler.ts";
import { createOdds } from "../../api/services/odds/odds.ts";
import { createPictures } from "../../api/services/variants/pictures.ts";
import { variantOf } from "../../api/services/variants/variants.ts";
import { createThreads } from "../../api/work/threads.ts";
import { createWork } from "../../api/work/work.ts";
import { startApi } from "../support/api.ts";
import { codeOf, times } from "../support/client.ts";
import { expectFigures } from "../support/figures.ts";
import { HARDEST } from "../support/hard-variants.ts";
import { atEnd, scratchFolder } from "../support/scratch.ts";

const client = { address: "a", onClose() {} };
const HARD = variantOf(HARDEST["two 20-sided dice, unlimited doubles"]);

function realWork() {
  const work = createWork({ workerFile: "./dist/worker.js", cores: 2 });
  atEnd(work.close);
  return work;
}

test("a thread gives up a long task when asked, and can then do another", async () => {
  const threads = createThreads("./dist/worker.js", 2);
  atEnd(threads.close);
  const stop = { isRequested: false };
  const solving = threads.task("solve", HARD)(stop);
  stop.onRequest();
  await expect(solving).rejects.toBeInstanceOf(Stopped);
  expect((await threads.task("solve", BUILT_IN_VARIANTS[0])({})).solo.turns.median).toBe(34);
});

test("a refusal is worked out once", async () => {
  const work = realWork();
  const run = vi.spyOn(work, "run");
  const odds = createOdds(work);
  const stranding = variantOf({ board: {}, rules: { diceCount: 2 } });
  for (let ask = 0; ask < 3; ask++)
    await expect(odds.solve(client, stranding)).rejects.toMatchObject({
      code: "unplayable-variant",
    });
  expect(run).toHaveBeenCalledTimes(1);
});

test("live odds need one job for a variant, however many positions are asked about", async () => {
  const work = realWork();
  const run = vi.spyOn(work, "run");
  const odds = createOdds(work);
  const [variant] = BUILT_IN_VARIANTS;
  const course = courseOf(variant);
  let state = startingState(course, 3);
  for (const face of [6, 2, 3, 4, 6, 6]) {
    state = play(course, state, [face]).state;
    expect((await odds.live(client, variant, state)).moveCount).toBe(state.moveCount);
  }
  expect(run).toHaveBeenCalledTimes(1);
});

test("a variant whose liveTable is too large to keep still has live odds", async () => {
  const work = realWork();
  const odds = createOdds(work);
  const variant = variantOf({
    board: { size: 1000, snakes: [{ from: 999, to: 0 }] },
    rules: { sides: 2, bonusRoll: "highest", overshoot: "win" },
  });
  expect((await work.run(client, "liveTable", "", variant)).transferable).toBeUndefined();
  const live = await odds.live(client, variant, startingState(courseOf(variant), 2));
  expectFigures(live.winProbability, (await odds.solve(client, variant)).races[1].winProbability);
});

test.each([
  [100, undefined, false],
  [100, 2048, true],
  [1000, undefined, true],
  [1000, 400, false],
])("a PNG of %i squares at width %s is bulky: %s", async (size, width, isBulky) => {
  const work = realWork();
  const run = vi.spyOn(work, "run");
  await createPictures(work)(client, "png", variantOf({ board: { size }, rules: {} }), { width });
  expect(run.mock.calls[0].at(-1)).toEqual({ isBulky });
});

test("100 simultaneous requests for one game's odds are all answered", async () => {
  const api = await startApi();
  const variant = await api.variantId({ board: { size: 500 }, rules: {} });
  const game = await api.newGame({ variant });
  const answers = await times(100, () => api.call("GET", `${game.path}/odds`));
  expect(new Set(answers.map(codeOf))).toEqual(new Set([200]));
});

test("clients that hang up leave no job behind", async () => {
  const api = await startApi({ METRICS: "true" });
  const leaving = new AbortController();
  const posts = times(20, (to) =>
    api
      .post(
        "/v1/odds",
        { ...HARD, board: { ...HARD.board, ladders: [{ from: 1, to: to + 2 }] } },
        { signal: leaving.signal },
      )
      .catch(() => "left"),
  );
  await expect.poll(() => api.gauge("heavy_jobs")).toBeGreaterThan(10);
  leaving.abort();
  expect(await posts).toContain("left");
  await expect.poll(() => api.gauge("heavy_jobs"), { timeout: 5000 }).toBe(0);
});

test("a worker that cannot start fails its request, is logged, and is tried again", async () => {
  const workerFile = join(scratchFolder(), "worker.mjs");
  const api = await startApi({}, { workerFile });
  const ask = async () => codeOf(await api.call("GET", "/v1/variants/classic/odds"));
  expect(await ask()).toBe("internal");
  expect(api.logs.join("")).toMatch(/Cannot find module/);
  writeFileSync(workerFile, "process.exit(3)");
  expect(await ask()).toBe("internal");
  expect(api.logs.join("")).toMatch(/exited with 3/);
  writeFileSync(workerFile, `import "${new URL("../../dist/worker.js", import.meta.url)}"`);
  expect(await ask()).toBe(200);
});
