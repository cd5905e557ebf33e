import { answerOf, api, getOdds, rethrowIfRetryable } from "../api/client.ts";

export interface Start {
  square: number;
  winProbability?: number;
}

/** Where captures leave no exact chances, just the squares. */
export async function startsFor(
  variantId: string,
  players: number,
  seat: number,
): Promise<Start[]> {
  const params = { path: { variantId }, query: { players, seat } };
  try {
    return (await answerOf(api.GET("/v1/variants/{variantId}/head-starts", { params }))).starts;
  } catch (error) {
    rethrowIfRetryable(error);
    const { squares } = await getOdds(variantId, 1);
    return squares.filter(({ meanTurnsLeft }) => meanTurnsLeft).map(({ square }) => ({ square }));
  }
}

const nearest = (starts: Start[], missBy: (start: Start) => number) =>
  starts.reduce((best, start) => (missBy(start) < missBy(best) ? start : best));

export const nearestToChance = (starts: Start[], chance: number) =>
  nearest(starts, ({ winProbability = 0 }) => Math.abs(winProbability - chance));

export const nearestToSquare = (starts: Start[], wanted: number) =>
  nearest(starts, ({ square }) => Math.abs(square - wanted));
