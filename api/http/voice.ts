import { z } from "@hono/zod-openapi";
import { LANGUAGES, type Language, languageOf } from "../languages/languages.ts";
import { memoize } from "../load/memoize.ts";
import type { Voice } from "../services/games/wording.ts";

const CODES = LANGUAGES.map(({ code }) => code).join(", ");

export const lang = z
  .string()
  .refine(languageOf, `must be one of ${CODES}`)
  .optional()
  .describe(
    `The language of the answer's words: ${CODES}. \`pt-BR\` finds \`pt\`. Default English.`,
  );

export const names = z
  .boolean()
  .optional()
  .describe("Has each move's `text` use the players' names, in place of their colours.");

/** For a refusal, which may come before the query has been checked. */
export function languageAskedIn(url: string): Language | undefined {
  return url.includes("lang=")
    ? languageOf(new URL(url).searchParams.get("lang") ?? "")
    : undefined;
}

/** Words each piece of news once for each voice, however many are sent it. */
export function oncePerVoice<News extends object, Worded>(
  word: (news: News, voice: Voice) => Worded,
) {
  const wordingsOf = memoize((_: News) => new Map<string, Worded>());
  return (news: News, voice: Voice): Worded => {
    const wordings = wordingsOf(news);
    const key = voice.usesNames ? `${voice.language} names` : voice.language;
    const worded = wordings.get(key) ?? word(news, voice);
    wordings.set(key, worded);
    return worded;
  };
}
