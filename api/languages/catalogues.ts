import de from "./catalogues/de.json" with { type: "json" };
import en from "./catalogues/en.json" with { type: "json" };
import es from "./catalogues/es.json" with { type: "json" };
import fr from "./catalogues/fr.json" with { type: "json" };
import hi from "./catalogues/hi.json" with { type: "json" };
import id from "./catalogues/id.json" with { type: "json" };
import pt from "./catalogues/pt.json" with { type: "json" };
import tr from "./catalogues/tr.json" with { type: "json" };
import { DEFAULT_LANGUAGE, type Language } from "./languages.ts";
import { createWords, type MessageKey, type Words } from "./words.ts";

export const CATALOGUES: Record<Language, Partial<Record<MessageKey, string>>> = {
  en,
  tr,
  es,
  pt,
  fr,
  de,
  id,
  hi,
};

const made: Partial<Record<Language, Words>> = {};

export function wordsIn(language: Language = DEFAULT_LANGUAGE): Words {
  made[language] ??= createWords(language, CATALOGUES[language]);
  return made[language];
}
