import { randomBytes } from "node:crypto";
import { expect, test, vi } from "vitest";
import { SERVER } from "../../api/load/client.ts";
import { PACKAGE_ROOT } from "../../api/package-info.ts";
import { problem } from "../../api/problems.ts";
import { createGame } from "../../api/services/games/create.ts";
import { loadGame } from "../../api/services/games/load.ts";
import { roll } from "../../api/services/games/roll.ts";
import { createServices } from "../../api/services/services.ts";
import { openStore } from "../../db/open.ts";
import { upTo } from "../support/events.ts";
import { atEnd, scratchDatabase } from "../support/scratch.ts";

async function watchedGame(watchers) {
  const store = await openStore(scratchDatabase(), PACKAGE_ROOT, { migrate: true });
  atEnd(store.close);
  const { context, followGame } = createServices({
    store,
    work: {},
    clock: Date.now,
    randomBytes,
    pingMs: 3_600_000,
  });
  const { game, tokens } = await createGame(context, SERVER, { players: [{}, {}] });
  const loaded = await loadGame(context, game.id);
  const readers = Array.from({ length: watchers }, () => {
    const reader = { heard: [], isReading: true, resume() {} };
    followGame(SERVER, loaded, 0, {
      send: (news) => reader.heard.push(news) && reader.isReading,
      drained: () => new Promise((resume) => Object.assign(reader, { resume })),
      isClosed: () => false,
      onClose: atEnd,
      end() {},
    });
    return reader;
  });
  await expect.poll(() => readers.at(-1).heard).toHaveLength(1);
  return {
    store,
    readers,
    roll: () => roll(context, { gameId: game.id, token: tokens.host, client: SERVER }, {}),
  };
}

const seqs = ({ heard }) => heard.flatMap(({ moves }) => moves.map(({ seq }) => seq));

test("a change is read once, and every watcher is handed the same news", async () => {
  const { store, readers, roll } = await watchedGame(500);
  const getMoves = vi.spyOn(store, "getMoves");
  await roll();
  await expect.poll(() => seqs(readers.at(-1))).toEqual([1]);
  expect(getMoves).toHaveBeenCalledTimes(1);
  expect(new Set(readers.map(({ heard }) => heard[1])).size).toBe(1);
});

test("a slow watcher is sent nothing more until it reads, and then misses nothing", async () => {
  const { readers, roll } = await watchedGame(2);
  const [slow, quick] = readers;
  slow.isReading = false;
  for (let seq = 1; seq <= 5; seq++) {
    await roll();
    await expect.poll(() => seqs(quick)).toEqual(upTo(seq));
  }
  expect(seqs(slow)).toEqual([1]);
  slow.isReading = true;
  slow.resume();
  await expect.poll(() => seqs(slow)).toEqual(upTo(5));
});

test("a change that cannot be read yet is sent when the database is back", async () => {
  const { store, readers, roll } = await watchedGame(1);
  vi.spyOn(store, "getMoves").mockRejectedValueOnce(problem("busy", {}, new Error("gone")));
  await roll();
  await expect.poll(() => seqs(readers[0])).toEqual([1]);
});
