import { answerOf, api, asApiError, bearerHeader } from "../api/client.ts";
import type { Game, GameUpdate, Move } from "../api/types.ts";
import { sleep } from "../sleep.ts";
import { randomText } from "./dice-record.ts";
import type { Entrant } from "./roster.ts";
import type { Session } from "./session.ts";

const RETRY_MS = [500, 1000, 2000, 4000];
const SHORT_WAIT_MS = 5000;

/** How to begin a game on this device. */
export interface GameChoices {
  variant: string;
  players: number;
  hasRealDice: boolean;
  finish: Game["finish"];
  quiz?: Session["quiz"];
}

/** Told that an answer is overdue, and that the call is being made again. */
export type OnRetry = () => void;

export async function createSession(setup: GameChoices, entrants: Entrant[]): Promise<Session> {
  const { variant, hasRealDice, finish, quiz } = setup;
  const players = entrants
    .slice(0, setup.players)
    .map(({ name, isComputer, headStart: start }) =>
      isComputer && !hasRealDice
        ? ({ type: "computer", start } as const)
        : { name: name.trim() || undefined, start },
    );
  const dice = { mode: hasRealDice ? "manual" : "fair" } as const;
  const body = { variant, finish, players, dice, quiz };
  const { game, tokens } = await answerOf(api.POST("/v1/games", { body }));
  const seats = game.players.filter(({ type }) => type === "human").map(({ seat }) => seat);
  return { gameId: game.id, token: tokens.host, isHost: true, seats, invitations: {}, quiz };
}

async function withRetries<T>(attempt: () => Promise<T>, onRetry: OnRetry): Promise<T> {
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
}

/** The button to roll for someone who keeps missing turns is there before their few seconds are up. */
export async function whenDue<T>(timeOut: () => Promise<T>): Promise<T> {
  try {
    return await timeOut();
  } catch (error) {
    const { problem, retryAfterMs } = asApiError(error);
    if (problem?.code !== "too-soon" || retryAfterMs > SHORT_WAIT_MS) throw error;
    await sleep(retryAfterMs);
    return timeOut();
  }
}

/** The API's calls on one game, with this device's token. */
export function callsFor({ gameId, token }: Session) {
  const path = { gameId };
  const headers = bearerHeader(token);
  const signed = { params: { path }, headers };
  const onSeat = (seat: number) => ({ params: { path: { gameId, seat } }, headers });

  /** Every try has the same key and the same expected count, so at most one of them moves. */
  function move(
    call: "rolls" | "answers" | "take-back" | "time-out",
    key: string,
    body: { expectedMoveCount: number },
    onRetry: OnRetry,
  ): Promise<GameUpdate> {
    const request = { ...signed, headers: { ...headers, "Idempotency-Key": key }, body };
    return withRetries(() => answerOf(api.POST(`/v1/games/{gameId}/${call}`, request)), onRetry);
  }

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

    // A question that is withdrawn leaves the count of moves as it was, so keys hold the version.
    roll(
      body: { expectedMoveCount: number; entropy: string; faces?: number[] },
      version: number,
      onRetry: OnRetry,
    ) {
      const key = body.faces ? `${body.entropy} ${body.faces} ${version}` : body.entropy;
      return move("rolls", key, body, onRetry);
    },
    answer: (body: { expectedMoveCount: number; answer: string }, onRetry: OnRetry) =>
      move("answers", randomText(), body, onRetry),
    takeBack: (expectedMoveCount: number, version: number, onRetry: OnRetry) =>
      move("take-back", `take-back ${version}`, { expectedMoveCount }, onRetry),
    timeOut: (expectedMoveCount: number, onRetry: OnRetry) =>
      move("time-out", `time-out ${expectedMoveCount}`, { expectedMoveCount }, onRetry),

    oddsAt: (at: number) =>
      answerOf(api.GET("/v1/games/{gameId}/odds", { params: { path, query: { at } } })),
    invite: (seat: number) =>
      answerOf(api.POST("/v1/games/{gameId}/players/{seat}/token", onSeat(seat))),
    /** With nothing to change, it only checks the token. */
    changePlayer: (seat: number, body: { name?: string | null; type?: "computer" }) =>
      answerOf(api.PATCH("/v1/games/{gameId}/players/{seat}", { ...onSeat(seat), body })),
    abandon: () => answerOf(api.POST("/v1/games/{gameId}/abandon", signed)),
    delete: () => answerOf(api.DELETE("/v1/games/{gameId}", signed)),
    rematch: () => answerOf(api.POST("/v1/games/{gameId}/rematch", signed)),
  };
}
