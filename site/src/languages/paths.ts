import { DEFAULT_LANGUAGE, LANGUAGES } from "../../../api/languages/languages.ts";

/** For `getStaticPaths`. English keeps the addresses that name no language. */
export const inEveryLanguage = () =>
  LANGUAGES.map(({ code }) => ({ params: { lang: code === DEFAULT_LANGUAGE ? undefined : code } }));
