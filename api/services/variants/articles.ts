import { type Article, articleOf, previewOf } from "../../article/article.ts";
import { markdownOf } from "../../article/markdown.ts";
import type { Variant } from "../../engine/variant.ts";
import { wordsIn } from "../../languages/catalogues.ts";
import type { Language } from "../../languages/languages.ts";
import { createCache } from "../../load/cache.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_BYTES } from "../../load/limits.ts";
import { memoize } from "../../load/memoize.ts";
import { isUnplayable } from "../../problems.ts";
import type { Odds } from "../odds/odds.ts";
import type { Variants } from "./variants.ts";

/** A busy server is no reason to write that the odds are missing. */
function noneIfUnplayable(error: unknown): undefined {
  if (!isUnplayable(error)) throw error;
}

export function createArticles(variants: Variants, odds: Odds) {
  const articles = createCache<Article>(
    CACHE_BYTES.articles,
    (article) => 6 * JSON.stringify(article).length,
  );

  async function write(client: Client, variant: Variant, language: Language) {
    const [alone, two, four] = await Promise.all(
      [1, 2, 4].map((players) => odds.ofVariant(client, variant, players).catch(noneIfUnplayable)),
    );
    const figures = alone && { solo: alone.solo, ofTwo: two?.race, ofFour: four?.race };
    return articleOf(wordsIn(language), variant, figures);
  }

  return {
    async get(client: Client, variantId: string, language: Language): Promise<Article> {
      const { variant } = await variants.get(variantId);
      return articles(`${variant.id} ${language}`, () => write(client, variant, language));
    },

    inMarkdown: memoize((article: Article) => new TextEncoder().encode(markdownOf(article))),

    /** Undefined if there is no such board. */
    async preview(variantId: string, language: Language) {
      const found = await variants.find(variantId);
      return found && previewOf(wordsIn(language), found.variant);
    },
  };
}
