import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { problemInWords } from "../../../api/languages/problems.ts";
import type { MessageKey } from "../../../api/languages/words.ts";
import { t } from "../language.ts";
import { ApiError } from "./client.ts";

/** By error code: what to tell a player in place of the usual sentence. */
export type Explanations = Record<string, MessageKey>;

export function explain(error: ApiError, explanations: Explanations = {}): string {
  const { problem, isRetryable, retryAfterMs } = error;
  if (problem?.code === "rate-limited")
    return t("common.tooManyTries", { seconds: retryAfterMs / 1000 });
  if (!problem || isRetryable) return t("common.offline");
  const key = explanations[problem.code];
  return key ? t(key) : problemInWords(t, problem);
}

/** What stands in for an answer that has not come. */
export const whileAwaited = (error?: ApiError) => (error ? explain(error) : t("common.working"));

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
          message.value = t("common.pageFailed");
          console.error(error);
        }
      }
    },
  };
}

export type Trouble = ReturnType<typeof createTrouble>;

export const useTrouble = (explanations: Explanations = {}) =>
  useState(() => createTrouble(explanations))[0];
