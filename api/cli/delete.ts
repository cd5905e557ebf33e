import { openStore } from "../../db/open.ts";
import type { Store } from "../../db/store.ts";
import type { Config } from "../config.ts";
import { SERVER } from "../load/client.ts";
import { PACKAGE_ROOT } from "../package-info.ts";
import { deleteGames, deleteWholeRoom, withoutGames } from "../services/rooms/room.ts";

export async function deleteById(config: Config, id: string, withGames: boolean): Promise<void> {
  const store = await openStore(config.DATABASE_URL, PACKAGE_ROOT, { migrate: false });
  try {
    console.log(`Deleted ${await deleteWhatever(store, id.toLowerCase(), withGames)}.`);
  } finally {
    await store.close();
  }
}

async function deleteWhatever(store: Store, id: string, withGames: boolean): Promise<string> {
  if (await store.getRoom(id)) {
    await deleteWholeRoom(store, SERVER, id);
    return "the room, with its members and its games";
  }
  const game = await store.getGame(id);
  if (game) {
    const room = await withoutGames({ store }, game.roomId, [id]);
    // A running server may have changed the room meanwhile.
    return (await store.save({ deleted: game, room }))
      ? "the game"
      : deleteWhatever(store, id, withGames);
  }
  if (!(await store.getVariant(id)))
    throw new Error(
      "No room, game or custom variant has that id. An id has 32 letters and digits.",
    );
  const deleted = withGames ? await deleteGames(store, SERVER, { variantId: id }) : 0;
  if (await store.deleteVariant(id))
    return deleted > 0 ? `the variant, and ${games(deleted)} on it` : "the variant";
  const left = games(await store.countGames({ variantId: id }));
  throw new Error(
    `That variant is kept, since it has ${left}. Add --with-games to delete them too.`,
  );
}

const games = (count: number) => `${count} ${count === 1 ? "game" : "games"}`;
