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
  const { noun, of, remove } = (await store.getQuiz(id))
    ? { noun: "quiz", of: { quizId: id }, remove: store.deleteQuiz }
    : { noun: "variant", of: { variantId: id }, remove: store.deleteVariant };
  if (noun === "variant" && !(await store.getVariant(id)))
    throw new Error(
      "No room, game, custom variant or quiz has that id. An id has 32 letters and digits.",
    );
  const deleted = withGames ? await deleteGames(store, SERVER, of) : 0;
  if (await remove(id))
    return deleted > 0 ? `the ${noun}, and ${games(deleted)} on it` : `the ${noun}`;
  const left = games(await store.countGames(of));
  throw new Error(
    `That ${noun} is kept, since it has ${left}. Add --with-games to delete them too.`,
  );
}

const games = (count: number) => `${count} ${count === 1 ? "game" : "games"}`;
