import { DEFAULT_LANGUAGE, type Language, languageOf } from "../../../api/languages/languages.ts";
import { t } from "../language.ts";

/** The pages that every language has. The rest are in English only. */
const TRANSLATED =
  /^((rules|together|privacy|play|join|room|wall|results|designer|quiz|odds|embed|my-boards)\/|boards\/.|$)/;

const root = () => `${import.meta.env.BASE_URL.replace(/\/$/, "")}/`;

export const isTranslated = (path: string) => TRANSLATED.test(path);

/** A page's address, in this page's language if it has one, under the site's base path. */
export function pageAt(path: string, language: Language = t.language): string {
  return language !== DEFAULT_LANGUAGE && isTranslated(path)
    ? `${root()}${language}/${path}`
    : root() + path;
}

/** An address taken apart into its language and its page. */
export function pageIn(address: string): { language: Language; path: string } {
  const path = address.slice(root().length);
  const language = languageOf(/^(\w\w)\//.exec(path)?.[1]);
  return language ? { language, path: path.slice(3) } : { language: DEFAULT_LANGUAGE, path };
}

/** For a link that is given to others: it names no language, and so opens in theirs. */
export const forAnyone = (address: string) => pageAt(pageIn(address).path, DEFAULT_LANGUAGE);

export const askedVariant = () => new URLSearchParams(location.search).get("variant") || undefined;

export const pageFor = (
  page: "play" | "odds" | "designer" | "embed",
  variant: string,
  choices: Record<string, string> = {},
) => pageAt(`${page}/?${new URLSearchParams({ variant, ...choices })}`);

export const isCustom = (variantId: string) => /^[0-9a-f]{32}$/.test(variantId);

export function boardLink(variantId: string): string {
  const hasOwnAddress = import.meta.env.HAS_OWN_SERVER || !isCustom(variantId);
  return pageAt(hasOwnAddress ? `boards/${variantId}/` : `boards/custom/?variant=${variantId}`);
}

/** What follows a link to a page that is in English only. */
export const englishOnly = () =>
  t.language === DEFAULT_LANGUAGE ? "" : ` (${t("common.inEnglish")})`;
