type Place = "sessionStorage" | "localStorage";

const EVERYWHERE: Place[] = ["sessionStorage", "localStorage"];

/**
 * A value that outlives a reload. Each tab has its own, and a new tab starts from the latest.
 * A browser may refuse storage; the page then works without it.
 */
export function remembered<T>(key: string) {
  return {
    read(places = EVERYWHERE): T | undefined {
      try {
        const text = places.map((place) => globalThis[place].getItem(key)).find(Boolean);
        return text ? JSON.parse(text) : undefined;
      } catch {
        return undefined;
      }
    },
    write(value: T, places = EVERYWHERE): void {
      try {
        for (const place of places) globalThis[place].setItem(key, JSON.stringify(value));
      } catch {
        // Full or refused.
      }
    },
  };
}

/** Values by id, shared by every tab. Past `most`, the one that was written longest ago goes. */
export function collection<T>(key: string, most: number) {
  const stored = remembered<[string, T][]>(key);
  const read = () => new Map(stored.read(["localStorage"]));
  const others = (id: string) => [...read()].filter(([other]) => other !== id);
  return {
    get: (id: string) => read().get(id),
    /** The latest first. */
    all: () => [...read().values()].reverse(),
    put: (id: string, value: T) =>
      stored.write([...others(id).slice(1 - most), [id, value]], ["localStorage"]),
    /** Keeps its place in the order, and adds nothing. */
    replace(id: string, value: T): void {
      const all = read();
      if (all.has(id)) stored.write([...all.set(id, value)], ["localStorage"]);
    },
    remove: (id: string) => stored.write(others(id), ["localStorage"]),
  };
}
