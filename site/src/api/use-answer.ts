import { useEffect, useState } from "preact/hooks";
import { asApiError } from "./client.ts";

/** The answer to the question that `key` names. It is never an earlier question's. */
export function useAnswer<T>(key: string, ask: () => Promise<T>): T | undefined {
  const [known, setKnown] = useState<{ key: string; answer: T }>();
  useEffect(() => {
    let isWanted = true;
    ask().then((answer) => isWanted && setKnown({ key, answer }), asApiError);
    return () => {
      isWanted = false;
    };
  }, [key]);
  return known?.key === key ? known.answer : undefined;
}
