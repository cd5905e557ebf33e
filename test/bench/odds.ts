import { setTimeout as sleep } from "node:timers/promises";
import { BUILT_IN_VARIANTS } from "../../api/engine/built-in.ts";
import { HARDEST, OVER_BUDGET, scatteredBoard } from "../support/hard-variants.ts";
import { medians, millisecondsOf, percentile, startProduct } from "./tools.ts";

const [{ board, rules }] = BUILT_IN_VARIANTS;

/** The loop that anyone would write. */
function plainLoop(runs) {
  const jumps = Object.fromEntries(
    [...board.ladders, ...board.snakes].map(({ from, to }) => [from, to]),
  );
  let turns = 0;
  for (let run = 0; run < runs; run++) {
    for (let square = 0; square !== 100; turns++) {
      const turnStart = square;
      for (let sixes = 0, face = 6; face === 6 && square !== 100; sixes++) {
        face = 1 + Math.floor(Math.random() * 6);
        if (face === 6 && sixes === 2) {
          square = turnStart;
          break;
        }
        square = square + face > 100 ? 200 - square - face : square + face;
        square = jumps[square] ?? square;
      }
    }
  }
  return turns / runs;
}

export async function simulation() {
  const product = await startProduct();
  const rows = [];
  for (const { id } of BUILT_IN_VARIANTS)
    rows.push(await simulate(product, id, `Simulated runs of ${id}, through HTTP`));
  for (const [dice, changes] of Object.entries(WEIGHTED_DICE)) {
    const id = await product.variantId({
      board: withEffects(board),
      rules: { ...rules, ...changes },
    });
    rows.push(await simulate(product, id, `The first, with special squares and ${dice}`));
  }
  return rows;
}

/** A sum of 129 is the worst for one die: half of the random bytes decide nothing. */
const WEIGHTED_DICE = {
  "weights 1, 2, 3, 3, 2, 1": { weights: [1, 2, 3, 3, 2, 1] },
  "weights that sum to 100": { weights: [17, 16, 17, 16, 17, 17] },
  "weights that sum to 129": { weights: [22, 21, 22, 21, 22, 21] },
  "two weighted dice": {
    weights: [17, 16, 17, 16, 17, 17],
    diceCount: 2,
    bonusRoll: "doubles",
  },
};

async function simulate(product, id, what) {
  const rate = (runs, run) => async () => (runs * 1000) / (await millisecondsOf(() => run(runs)));
  const [value, against] = await medians(
    rate(40_000_000, (runs) =>
      product.call("GET", `/v1/variants/${id}/simulation?games=${runs / 2}`),
    ),
    rate(1_000_000, plainLoop),
  );
  return { what, unit: "a second", value, against, baseline: "a plain loop on one thread" };
}

async function medianTime(what, count, ask) {
  const times = [];
  for (let index = 1; index <= count; index++) times.push(await millisecondsOf(() => ask(index)));
  return {
    what,
    unit: "ms",
    value: percentile(times, 0.5),
    note: `the median of ${count}; the slowest took ${Math.round(Math.max(...times))} ms`,
  };
}

const unseenBoard = (index) => scatteredBoard(18, 0.5, index * 977, 100);

/** Every seventh square that starts no jump has an effect. */
function withEffects(plain) {
  const starts = [...plain.ladders, ...plain.snakes].map(({ from }) => from);
  const squares = Array.from({ length: 14 }, (_, index) => ({
    square: 7 * index + 7,
    effect: index % 2 ? "miss-turn" : "roll-again",
  }));
  return { ...plain, squares: squares.filter(({ square }) => !starts.includes(square)) };
}

export async function houseRules() {
  const product = await startProduct();
  const capturing = { ...rules, capture: "restart" };
  const [game] = await product.newGames(1, await product.variantId({ board, rules: capturing }), 4);
  return [
    await medianTime("Exact odds with weights and special squares", 200, (index) =>
      product.call("POST", "/v1/odds", {
        board: withEffects(unseenBoard(index)),
        rules: { ...rules, weights: [1, 2, 3, 3, 2, 1] },
      }),
    ),
    await medianTime("Four players' odds with captures", 20, (index) =>
      product.call("POST", "/v1/odds", { board: unseenBoard(index), rules: capturing, players: 4 }),
    ),
    await medianTime("A roll and their live odds", 25, async () => {
      await product.call("POST", `${game.path}/rolls`, {}, game.token);
      await product.call("GET", `${game.path}/odds`);
    }),
  ];
}

