import { writeFile } from "node:fs/promises";
import { createClient } from "./sdk/client/index.js";
import { createGame, followGame, getGamePng, roll } from "./sdk/index.js";

const client = createClient({ baseUrl: "http://127.0.0.1:3000" });

const { data: created } = await createGame({ client, throwOnError: true });
const path = { gameId: created.game.id };

for await (const event of (await followGame({ client, path })).stream) {
  if (!event) continue;
  if ("text" in event) console.log(event.text);
  if ("status" in event && event.status === "active") {
    const body = { expectedMoveCount: event.moveCount };
    await roll({ client, path, body, auth: created.tokens.host, throwOnError: true });
  }
}

const { data: picture } = await getGamePng({ client, path, throwOnError: true });
await writeFile("finished.png", await picture.bytes());
