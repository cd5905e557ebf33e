import type { Change, GameKeys } from "./store.ts";

/** Who is waiting to hear of which game or room. */
export function createWatchers() {
  const listenersById = new Map<string, Set<() => void>>();
  const notify = (id: string) => {
    for (const listener of listenersById.get(id) ?? []) listener();
  };
  return {
    notify,
    notifyAll() {
      for (const id of listenersById.keys()) notify(id);
    },
    subscribe(id: string, listener: () => void) {
      const listeners = listenersById.get(id) ?? new Set();
      listenersById.set(id, listeners.add(listener));
      return () => {
        if (listeners.delete(listener) && listeners.size === 0) listenersById.delete(id);
      };
    },
  };
}

export type Watchers = ReturnType<typeof createWatchers>;

/** The games and rooms whose watchers should hear of these games. */
export const topicsOfGames = (games: GameKeys[]): string[] => [
  ...new Set(games.flatMap(({ id, roomId }) => (roomId ? [id, roomId] : id))),
];

export function topicsOf({ room, updated, deleted }: Change, amended: GameKeys[]): string[] {
  const game = updated?.game ?? deleted;
  const games = game ? [game, ...amended] : amended;
  return games.length > 0 ? topicsOfGames(games) : room ? [room.id] : [];
}