/** Each has a name of its own, so that none is answered from a cache. */
export async function duels() {
  const product = await startProduct();
  const classic = BUILT_IN_VARIANTS.find(({ id }) => id === "classic");
  const idOf = (name, capture) =>
    product.variantId({ name, board: classic.board, rules: { capture } });
  const ids = [];
  while (ids.length < 10) ids.push(await idOf(`Duel ${ids.length}`, "restart"));
  const solving = await medianTime(
    "Solving two players with captures on classic",
    ids.length,
    (index) => product.call("GET", `/v1/variants/${ids[index - 1]}/position?squares=0,0`),
  );
  const { starts } = JSON.parse(await product.call("GET", "/v1/variants/classic/head-starts"));
  const positions = (id) => async () => {
    const pairs = starts.flatMap((mover) =>
      starts.slice(0, 12).map((rival) => `${mover.square},${rival.square}`),
    );
    const ms = await millisecondsOf(async () => {
      for (const pair of pairs)
        await product.call("GET", `/v1/variants/${id}/position?squares=${pair}`);
    });
    return ms / pairs.length;
  };
  const [value, against] = await medians(positions(ids[0]), positions("classic"));
  const large = await product.variantId({
    board: scatteredBoard(240, 0.5),
    rules: { capture: "restart" },
  });
  const refusing = await millisecondsOf(() =>
    product.call("GET", `/v1/variants/${large}/analysis`),
  );
  return [
    solving,
    { what: "Then any position's odds", unit: "ms", value, against, baseline: "the plain board" },
    { what: "Refusing to analyse 1,000 squares with 240 jumps", unit: "ms", value: refusing },
  ];
}

export async function solving() {
  const product = await startProduct();
  const rows = [
    await medianTime("Exact odds of an unseen 100-square board", 300, (index) =>
      product.call("POST", "/v1/odds", { board: unseenBoard(index), rules }),
    ),
  ];
  for (const [name, variant] of Object.entries({ ...HARDEST, "over the work budget": OVER_BUDGET }))
    rows.push(await solveHard(name, variant));
  return rows;
}

async function solveHard(name, variant) {
  const product = await startProduct();
  const [game] = await product.newGames(1);
  let answer;
  const solved = millisecondsOf(async () => {
    answer = JSON.parse(await product.call("POST", "/v1/odds", variant));
  });
  const [waits, sizes] = [[], []];
  while (!answer) {
    waits.push(await millisecondsOf(() => product.call("GET", game.path)));
    sizes.push(await product.megabytes());
    await sleep(25);
  }
  await product.stop();
  const outcome = answer.solo ? `${Math.round(answer.solo.meanRolls)} mean rolls` : "refused";
  const note = `${outcome}; server at most ${Math.round(Math.max(...sizes))} MB; slowest read meanwhile ${Math.round(Math.max(...waits))} ms`;
  return { what: `1,000 squares: ${name}`, unit: "ms", value: await solved, note };
}

export async function designing() {
  const product = await startProduct();
  const ids = [];
  const generating = await medianTime(
    "Generating a 100-square board of a given length",
    30,
    async (seed) => {
      const order = { rules, players: 4, rounds: 10 + seed / 2, seed };
      const { board, detail } = JSON.parse(
        await product.call("POST", "/v1/boards/generate", order),
      );
      if (!board) throw new Error(detail);
      ids.push(board);
    },
  );
  for (const [index, board] of ids.entries())
    ids[index] = await product.variantId({ board, rules });
  return [
    generating,
    await medianTime("Analysing it", 30, (index) =>
      product.call("GET", `/v1/variants/${ids[index - 1]}/analysis`),
    ),
  ];
}
