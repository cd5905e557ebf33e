import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "../support/postgres.ts";
import { simulatedPupil, simulatedWall } from "../support/pupil.ts";
import { medians, millisecondsOf, percentile, startProduct } from "./tools.ts";

const PUPILS = 200;
const TABLES = 50;
const ROLL_EVERY_MS = 3000;
const ROLLS_A_TABLE = 100;

const sum = (values) => values.reduce((total, value) => total + value, 0);

export async function fullRoom(product) {
  const { room, token } = JSON.parse(await product.call("POST", "/v1/rooms", {}));
  const wall = await simulatedWall(product.url, room.id, token);
  const pupils = [];
  while (pupils.length < PUPILS)
    pupils.push(await simulatedPupil(product.url, room.code, `Pupil number ${pupils.length + 1}`));
  const call = (method, path, json) => product.call(method, path, json, token);
  async function deal(terms) {
    const { games } = JSON.parse(await call("POST", `/v1/rooms/${room.id}/games`, terms));
    await sleep(1000);
    return games;
  }
  return { id: room.id, pages: [wall, ...pupils], pupils, call, deal };
}

/** Five minutes of a full room behind one address, on a server with its default rate limit. */
export async function lesson() {
  const product = await startProduct({ RATE_LIMIT: "" });
  const { pages, pupils, deal } = await fullRoom(product);
  const games = await deal({ finish: "all", turnSeconds: 60 });
  const requests = () => sum(pages.map((page) => page.requests.length));
  const [before, began] = [requests(), performance.now()];
  const waits = [];
  const afterDozen = [];
  await Promise.all(
    games.map(async ({ id }, table) => {
      const seated = pupils.filter(({ game }) => game.id === id);
      for (let roll = 0; roll < ROLLS_A_TABLE; roll++) {
        await sleep(began + (roll + table / TABLES) * ROLL_EVERY_MS - performance.now());
        if (roll === 12) afterDozen.push(...seated.map(({ bytes }) => bytes));
        const roller = seated.find((pupil) => pupil.isToRoll());
        if (roller) waits.push(await millisecondsOf(roller.roll));
      }
    }),
  );
  const refused = pages.flatMap(({ statuses }) => statuses).filter((status) => status >= 400);
  for (const page of pages) page.close();
  return [
    {
      what: "Refusals in a five-minute lesson of 200 from one address",
      unit: `of ${requests().toLocaleString("en")} requests`,
      value: refused.length,
      note: `${waits.length} rolls; the slowest in a hundred took ${Math.round(percentile(waits, 0.99))} ms`,
    },
    {
      what: "Requests for each of its rolls",
      unit: "with the roll",
      value: (requests() - before) / waits.length,
    },
    {
      what: "The most sent to a pupil, for the room filling and a dozen rolls a table",
      unit: "KB",
      value: Math.max(...afterDozen) / 1000,
    },
  ];
}

async function finishingTogether(store, DATABASE_URL) {
  const product = await startProduct({ DATABASE_URL });
  const room = await fullRoom(product);
  const variant = await product.variantId({
    board: { size: 2 },
    rules: { start: 1, overshoot: "win" },
  });
  let rounds = 0;
  const each = (games, action) =>
    Promise.all(games.map(({ id }) => room.call("POST", `/v1/games/${id}/${action}`, {})));
  const rollByHand = (games) => millisecondsOf(() => each(games, "rolls"));
  async function rollByTimer(games) {
    const due = Math.min(...games.map(({ deadline }) => Date.parse(deadline)));
    while (room.pupils.some(({ game }) => game.moveCount === 0)) await sleep(5);
    return Date.now() - due;
  }
  async function winningAndOrdinary(roll, terms) {
    const [value, against] = await medians(
      async () => {
        rounds++;
        return roll(await room.deal({ ...terms, variant }));
      },
      async () => {
        const games = await room.deal({ ...terms, variant: "classic" });
        return roll(games).finally(() => each(games, "abandon"));
      },
    );
    return { value, against, baseline: "50 ordinary rolls" };
  }
  const byHand = await winningAndOrdinary(rollByHand, {});
  const byTimer = await winningAndOrdinary(rollByTimer, { turnSeconds: 3 });
  const { members } = JSON.parse(await room.call("GET", `/v1/rooms/${room.id}`));
  if (
    sum(members.map(({ wins }) => wins)) !== rounds * TABLES ||
    members.some(({ played }) => played !== rounds)
  )
    throw new Error("The standings are wrong.");
  for (const page of room.pages) page.close();
  await product.stop();
  return [
    { what: `50 winning rolls at once in a full room, ${store}`, unit: "ms", ...byHand },
    { what: `The same rolls made by turn timers, ${store}`, unit: "ms late", ...byTimer },
  ];
}

export async function fullRooms() {
  return [
    ...(await finishingTogether("SQLite")),
    ...(await finishingTogether("PostgreSQL", await startPostgres().emptyDatabase())),
  ];
}
