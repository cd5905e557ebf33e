import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { LONG_BOARD, LONGEST_GAME } from "../support/hard-variants.ts";
import { productWith } from "./requests.ts";
import { millisecondsOf } from "./tools.ts";

const times = (count, run) => Promise.all(Array.from({ length: count }, run));

const STORED_GAMES = 100_000;
const ROLL_EVERY_MS = 10;

/** A room in which one pupil has played the same game this many times. */
async function roomWith(product, games) {
  const { room, token } = JSON.parse(await product.call("POST", "/v1/rooms", {}));
  const path = `/v1/rooms/${room.id}`;
  const call = (method, to, json) => product.call(method, to, json, token);
  const { member } = JSON.parse(await call("POST", `${path}/members`, { name: "Pupil" }));
  const [{ id }] = JSON.parse(await call("POST", `${path}/games`, {})).games;
  while (JSON.parse(await call("POST", `/v1/games/${id}/rolls`, {})).game.status === "active");
  const columns =
    "variant_id, version, status, state, party_id, room_id, dice_mode, created_at, updated_at";
  const db = new Database(product.database);
  const { key, slot } = db
    .prepare("select key, seats_slot as slot from games where id = ?")
    .get(id);
  const lastSlot = db.prepare("select max(key) from slots").pluck().get();
  db.exec(`
    with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${games - 1})
    insert into games (id, seats_slot, ${columns})
    select lower(hex(randomblob(16))), ${lastSlot} + n, ${columns} from copies, games where key = ${key};
    insert into slots select seats_slot, is_free, size, json from games, slots where games.key > ${key} and slots.key = ${slot};
    insert into moves select key, seq, move from games cross join moves where key > ${key} and game_key = ${key};
    pragma wal_checkpoint(truncate)`).close();
  return { path, token, memberPath: `${path}/members/${member.id}` };
}

/** Runs a load from one address, while another rolls on schedule. */
async function slowestRollDuring(product, what, load) {
  const games = await product.newGames(20, await product.variantId(LONG_BOARD));
  const waits = [];
  let tookMs;
  void millisecondsOf(load).then((ms) => (tookMs = ms));
  while (tookMs === undefined) {
    const { path, token } = games[waits.length % games.length];
    waits.push(millisecondsOf(() => product.call("POST", `${path}/rolls`, {}, token)));
    await sleep(ROLL_EVERY_MS);
  }
  return {
    what: `The slowest roll while ${what}`,
    unit: "ms",
    value: Math.max(...(await Promise.all(waits))),
    note: `that took ${(tookMs / 1000).toFixed(2)} s; ${Math.round(await product.megabytes())} MB`,
  };
}

export async function bigRooms() {
  const product = await productWith(STORED_GAMES, undefined, { TRUST_PROXY: "1" });
  const ask = async (method, path, { token }, json) => {
    const headers = {
      Authorization: `Bearer ${token}`,
      "X-Forwarded-For": "192.0.2.1",
      "Content-Type": "application/json",
    };
    const response = await fetch(product.url + path, {
      method,
      headers,
      body: json && JSON.stringify(json),
    });
    await response.body?.pipeTo(new WritableStream());
    if (!response.ok && !response.headers.has("Retry-After"))
      throw new Error(`${path} got ${response.status}.`);
  };
  const erase = (room) => ask("DELETE", `${room.memberPath}?erase=true`, room);
  const [usual, large] = [await roomWith(product, 30), await roomWith(product, 5000)];
  const busy = [];
  while (busy.length < 16) busy.push(await roomWith(product, 1000));
  const variant = await product.variantId(LONGEST_GAME.variant);
  const longGames = await times(16, async () =>
    JSON.parse(await product.call("POST", "/v1/games", { ...LONGEST_GAME, variant })),
  );
  const loads = {
    "a pupil of 30 games is erased": () => erase(usual),
    "the results of 5,000 games are downloaded 30 times": () =>
      times(30, () => ask("GET", `${large.path}/results.csv`, large)),
    "their statistics are asked for 30 times": () =>
      times(30, () => ask("GET", `${large.path}/stats`, large)),
    "16 pupils of 1,000 games are renamed": () =>
      Promise.all(busy.map((room) => ask("PATCH", room.memberPath, room, { name: "Renamed" }))),
    "they are erased": () => Promise.all(busy.map(erase)),
    "16 plays of 8,599 moves are asked for": () =>
      Promise.all(
        longGames.map(({ game, tokens }) =>
          ask("POST", `/v1/games/${game.id}/rolls`, { token: tokens.host }),
        ),
      ),
    "such a log is downloaded 30 times": () =>
      times(30, () => ask("GET", `/v1/games/${longGames[0].game.id}/moves.csv`, {})),
    "a room of 5,000 games is deleted": () => ask("DELETE", large.path, large),
  };
  const rows = [];
  for (const [what, load] of Object.entries(loads))
    rows.push(await slowestRollDuring(product, what, load));
  return rows;
}
