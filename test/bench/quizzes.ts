import { setTimeout as sleep } from "node:timers/promises";
import { BUILT_IN_VARIANTS } from "../../api/engine/built-in.ts";
import { scatteredBoard } from "../support/hard-variants.ts";
import { sums } from "../support/quizzes.ts";
import { fullRoom } from "./classroom.ts";
import { inParallel, medians, millisecondsOf, startProduct } from "./tools.ts";

const [{ rules }, { board: classic }] = BUILT_IN_VARIANTS;
const MOVE_EVERY_MS = 3000;
const MOVES_A_TABLE = 22;
const ANSWERS = 20_000;

/** The loop that anyone would write, for `classic` with a question at each jump. */
function plainLoop(runs, accuracy) {
  const jumps = Object.fromEntries(
    [...classic.ladders, ...classic.snakes].map(({ from, to }) => [from, to]),
  );
  let questions = 0;
  for (let run = 0; run < runs; run++) {
    for (let square = 0; square !== 100; ) {
      const landing = square + 1 + Math.floor(Math.random() * 6);
      if (landing > 100) continue;
      const to = jumps[landing] ?? landing;
      if (to !== landing) questions++;
      square = to !== landing && Math.random() < accuracy / 100 === to > landing ? to : landing;
    }
  }
  return questions / runs;
}

async function oddsRows(product) {
  let boards = 0;
  const solving = (asking) => async () =>
    (await millisecondsOf(async () => {
      for (let solved = 0; solved < 30; solved++) {
        const board = scatteredBoard(18, 0.5, ++boards * 977, 100);
        await product.call("POST", "/v1/odds", { board, rules, ...asking });
      }
    })) / 30;
  const [plain, ...asked] = await medians(
    solving({}),
    solving({ ask: "jumps" }),
    solving({ ask: "rolls" }),
  );
  const rows = ["jumps", "rolls"].map((ask, index) => ({
    what: `Exact odds with questions at ${ask}`,
    unit: "ms",
    value: asked[index],
    against: plain,
    baseline: "no questions",
  }));
  const rate = (runs, run) => async () => (runs * 1000) / (await millisecondsOf(() => run(runs)));
  for (const accuracy of [70, 73]) {
    const [value, against] = await medians(
      rate(6_000_000, (runs) =>
        product.call(
          "GET",
          `/v1/variants/classic/simulation?games=${runs / 2}&accuracy=${accuracy}`,
        ),
      ),
      rate(300_000, (runs) => plainLoop(runs, accuracy)),
    );
    const what = `Simulated runs of classic with questions, ${accuracy}% right`;
    rows.push({ what, unit: "a second", value, against, baseline: "a plain loop on one thread" });
  }
  return rows;
}

async function readingRow({ url }) {
  let sheets = 0;
  const reading = (count) => () => {
    const rows = sums(count).map(
      ({ text }, index) => `${index},"${text} ${sheets}, or so",one,two,three,four,B`,
    );
    const body = `Sheet ${++sheets}\nNo,Question,A,B,C,D,Key\n${rows.join("\n")}`;
    return millisecondsOf(async () => {
      const { questions } = await (
        await fetch(`${url}/v1/quizzes/parse`, { method: "POST", body })
      ).json();
      if (questions.length !== count) throw new Error("The sheet was misread.");
    });
  };
  const [value, against] = await medians(reading(1000), reading(250));
  return { what: "Reading 1,000 questions", unit: "ms", value, against, baseline: "250 questions" };
}

/** Just over a minute, which is the window of every limit. */
async function classRow() {
  const product = await startProduct({ RATE_LIMIT: "" });
  const { id } = JSON.parse(await product.call("POST", "/v1/quizzes", { questions: sums(100) }));
  const { pages, pupils, deal } = await fullRoom(product);
  const games = await deal({ quiz: { id, ask: "rolls" }, turnSeconds: 60 });
  const requests = () => pages.reduce((sum, page) => sum + page.requests.length, 0);
  const [before, began] = [requests(), performance.now()];
  await Promise.all(
    games.map(async (game, table) => {
      for (let move = 0; move < MOVES_A_TABLE; move++) {
        await sleep(began + (move + table / games.length) * MOVE_EVERY_MS - performance.now());
        const roller = pupils.find((pupil) => pupil.game.id === game.id && pupil.isToRoll());
        await roller.roll();
        await roller.answer("no");
      }
    }),
  );
  const refused = pages.flatMap(({ statuses }) => statuses).filter((status) => status >= 400);
  for (const page of pages) page.close();
  return {
    what: "Refusals for a class of 200 from one address, answering at every roll",
    unit: `of ${requests().toLocaleString("en")} requests`,
    value: refused.length,
    note: `${(requests() - before) / (MOVES_A_TABLE * games.length)} requests a move`,
  };
}

async function reportRow(product) {
  const post = async (path, json, token) =>
    JSON.parse(await product.call("POST", path, json, token));
  const { id } = await post("/v1/quizzes", { questions: sums(100) });
  const { room, token } = await post("/v1/rooms", {});
  for (let joined = 0; joined < 200; joined++)
    await post("/v1/rooms/join", { code: room.code, name: `Pupil ${joined}` });
  const { games } = await post(`/v1/rooms/${room.id}/games`, { quiz: { id, ask: "rolls" } }, token);
  let given = 0;
  await inParallel(async (_, table) => {
    while (games[table] && given++ < ANSWERS) {
      await post(`/v1/games/${games[table].id}/rolls`, {}, token);
      await post(`/v1/games/${games[table].id}/answers`, { answer: `Wrong ${given % 23}` }, token);
    }
  });

  const [other] = await product.newGames(
    1,
    await product.variantId({ board: { size: 1000 }, rules: { sides: 2 } }),
    8,
  );
  let slowest = 0;
  const [value] = await medians(async () => {
    let isReading = true;
    const reading = millisecondsOf(() =>
      product.call("GET", `/v1/rooms/${room.id}/answers`, undefined, token),
    );
    void reading.then(() => {
      isReading = false;
    });
    for (; isReading; await sleep(10))
      slowest = Math.max(
        slowest,
        await millisecondsOf(() => post(`${other.path}/rolls`, {}, other.token)),
      );
    return reading;
  });
  const note = `the slowest roll meanwhile took ${Math.round(slowest)} ms`;
  return { what: "A report over 20,000 answers", unit: "ms", value, note };
}

export async function quizzes() {
  const product = await startProduct();
  return [
    ...(await oddsRows(product)),
    await readingRow(product),
    await reportRow(product),
    await classRow(),
  ];
}
