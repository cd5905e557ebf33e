import { signal } from "@preact/signals";
import { ApiError } from "./client.ts";

export const OFFLINE = "The server cannot be reached. Nothing is lost: try again in a moment.";
export const RECONNECTING = "The connection was lost. Reconnecting…";

/** By error code: what to tell a player in place of the API's own words. */
export type Explanations = Record<string, string>;

export function explain(error: ApiError, explanations: Explanations): string {
  const { problem, isRetryable, retryAfterMs } = error;
  if (problem?.code === "rate-limited")
    return `Too many tries from this network. Wait ${retryAfterMs / 1000} seconds, and try again.`;
  return problem && !isRetryable ? (explanations[problem.code] ?? problem.detail) : OFFLINE;
}

/** What went wrong with the last thing that the player asked for. */
export function createTrouble(explanations: Explanations) {
  const message = signal("");
  const mayRetry = signal(false);
  return {
    message,
    /** Whether the same thing may work a moment later. */
    mayRetry,
    async attempt(action: () => unknown): Promise<void> {
      message.value = "";
      mayRetry.value = false;
      try {
        await action();
      } catch (error) {
        mayRetry.value = error instanceof ApiError && error.isRetryable;
        if (error instanceof ApiError) message.value = explain(error, explanations);
        else {
          message.value = "Something went wrong on this page. Try again, or reload it.";
          console.error(error);
        }
      }
    },
  };
}

export type Trouble = ReturnType<typeof createTrouble>;
