import { useEffect, useState } from "preact/hooks";
import { type ApiError, asApiError } from "./client.ts";

const RETRY_MS = 3000;

type Known<T> = { answer?: T; error?: ApiError; latest?: T };

/**
 * The answer to the question that `key` names, or why there is none. Only `latest` can be an earlier
 * question's, for figures that should not blink. Through an outage, it keeps asking.
 */
export function useAnswer<T>(key: string, ask: () => Promise<T>): Known<T> {
  const [known, setKnown] = useState<Known<T> & { key: string }>();
  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<void> {
      const found = await ask().then(
        (answer) => ({ answer, latest: answer, error: undefined }),
        (error) => ({ error: asApiError(error) }),
      );
      if (isWanted) setKnown((before) => ({ key, latest: before?.latest, ...found }));
      if (found.error?.isRetryable)
        setTimeout(() => isWanted && load(), Math.max(RETRY_MS, found.error.retryAfterMs));
    }
    void load();
    return () => {
      isWanted = false;
    };
  }, [key]);
  return known?.key === key ? known : { latest: known?.latest };
}
