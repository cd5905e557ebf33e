import { IntlMessageFormat } from "intl-messageformat";
import type english from "./catalogues/en.json";
import { LANGUAGES, type Language } from "./languages.ts";

export type MessageKey = keyof typeof english;
/** In ICU MessageFormat: as text, or parsed already, so that a page needs no parser. */
export type Catalogue = Partial<
  Record<MessageKey, ConstructorParameters<typeof IntlMessageFormat>[0]>
>;
type Value = string | number | boolean;

/** One language's sentences. */
export interface Words {
  (key: MessageKey, values?: Record<string, Value>): string;
  language: Language;
  locale: string;
  /** For a message with tags, such as `<a>rules</a>`, or with values that are not text. */
  rich<Part>(
    key: MessageKey,
    values: Record<string, Value | Part | ((inner: (string | Part)[]) => Part)>,
  ): string | Part | (string | Part)[];
  allOf(items: (string | number)[]): string;
  eitherOf(items: (string | number)[]): string;
}

export function createWords(language: Language, catalogue: Catalogue): Words {
  const locale = LANGUAGES.find(({ code }) => code === language)?.locale ?? language;
  const formats = new Map<MessageKey, IntlMessageFormat>();

  function formatOf(key: MessageKey): IntlMessageFormat {
    const known = formats.get(key);
    if (known) return known;
    const message = catalogue[key];
    if (message === undefined) throw new Error(`The catalogue for ${language} has no ${key}.`);
    const format = new IntlMessageFormat(message, locale);
    formats.set(key, format);
    return format;
  }

  const listOf = (type: Intl.ListFormatType) => (items: (string | number)[]) =>
    new Intl.ListFormat(locale, { type }).format(items.map(String));
  const say = (key: MessageKey, values?: Record<string, Value>) =>
    String(formatOf(key).format(values));
  const rich: Words["rich"] = (key, values) => formatOf(key).format(values);
  return Object.assign(say, {
    language,
    locale,
    rich,
    allOf: listOf("conjunction"),
    eitherOf: listOf("disjunction"),
  });
}
