import {
  answerOf,
  api,
  getOdds,
  getVariant,
  languageQuery,
  rethrowIfRetryable,
} from "../api/client.ts";

/** All that a board's page shows. The article says why, if there are no odds. */
export async function fetchBoardFacts(variantId: string) {
  const params = { path: { variantId }, query: languageQuery() };
  const variant = await getVariant(variantId);
  const [article, odds] = await Promise.all([
    answerOf(api.GET("/v1/variants/{variantId}/article", { params })),
    getOdds(variantId, 2).catch(rethrowIfRetryable),
  ]);
  return { variant, article, rounds: odds?.race.rounds.distribution };
}

export type BoardFacts = Awaited<ReturnType<typeof fetchBoardFacts>>;
