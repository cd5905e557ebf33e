import Database from "better-sqlite3";
import { spawnServer } from "../support/process.ts";
import { scratchDatabase } from "../support/scratch.ts";
import { medians, startProduct, throughput } from "./tools.ts";

const ROLLS = 20_000;
const READS = 40_000;
/** A game of two takes about 60 rolls. */
const GAMES = ROLLS / 40;

const rollIn = ({ path, token }) => ({
  method: "POST",
  path: `${path}/rolls`,
  headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
  body: "{}",
});

/** Each connection plays a game of its own, and takes a new one when that is won. */
async function rollsPerSecond(product) {
  const games = await product.newGames(GAMES);
  const setupClient = (client) => {
    const takeGame = () => client.setRequests([rollIn(games.pop())]);
    takeGame();
    client.on("body", (body) => body.includes('"won":true') && takeGame());
  };
  return throughput({ url: product.url, amount: ROLLS, setupClient });
}

export async function requests() {
  const bare = await spawnServer({}, { command: [process.execPath, "test/bench/bare-server.js"] });
  const product = await startProduct();
  const [game] = await product.newGames(1);
  const baseline = (text, request) => () =>
    throughput({ ...request, url: `${bare.url}/${Buffer.byteLength(text)}`, amount: READS });
  const read = async (path) => [
    () => throughput({ url: product.url + path, amount: READS }),
    baseline(await product.call("GET", path)),
  ];
  const { path, ...rollRequest } = rollIn(game);
  const pairs = {
    "Durable rolls": [
      () => rollsPerSecond(product),
      baseline(await product.call("POST", path, {}, game.token), rollRequest),
    ],
    "Game reads": await read(game.path),
    "Built-in odds": await read("/v1/variants/yilan-merdiven/odds"),
  };
  const rows = [];
  for (const [what, measures] of Object.entries(pairs)) {
    const [value, against] = await medians(...measures);
    rows.push({ what, unit: "a second", value, against, baseline: "bare node:http" });
  }
  return rows;
}

/** Copies one real game, with its first four moves, under random ids. */
async function productWith(stored) {
  const DATABASE_URL = scratchDatabase();
  const seeder = await startProduct({ DATABASE_URL });
  const [game] = await seeder.newGames(1);
  for (let roll = 0; roll < 4; roll++)
    await seeder.call("POST", `${game.path}/rolls`, {}, game.token);
  await seeder.stop();
  new Database(DATABASE_URL)
    .exec(`
      pragma journal_mode = delete;
      pragma cache_size = -500000;
      with recursive copies(key) as (select 2 union all select key + 1 from copies where key < ${stored})
      insert into games select copies.key, lower(hex(randomblob(16))), variant_id, version, status, seats, state,
        hex(randomblob(21)), dice_mode, secret, rematch_id, created_at, updated_at from copies cross join games where games.key = 1;
      insert into moves select games.key, seq, move from games cross join moves where game_key = 1 and games.key > 1;`)
    .close();
  return startProduct({ DATABASE_URL });
}

export async function scale() {
  const large = await productWith(1_000_000);
  const small = await productWith(1000);
  const [value, against] = await medians(
    () => rollsPerSecond(large),
    () => rollsPerSecond(small),
  );
  return [
    {
      what: "Rolls with 1,000,000 games stored",
      unit: "a second",
      value,
      against,
      baseline: "1,000 stored",
    },
  ];
}
