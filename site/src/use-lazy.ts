import { useEffect, useState } from "preact/hooks";

/** A module that most visits never need, once it has come. */
export function useLazy<Module>(load: () => Promise<Module>, isWanted = true): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useEffect(() => {
    if (isWanted) load().then(setLoaded, console.warn);
  }, [isWanted]);
  return loaded;
}
