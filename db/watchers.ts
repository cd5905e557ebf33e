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
