import { answerOf, api, asApiError } from "../api/client.ts";
import type { Game, GameUpdate, Move } from "../api/types.ts";
import { sleep } from "../dom.ts";
import type { Session } from "./session.ts";

const RETRY_AFTER_MS = [500, 1000, 2000, 4000];

// Not randomUUID, which a page served over plain HTTP does not have.
const randomText = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export async function createSession(variant: string, players: number, people: number) {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const body = {
    variant,
    players: seats.map((seat) => ({ type: seat < people ? "human" : "computer" }) as const),
  };
  const { game, tokens } = await answerOf(api.POST("/v1/games", { body }));
  return {
    gameId: game.id,
    token: tokens.host,
    isHost: true,
    seats: seats.slice(0, people),
    invitations: {},
  } satisfies Session;
}

/** The API's calls on one game, with this device's token. */
export function callsFor({ gameId, token }: Session) {
  const path = { gameId };
  const headers = { Authorization: `Bearer ${token}` };
  const signed = { params: { path }, headers };
  const onSeat = (seat: number) => ({ params: { path: { gameId, seat } }, headers });

  return {
    /** The game, and its moves after the ones already known. */
    async since(known: number): Promise<GameUpdate> {
      const game = await answerOf(api.GET("/v1/games/{gameId}", { params: { path } }));
      const moves: Move[] = [];
      while (known + moves.length < game.moveCount) {
        const query = { after: known + moves.length, limit: 1000 };
        const page = await answerOf(
          api.GET("/v1/games/{gameId}/moves", { params: { path, query } }),
        );
        moves.push(...page.moves);
      }
      return { game, moves: moves.slice(0, game.moveCount - known) };
    },

    /** Every try has the same key and the same expected count, so at most one of them rolls. */
    async roll({ moveCount }: Game, onRetry: () => void): Promise<GameUpdate> {
      const request = {
        ...signed,
        headers: { ...headers, "Idempotency-Key": randomText() },
        body: { expectedMoveCount: moveCount, entropy: randomText() },
      };
      const attempt = () => answerOf(api.POST("/v1/games/{gameId}/rolls", request));
      for (const wait of RETRY_AFTER_MS) {
        try {
          return await attempt();
        } catch (error) {
          if (!asApiError(error).isPassing) throw error;
          onRetry();
          await sleep(wait);
        }
      }
      return attempt();
    },

    oddsAt: (at: number) =>
      answerOf(api.GET("/v1/games/{gameId}/odds", { params: { path, query: { at } } })),
    invite: (seat: number) =>
      answerOf(api.POST("/v1/games/{gameId}/players/{seat}/token", onSeat(seat))),
    handToComputer: (seat: number) =>
      answerOf(
        api.PATCH("/v1/games/{gameId}/players/{seat}", {
          ...onSeat(seat),
          body: { type: "computer" },
        }),
      ),
    abandon: () => answerOf(api.POST("/v1/games/{gameId}/abandon", signed)),
    rematch: () => answerOf(api.POST("/v1/games/{gameId}/rematch", signed)),
  };
}
