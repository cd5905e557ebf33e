import { useEffect, useState } from "preact/hooks";
import { type ApiError, asApiError } from "./client.ts";

/** The answer to the question that `key` names, or why there is none. It is never an earlier question's. */
export function useAnswer<T>(key: string, ask: () => Promise<T>): { answer?: T; error?: ApiError } {
  const [known, setKnown] = useState<{ key: string; answer?: T; error?: ApiError }>();
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (answer) => isWanted && setKnown({ key, answer }),
      (error) => isWanted && setKnown({ key, error: asApiError(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return known?.key === key ? known : {};
}
