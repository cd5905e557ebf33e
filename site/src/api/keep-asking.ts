import { sleep } from "../sleep.ts";
import { ApiError, asApiError } from "./client.ts";

const RETRY_MS = 3000;

/** Asks until there is an answer or a refusal, or until neither is wanted. `hear` is told of each try. */
export async function keepAsking<T>(
  isWanted: () => boolean,
  ask: () => Promise<T>,
  hear: (answer?: T, error?: ApiError) => void = () => {},
): Promise<void> {
  while (isWanted()) {
    const result = await ask().catch(asApiError);
    if (!isWanted()) return;
    if (!(result instanceof ApiError)) return hear(result);
    hear(undefined, result);
    if (!result.isRetryable) return;
    await sleep(Math.max(RETRY_MS, result.retryAfterMs));
  }
}
