import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { secretFromSeed } from "../../api/dice/dice.ts";
import { startingState } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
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
const playLongest = (pay) => playOn(course, game, { opening: {}, pay });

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
  const wording = wordUpdate(context, updateView(await playing), PLAIN_VOICE);
  expect(await loopTurnsDuring(wording)).toBeGreaterThan(40);
  expect((await wording).moves.filter(({ text }) => text)).toHaveLength(8599);
});

test("long plays take turns, and one that cannot be paid for stops at once", async () => {
  const asked = [];
  const payer = (name) => () => {
    asked.push(name);
    if (name === "spent") throw new Error("No allowance.");
  };
  const results = await Promise.allSettled(
    ["first", "spent", "last"].map((name) => playLongest(payer(name))),
  );
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(asked).toEqual([...Array(42).fill("first"), "spent", ...Array(42).fill("last")]);
});
