/** Each name is in its own language. `locale` shapes numbers and lists, and picks a voice. */
export const LANGUAGES = [
  { code: "en", name: "English", locale: "en-GB" },
  { code: "tr", name: "Türkçe", locale: "tr-TR" },
  { code: "es", name: "Español", locale: "es-ES" },
  { code: "pt", name: "Português", locale: "pt-BR" },
  { code: "fr", name: "Français", locale: "fr-FR" },
  { code: "de", name: "Deutsch", locale: "de-DE" },
  { code: "id", name: "Bahasa Indonesia", locale: "id-ID" },
  { code: "hi", name: "हिन्दी", locale: "hi-IN" },
] as const;

export type Language = (typeof LANGUAGES)[number]["code"];

export const DEFAULT_LANGUAGE: Language = "en";

/** `pt-BR` and `PT` find `pt`. */
export function languageOf(tag = ""): Language | undefined {
  const [primary] = tag.toLowerCase().split(/[-_]/);
  return LANGUAGES.find(({ code }) => code === primary)?.code;
}
