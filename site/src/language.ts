import { wordsIn } from "../../api/languages/catalogues.ts";
import { DEFAULT_LANGUAGE, type Language, languageOf } from "../../api/languages/languages.ts";
import { createWords, type Words } from "../../api/languages/words.ts";

/** A page carries its own language's messages, so no script holds a catalogue. */
function wordsOfPage(): Words {
  const messages = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");
  return createWords(languageOf(document.documentElement.lang) ?? DEFAULT_LANGUAGE, messages);
}

/** The page's language. During the build it changes from page to page, so keep nothing that it says. */
export let t: Words = import.meta.env.SSR ? wordsIn() : wordsOfPage();

export function buildIn(language: Language): void {
  if (import.meta.env.SSR) t = wordsIn(language);
}
