import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A module that most visits never need, once it has come. */
export function useLazy<Module>(load: () => Promise<Module>, isWanted = true): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useEffect(() => {
    if (isWanted) load().then(setLoaded, console.warn);
  }, [isWanted]);
  return loaded;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return (props: Props) => {
    const Loaded = useLazy(async () => ({ component: await load() }))?.component;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
