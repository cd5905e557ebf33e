import { Resvg } from "@resvg/resvg-js";
import { withTextAsPaths } from "../../api/pictures/lettering.ts";
import { scatteredBoard } from "../support/hard-variants.ts";
import { millisecondsOf, percentile, startProduct } from "./tools.ts";

const PICTURES = 2000;
const LARGEST_PICTURES = 300;
const font = { loadSystemFonts: false };

/** Every tenth picture is of a board never seen before, with `newSize` squares. */
async function memoryOver(what, newSize, bots = 1) {
  const product = await startProduct();
  const sizes = [];
  let drawn = 0;
  const bot = async () => {
    while (drawn < PICTURES) {
      const board = scatteredBoard(newSize / 25 + 14, 0.3, 977 * ++drawn, newSize);
      const id = await product.variantId({ board, rules: { overshoot: "win" } });
      await product.call("GET", `/v1/variants/${id}/board.png`);
      const [game] = await product.newGames(1, "yilan-merdiven", 8);
      // Pawns that have all moved are never placed as they were in another game.
      const roll = () => product.call("POST", `${game.path}/rolls`, {}, game.token);
      for (let move = 0; move < 8; move++) await roll();
      for (let move = 0; move < 9; move++, drawn++) {
        await roll();
        await product.call("GET", `${game.path}/board.png`);
      }
      sizes.push(await product.megabytes());
    }
  };
  await Promise.all(Array.from({ length: bots }, bot));
  await product.stop();
  return peaksOf(what, sizes);
}

function peaksOf(what, sizes) {
  const quarter = Math.ceil(sizes.length / 4);
  const peaks = [0, 1, 2, 3].map((part) =>
    Math.round(Math.max(...sizes.slice(part * quarter, (part + 1) * quarter))),
  );
  return { what, unit: "MB", value: Math.max(...peaks), note: `by quarter: ${peaks.join(", ")}` };
}

/** Four clients, each of which asks for one new board after another, as large as it comes. */
async function memoryOverLargest() {
  const product = await startProduct();
  const sizes = [];
  let drawn = 0;
  const bot = async () => {
    while (drawn < LARGEST_PICTURES) {
      const board = scatteredBoard(18, 0.3, 977 * ++drawn, 100);
      const id = await product.variantId({ board, rules: { overshoot: "win" } });
      await product.call("GET", `/v1/variants/${id}/board.png?width=2048`);
      sizes.push(await product.megabytes());
    }
  };
  await Promise.all(Array.from({ length: 4 }, bot));
  await product.stop();
  return peaksOf("Memory over 300 PNGs of 2,048 pixels, four at a time", sizes);
}

async function nextPicture() {
  const product = await startProduct();
  const [game] = await product.newGames(1, "yilan-merdiven", 8);
  const [next, whole] = [[], []];
  for (let move = 0; move < 40; move++) {
    await product.call("POST", `${game.path}/rolls`, {}, game.token);
    next.push(await millisecondsOf(() => product.call("GET", `${game.path}/board.png`)));
    const svg = await product.call("GET", `${game.path}/board.svg`);
    whole.push(
      await millisecondsOf(() => new Resvg(withTextAsPaths(svg, []), { font }).render().asPng()),
    );
  }
  await product.stop();
  return {
    what: "A game's next PNG, with eight pawns",
    unit: "ms",
    value: percentile(next, 0.5),
    against: percentile(whole, 0.5),
    baseline: "drawing it whole",
  };
}

export const pictures = async () => [
  await nextPicture(),
  await memoryOver("Memory over 2,000 PNGs of 100 squares", 100),
  await memoryOver("Memory over 2,000 PNGs, a tenth of 1,000 squares", 1000),
  await memoryOver("The same, fetched four at a time", 1000, 4),
  await memoryOverLargest(),
];
