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
        const text = places.map((place) => window[place].getItem(key)).find(Boolean);
        return text ? JSON.parse(text) : undefined;
      } catch {
        return undefined;
      }
    },
    write(value: T, places = EVERYWHERE): void {
      try {
        for (const place of places) window[place].setItem(key, JSON.stringify(value));
      } catch {
        // Full or refused.
      }
    },
  };
}
