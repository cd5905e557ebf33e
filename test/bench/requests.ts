import Database from "better-sqlite3";
import { scratchDatabase } from "../support/scratch.ts";
import { inParallel, medians, startBare, startProduct } from "./tools.ts";
import { eachOnce, playing, SECONDS, sameRoll, throughput } from "./wrk.ts";

/** More than can be asked for in one round. */
const MOST = 25_000 * SECONDS;

/** A game of two takes about 60 rolls. */
export const rollsPerSecond = async (product, inPlay) =>
  throughput(product.url, playing(await product.newGames((inPlay ?? 0) + MOST / 40), inPlay));

/** Addresses of the live odds after each move of new games. */
async function newPositions(product) {
  const games = await product.newGames(MOST / 40);
  const paths = [];
  await inParallel(async () => {
    for (let game = games.pop(); game; game = games.pop()) {
      const { path, token } = game;
      for (let at = 1; ; at++) {
        if ((await product.call("POST", `${path}/rolls`, {}, token)).includes('"won":true')) break;
        paths.push(`${path}/odds?at=${at}`);
      }
    }
  });
  return paths;
}

export async function requests() {
  const bare = await startBare();
  const product = await startProduct({ METRICS: "false" });
  const [game] = await product.newGames(1);
  const baseline = (text, script) => async () => {
    await bare.answerWith(text);
    return throughput(bare.url, script);
  };
  const read = async (path, measure = () => throughput(product.url + path)) => [
    measure,
    baseline(await product.call("GET", path)),
  ];
  const positions = await newPositions(product);
  const pairs = {
    "Durable rolls": [
      () => rollsPerSecond(product, 3000),
      baseline(await product.call("POST", `${game.path}/rolls`, {}, game.token), sameRoll(game)),
    ],
    "Game reads": await read(game.path),
    "Built-in odds": await read("/v1/variants/yilan-merdiven/odds"),
    "Live odds, a new position each time": await read(`${game.path}/odds`, () =>
      throughput(product.url, eachOnce(positions)),
    ),
  };
  const rows = [];
  for (const [what, measures] of Object.entries(pairs)) {
    const [value, against] = await medians(...measures);
    rows.push({ what, unit: "a second", value, against, baseline: "bare node:http" });
  }
  return rows;
}

const COPIED = "variant_id, version, status, state, dice_mode, secret, created_at, updated_at";

/** Copies one real game, with its first four moves, under random ids. */
export async function productWith(stored, timer = "null, null", env = {}) {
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
      insert into games (key, id, party_id, seats_slot, turn_seconds, deadline, ${COPIED})
      select copies.key, lower(hex(randomblob(16))), hex(randomblob(21)), copies.key, ${timer}, ${COPIED}
      from copies cross join games where games.key = 1;
      insert into slots select games.key, is_free, size, json from games cross join slots where games.key > 1;
      insert into moves select games.key, seq, move from games cross join moves where game_key = 1 and games.key > 1;
      insert into tokens select games.party_id, hash, holder, 0 from games cross join tokens where games.key > 1 order by 1, 2;`)
    .close();
  return { ...(await startProduct({ DATABASE_URL, ...env })), database: DATABASE_URL };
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
