const STORES = ["sessionStorage", "localStorage"] as const;

/**
 * A value that outlives a reload. Each tab has its own, and a new tab starts from the latest.
 * A browser may refuse storage; the page then works without it.
 */
export function remembered<T>(key: string) {
  return {
    read(): T | undefined {
      try {
        const text = sessionStorage.getItem(key) ?? localStorage.getItem(key);
        return text === null ? undefined : JSON.parse(text);
      } catch {
        return undefined;
      }
    },
    write(value: T): void {
      try {
        for (const store of STORES) window[store].setItem(key, JSON.stringify(value));
      } catch {
        // Full or refused.
      }
    },
  };
}
