import { useEffect, useState } from "preact/hooks";
import { type ApiError, asApiError } from "./client.ts";

const RETRY_MS = 3000;

/**
 * The answer to the question that `key` names, or why there is none. It is never an earlier
 * question's. Through an outage, it keeps asking.
 */
export function useAnswer<T>(key: string, ask: () => Promise<T>): { answer?: T; error?: ApiError } {
  const [known, setKnown] = useState<{ key: string; answer?: T; error?: ApiError }>();
  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<void> {
      const found = await ask().then(
        (answer) => ({ answer, error: undefined }),
        (error) => ({ error: asApiError(error) }),
      );
      if (isWanted) setKnown({ key, ...found });
      if (found.error?.isRetryable)
        setTimeout(() => isWanted && load(), Math.max(RETRY_MS, found.error.retryAfterMs));
    }
    void load();
    return () => {
      isWanted = false;
    };
  }, [key]);
  return known?.key === key ? known : {};
}
