type Place = "sessionStorage" | "localStorage";

/**
 * A value that outlives a reload. Each tab has its own, and a new tab starts from the latest.
 * A browser may refuse storage; the page then works without it.
 */
export function remembered<T>(key: string, places: Place[] = ["sessionStorage", "localStorage"]) {
  return {
    read(): T | undefined {
      try {
        const text = places.map((place) => globalThis[place].getItem(key)).find(Boolean);
        return text ? JSON.parse(text) : undefined;
      } catch {
        return undefined;
      }
    },
    write(value: T): void {
      try {
        for (const place of places) globalThis[place].setItem(key, JSON.stringify(value));
      } catch {
        // Full or refused.
      }
    },
  };
}

/** A value that no other tab sees. */
export const rememberedInTab = <T>(key: string) => remembered<T>(key, ["sessionStorage"]);

/** Values by id, shared by every tab. Past `most`, the one that was written longest ago goes. */
export function collection<T>(key: string, most: number) {
  const stored = remembered<[string, T][]>(key, ["localStorage"]);
  const read = () => new Map(stored.read());
  const others = (id: string) => [...read()].filter(([other]) => other !== id);
  return {
    get: (id: string) => read().get(id),
    /** The latest first. */
    all: () => [...read().values()].reverse(),
    put: (id: string, value: T) => stored.write([...others(id).slice(1 - most), [id, value]]),
    /** Keeps its place in the order, and adds nothing. */
    replace(id: string, value: T): void {
      const all = read();
      if (all.has(id)) stored.write([...all.set(id, value)]);
    },
    remove: (id: string) => stored.write(others(id)),
  };
}
