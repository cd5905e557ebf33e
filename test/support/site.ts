import { vi } from "vitest";

function memoryStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

/** Call before importing the site's modules, which read the API's address as they load. */
export function pointSiteAt(url) {
  vi.stubEnv("BUILD_API_URL", url);
}

export const newTab = () => vi.stubGlobal("sessionStorage", memoryStorage());

export function newBrowser() {
  vi.stubGlobal("localStorage", memoryStorage());
  newTab();
}
