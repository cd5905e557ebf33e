import { computed, effect, untracked } from "@preact/signals";
import { ApiError, asApiError } from "../api/client.ts";
import { followStream } from "../api/stream.ts";
import type { GameOdds } from "../api/types.ts";
import type { LiveGame } from "./live-game.ts";

const LOOK_AGAIN_MS = 3000;

/** Where the news of a game comes from. */
export interface Source {
  /** Hands the game each change, until the returned function is called. */
  follow(live: LiveGame): () => void;
  /** The chances after a move, if they can be had. */
  oddsAt(live: LiveGame, seq: number): Promise<GameOdds | undefined>;
  isPaused(): boolean;
}

/** For a game that is in no room. */
export const OWN_STREAM: Source = {
  follow(live) {
    const awaited = computed(() => {
      const { status, rematchId } = live.game.value;
      // A browser allows few connections to one host, so a game played alone opens no stream.
      if (!live.hasCompany || rematchId) return "nothing";
      return status === "active" ? "moves" : "rematch";
    });
    return effect(() => {
      if (awaited.value === "moves") return untracked(() => followGame(live));
      // A stream ends with its game, so a rematch has to be looked for.
      if (awaited.value === "rematch") return keepLooking(live, LOOK_AGAIN_MS);
      return undefined;
    });
  },
  oddsAt: (live, seq) => live.calls.oddsAt(seq).catch((error) => void asApiError(error)),
  isPaused: () => false,
};

function followGame(live: LiveGame): () => void {
  return followStream({
    path: () => `/v1/games/${live.game.peek().id}/events?after=${live.moves.peek().length}`,
    onEvent(event, data) {
      if (event === "move") live.accept({ moves: [JSON.parse(data)] });
      if (event === "game") live.accept({ game: JSON.parse(data) });
    },
    onTrouble(error) {
      live.outage.value = error;
    },
  });
}

/** Asks for the game now and then, until the returned function is called. */
export function keepLooking(live: LiveGame, firstWaitMs: number): () => void {
  let isStopped = false;
  let timer = setTimeout(look, firstWaitMs);
  async function look(): Promise<void> {
    const result = globalThis.document?.hidden ? undefined : await live.catchUp().catch(asApiError);
    const error = result instanceof ApiError ? result : undefined;
    live.outage.value = error;
    if (isStopped || (error && !error.isRetryable)) return;
    timer = setTimeout(look, Math.max(LOOK_AGAIN_MS, error?.retryAfterMs ?? 0));
  }
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
