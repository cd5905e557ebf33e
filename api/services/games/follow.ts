import type { GameContext, LoadedGame } from "./context.ts";
import { pagesOfLog } from "./log.ts";
import { type GameView, gameView, type MoveView, moveView } from "./views.ts";

export type GameNews =
  | { kind: "moves"; moves: MoveView[] }
  | { kind: "game"; game: GameView; lastSeq: number }
  | { kind: "ping"; lastSeq: number };

/**
 * A game's moves after `after`, and its state after every change, until it is over or deleted.
 *
 * A change only wakes the follower, which then reads the log from where it left off. So there is
 * no gap and no repeat, and nothing piles up for a reader that is slow.
 */
export async function* follow(
  { store }: GameContext,
  { game: { id }, variant }: LoadedGame,
  options: { after: number; pingMs: number; stop: AbortSignal },
): AsyncGenerator<GameNews> {
  const { stop } = options;
  let lastSeq = options.after;
  let lastVersion = 0;
  let stale = true;
  let pingDue = false;
  let resume = () => {};
  const wake = () => {
    stale = true;
    resume();
  };
  const unsubscribe = store.subscribe(id, wake);
  // Each ping also looks again, in case a notification was lost.
  const pings = setInterval(() => {
    pingDue = true;
    wake();
  }, options.pingMs);
  stop.addEventListener("abort", wake);

  try {
    while (!stop.aborted) {
      if (!stale) {
        await new Promise<void>((resolve) => {
          resume = resolve;
        });
        continue;
      }
      stale = false;
      const game = await store.getGame(id);
      if (!game) return;
      for await (const page of pagesOfLog(store, game, lastSeq)) {
        yield { kind: "moves", moves: page.map((move) => moveView(variant.rules, move)) };
        lastSeq += page.length;
      }
      if (game.version !== lastVersion) yield { kind: "game", game: gameView(game), lastSeq };
      lastVersion = game.version;
      if (game.status !== "active") return;
      if (pingDue) yield { kind: "ping", lastSeq };
      pingDue = false;
    }
  } finally {
    unsubscribe();
    clearInterval(pings);
    stop.removeEventListener("abort", wake);
  }
}
