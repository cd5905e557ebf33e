import { setTimeout as sleep } from "node:timers/promises";
import { scatteredBoard } from "../support/hard-variants.ts";
import { openStream, startProduct } from "./tools.ts";

/** Memory takes up to twenty minutes to settle, and must then stay level for as long again. */
const MINUTES = 40;
const TABLES = 100;
const WATCHERS = 5;

/** Tables that play for ever, each with its streams, pictures and odds, beside a designer. */
export async function soak() {
  const product = await startProduct();
  let isOver = false;
  let [rolls, boards] = [0, 0];

  async function table() {
    while (!isOver) {
      const [game] = await product.newGames(1);
      const watch = () => openStream(`${product.url}${game.path}/events`);
      const streams = await Promise.all(Array.from({ length: WATCHERS }, watch));
      for (let won = false; !won && !isOver; ) {
        await sleep(500 + Math.random() * 1000);
        streams.shift().destroy();
        streams.push(await watch());
        const answer = await product.call("POST", `${game.path}/rolls`, {}, game.token);
        won = answer.includes('"won":true');
        await product.call("GET", `${game.path}/odds`);
        if (++rolls % 20 === 0) await product.call("GET", `${game.path}/board.png`);
      }
      for (const stream of streams) stream.destroy();
    }
  }

  async function designer() {
    while (!isOver) {
      const size = ++boards % 20 === 0 ? 1000 : 100;
      const board = scatteredBoard(18, 0.3, boards * 977, size);
      const id = await product.variantId({ board, rules: { overshoot: "win" } });
      const [game] = await product.newGames(1, id);
      await product.call("GET", `${game.path}/odds`);
      await product.call("GET", `/v1/variants/${id}/board.png`);
      await product.call("GET", `/v1/variants/${id}/simulation?games=10000`);
      await sleep(2000);
    }
  }

  async function measure() {
    const peaks = [];
    for (let period = 0; period < MINUTES / 2; period++) {
      const sizes = [];
      for (let sample = 0; sample < 24; sample++)
        sizes.push(await sleep(5000).then(product.megabytes));
      peaks.push(Math.round(Math.max(...sizes)));
    }
    isOver = true;
    return peaks;
  }

  const [peaks] = await Promise.all([
    measure(),
    designer(),
    ...Array.from({ length: TABLES }, table),
  ]);
  return [
    {
      what: `Memory over ${MINUTES} minutes of mixed traffic`,
      unit: "MB",
      value: Math.max(...peaks),
      note: `${rolls.toLocaleString("en")} rolls; the peak of each two minutes: ${peaks.join(", ")}`,
    },
  ];
}
