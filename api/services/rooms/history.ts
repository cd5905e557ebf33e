import type { GamePage, GameRecord, Store } from "../../../db/store.ts";
import type { Client } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { admitLongRead, takeTurn } from "../../load/turns.ts";

/** The one way through all of a room's games, oldest first. It refuses at once if the server is too busy. */
export function pagesOfGames(
  store: Store,
  client: Client,
  roomId: string,
  which: Partial<GamePage> = {},
) {
  admitLongRead(client);
  const { limit = PAGE.games } = which;
  return (async function* (): AsyncGenerator<GameRecord[]> {
    for (let after: string | undefined; ; await takeTurn(client)) {
      const page = await store.listRoomGames(roomId, {
        ...which,
        isOldestFirst: true,
        after,
        limit,
      });
      yield page;
      if (page.length < limit) return;
      after = page.at(-1)?.id;
    }
  })();
}
