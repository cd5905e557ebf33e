import { answerOf, api, asApiError, bearing } from "../api/client.ts";
import type { Game, GameUpdate, Move } from "../api/types.ts";
import { sleep } from "../sleep.ts";
import type { Session } from "./session.ts";

const RETRY_MS = [500, 1000, 2000, 4000];

/** How to begin a game on this device. */
export interface Setup {
  variant: string;
  players: number;
  /** One for each person, in seat order. Computers take the other seats. */
  names: (string | undefined)[];
  hasRealDice: boolean;
  finish: Game["finish"];
}

export async function createSession({
  variant,
  players,
  names,
  hasRealDice,
  finish,
}: Setup): Promise<Session> {
  const people = hasRealDice ? players : Math.min(names.length, players);
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const body = {
    variant,
    finish,
    players: seats.map((seat) =>
      seat < people ? { name: names[seat] } : { type: "computer" as const },
    ),
    dice: { mode: hasRealDice ? "manual" : "fair" } as const,
  };
  const { game, tokens } = await answerOf(api.POST("/v1/games", { body }));
  return {
    gameId: game.id,
    token: tokens.host,
    isHost: true,
    seats: seats.slice(0, people),
    invitations: {},
  };
}

/** The API's calls on one game, with this device's token. */
export function callsFor({ gameId, token }: Session) {
  const path = { gameId };
  const headers = bearing(token);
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
        if (page.moves.length === 0) break;
        moves.push(...page.moves);
      }
      return { game, moves: moves.slice(0, game.moveCount - known) };
    },

    /** Every try has the same key and the same expected count, so at most one of them rolls. */
    async roll(
      body: { expectedMoveCount: number; entropy: string; faces?: number[] },
      onRetry: () => void,
    ): Promise<GameUpdate> {
      const request = {
        ...signed,
        headers: { ...headers, "Idempotency-Key": `${body.entropy} ${body.faces ?? ""}`.trim() },
        body,
      };
      const attempt = () => answerOf(api.POST("/v1/games/{gameId}/rolls", request));
      for (const wait of RETRY_MS) {
        try {
          return await attempt();
        } catch (error) {
          const { isRetryable, retryAfterMs } = asApiError(error);
          if (!isRetryable) throw error;
          onRetry();
          await sleep(Math.max(wait, retryAfterMs));
        }
      }
      return attempt();
    },

    oddsAt: (at: number) =>
      answerOf(api.GET("/v1/games/{gameId}/odds", { params: { path, query: { at } } })),
    invite: (seat: number) =>
      answerOf(api.POST("/v1/games/{gameId}/players/{seat}/token", onSeat(seat))),
    /** With nothing to change, it only checks the token. */
    changePlayer: (seat: number, body: { name?: string; type?: "computer" }) =>
      answerOf(api.PATCH("/v1/games/{gameId}/players/{seat}", { ...onSeat(seat), body })),
    abandon: () => answerOf(api.POST("/v1/games/{gameId}/abandon", signed)),
    rematch: () => answerOf(api.POST("/v1/games/{gameId}/rematch", signed)),
  };
}
