import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "./client.ts";
import { keepAsking } from "./keep-asking.ts";

type Known<T> = { answer?: T; error?: ApiError; latest?: T };

/**
 * The answer to the question that `key` names, or why there is none. Only `latest` can be an earlier
 * question's, for figures that should not blink. Through an outage, it keeps asking.
 */
export function useAnswer<T>(key: string, ask: () => Promise<T>): Known<T> {
  const [known, setKnown] = useState<Known<T> & { key: string }>();
  useEffect(() => {
    let isWanted = true;
    void keepAsking(
      () => isWanted,
      ask,
      (answer, error) =>
        setKnown((before) => ({ key, answer, error, latest: error ? before?.latest : answer })),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return known?.key === key ? known : { latest: known?.latest };
}
