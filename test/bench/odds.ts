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
  const rate = (runs, run) => async () => (runs * 1000) / (await millisecondsOf(() => run(runs)));
  const [value, against] = await medians(
    rate(40_000_000, (runs) =>
      product.call("GET", `/v1/variants/yilan-merdiven/simulation?games=${runs / 2}`),
    ),
    rate(1_000_000, plainLoop),
  );
  return [
    {
      what: "Simulated runs, through HTTP",
      unit: "a second",
      value,
      against,
      baseline: "a plain loop on one thread",
    },
  ];
}

export async function solving() {
  const product = await startProduct();
  const times = [];
  for (let seed = 1; seed <= 300; seed++) {
    times.push(
      await millisecondsOf(() =>
        product.call("POST", "/v1/odds", {
          board: scatteredBoard(18, 0.5, seed * 977, 100),
          rules,
        }),
      ),
    );
  }
  const rows = [
    { what: "Exact odds of an unseen 100-square board", unit: "ms", value: percentile(times, 0.5) },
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
