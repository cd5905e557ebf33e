import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { times } from "../support/client.ts";
import { scratchDatabase } from "../support/scratch.ts";

const ROOMS = 40;
const PUPILS = 12;
const DEALS = 5;
const OTHER_GAMES = 200;

// Read by another process: closing a file here would drop the locks that SQLite holds on it.
function namesIn(file, pattern) {
  const files = [file, `${file}-wal`].filter(existsSync);
  const bytes = execFileSync("cat", files, { encoding: "latin1", maxBuffer: 1e9 });
  return [...new Set(bytes.match(pattern))];
}

/** Unchecked against the document, which would take most of the time. */
const poster = (api) => async (path, json, token) => {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  return (
    await fetch(api.url + path, { method: "POST", headers, body: JSON.stringify(json) })
  ).json();
};

test("rooms that end among thousands of games leave no name in the files, with a reader open too", async () => {
  const api = await startApi();
  const post = poster(api);
  const rooms = await times(ROOMS, async (index) => {
    const fate = index % 4 === 0 ? "Kept" : "Ended";
    const { room, token } = await post("/v1/rooms", { name: `${fate}Room${index}` });
    for (let pupil = 0; pupil < PUPILS; pupil++)
      await post("/v1/rooms/join", {
        code: room.code,
        name: `${fate}${index}x${"y".repeat(pupil)}`,
      });
    return { ...api.roomAt(room.id, token), fate };
  });
  for (let deal = 0; deal < DEALS; deal++) {
    await times(OTHER_GAMES, () => post("/v1/games", {}));
    await times(ROOMS, async (index) => {
      const { path, host } = rooms[index];
      for (const { id } of (await post(`${path}/games`, { tableSize: 2 }, host)).games) {
        await post(`/v1/games/${id}/rolls`, {}, host);
        await post(`/v1/games/${id}/abandon`, {}, host);
      }
    });
  }
  const ended = rooms.filter(({ fate }) => fate === "Ended");
  for (const room of ended.slice(1)) await room.ask("DELETE", "");
  expect(namesIn(api.database, /Ended(Room)?\d+/g).sort()).toEqual(["Ended1", "EndedRoom1"]);

  const reader = new Database(api.database, { readonly: true });
  expect(reader.exec("begin").prepare("select count(*) from games").pluck().get()).toBeGreaterThan(
    1000,
  );
  await ended[0].ask("DELETE", "");
  reader.close();
  await expect.poll(() => namesIn(api.database, /Ended\w*/g)).toEqual([]);
  expect(namesIn(api.database, /KeptRoom\d+/g)).toHaveLength(ROOMS / 4);
});

test("a name that an earlier release stored leaves the files when it is erased", async () => {
  const DATABASE_URL = scratchDatabase();
  copyFileSync("test/fixtures/format-3.sqlite", DATABASE_URL);
  const api = await startApi({ DATABASE_URL });
  const [[token, { id, members }]] = Object.entries(
    JSON.parse(readFileSync("test/fixtures/format-3.json", "utf8")).rooms,
  );
  expect(namesIn(DATABASE_URL, /Three/g)).toEqual(["Three"]);
  await api.roomAt(id, token).ask("DELETE", `/members/${members[2].id}?erase=true`);
  await api.close();
  expect(namesIn(DATABASE_URL, /Three/g)).toEqual([]);
});
