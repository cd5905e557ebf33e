/** Who is waiting to hear of which game. */
export function createWatchers() {
  const listenersByGame = new Map<string, Set<() => void>>();
  const notify = (gameId: string) => {
    for (const listener of listenersByGame.get(gameId) ?? []) listener();
  };
  return {
    notify,
    notifyAll() {
      for (const gameId of listenersByGame.keys()) notify(gameId);
    },
    subscribe(gameId: string, listener: () => void) {
      const listeners = listenersByGame.get(gameId) ?? new Set();
      listenersByGame.set(gameId, listeners.add(listener));
      return () => {
        if (listeners.delete(listener) && listeners.size === 0) listenersByGame.delete(gameId);
      };
    },
  };
}

export type Watchers = ReturnType<typeof createWatchers>;
