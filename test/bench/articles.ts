import { medians, millisecondsOf, startProduct } from "./tools.ts";

const REQUESTS = 1000;
const MOVES = 200;

export async function articles() {
  const product = await startProduct();
  const rate = (file) => async () => {
    const ms = await millisecondsOf(async () => {
      for (let sent = 0; sent < REQUESTS; sent++)
        await product.call("GET", `/v1/variants/yilan-merdiven/${file}`);
    });
    return (REQUESTS * 1000) / ms;
  };
  const [served, odds] = await medians(rate("article"), rate("odds"));

  const [game] = await product.newGames(1, await slowBoard(product));
  for (let move = 0; move < MOVES; move++)
    await product.call("POST", `${game.path}/rolls`, {}, game.token);
  const [history, oneByOne] = await medians(
    () => millisecondsOf(() => product.call("GET", `${game.path}/odds/history?after=0`)),
    () =>
      millisecondsOf(async () => {
        for (let at = 1; at <= MOVES; at++) await product.call("GET", `${game.path}/odds?at=${at}`);
      }),
  );
  return [
    {
      what: "A solved board's article",
      unit: "a second",
      value: served,
      against: odds,
      baseline: "its odds",
    },
    {
      what: "The odds after each of 200 moves, in one call",
      unit: "ms",
      value: history,
      against: oneByOne,
      baseline: "200 calls",
    },
  ];
}

/** No pawn can finish in 100 rolls. */
const slowBoard = (product) =>
  product.variantId({ board: { size: 210, snakes: [{ from: 150, to: 90 }] }, rules: { sides: 2 } });
