import { useEffect, useState } from "preact/hooks";

/** A module that most visits never need, once it has come. */
export function useLazy<Module>(load: () => Promise<Module>): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useEffect(() => void load().then(setLoaded, console.warn), []);
  return loaded;
}
