import { answerOf, api, asApiError, getOdds, getVariant } from "../api/client.ts";
import type { Analysis, ExactOdds, PlayStats, SimulatedOdds, Variant } from "../api/types.ts";

const USUAL_PLAYERS = [2, 3, 4];
const USUAL_GAMES = 200_000;
/** Keeps a very long board's first simulation as quick as an ordinary one's. */
const MOST_ROLLS = 50_000_000;
/** A seeded simulation can be cached. */
const SEED = 1;

export interface Race {
  exact: ExactOdds;
  /** Missing if the server was too busy, or allows no simulation so large. */
  simulated?: SimulatedOdds;
}

export interface Report {
  variant: Variant;
  /** With the chosen number of players; it is one of `races`. */
  chosen: Race;
  races: Race[];
  /** Missing if the server was too busy. */
  analysis?: Analysis;
  /** Missing until the page is open in a browser. */
  played?: PlayStats;
}

const orNothing = (error: unknown) => void asApiError(error);

export async function fetchReport(variantId: string, players: number): Promise<Report> {
  const [variant, played, analysis, chosen, ...others] = await Promise.all([
    getVariant(variantId),
    answerOf(api.GET("/v1/variants/{variantId}/play-stats", { params: { path: { variantId } } })),
    answerOf(
      api.GET("/v1/variants/{variantId}/analysis", { params: { path: { variantId } } }),
    ).catch(orNothing),
    fetchRace(variantId, players),
    ...USUAL_PLAYERS.filter((count) => count !== players).map((count) =>
      // With captures, a larger table can be unplayable where the chosen one is not.
      fetchRace(variantId, count).catch(orNothing),
    ),
  ]);
  const races = [chosen, ...others.flatMap((race) => race ?? [])].sort(
    (a, b) => a.exact.players - b.exact.players,
  );
  return { variant, chosen, races, analysis, played };
}

async function fetchRace(variantId: string, players: number): Promise<Race> {
  const exact = await getOdds(variantId, players);
  const affordable = MOST_ROLLS / (players * exact.solo.meanRolls);
  const games = Math.min(USUAL_GAMES, Number(affordable.toPrecision(1)));
  const params = { path: { variantId }, query: { players, games, seed: SEED } };
  const simulated = await answerOf(
    api.GET("/v1/variants/{variantId}/simulation", { params }),
  ).catch(orNothing);
  // The call's type also allows for its other form, an event stream.
  return { exact, simulated: simulated && "solo" in simulated ? simulated : undefined };
}
