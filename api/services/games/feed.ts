import type { GameRecord, Store } from "../../../db/store.ts";
import type { Client, Outlet } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { isOutage } from "../../problems.ts";
import { watch } from "../watch.ts";
import type { LoadedGame } from "./load.ts";
import { pagesOfLog } from "./log.ts";
import { type GameView, type MoveView, moveView, sharedGameView } from "./views.ts";
import type { Cast } from "./wording.ts";

/** Moves, the state after them, or both. With neither, it is a ping. */
export interface GameNews {
  moves: MoveView[];
  /** For wording the moves. */
  cast?: Cast;
  game?: GameView;
  lastSeq: number;
}

interface Follower {
  client: Client;
  outlet: Outlet<GameNews>;
  lastSeq: number;
  version: number;
  /** It is reading the log for itself, or waiting until its reader takes more. */
  isCatchingUp: boolean;
}

/** Returns the function that sends an outlet a game's moves after `after`, and each state, to the end. */
export function createGameFeeds(store: Store, pingMs: number) {
  const feeds = new Map<string, ReturnType<typeof createFeed>>();
  return (client: Client, loaded: LoadedGame, after: number, outlet: Outlet<GameNews>): void => {
    const { id } = loaded.game;
    const feed = feeds.get(id) ?? createFeed(store, loaded, pingMs, () => feeds.delete(id));
    feeds.set(id, feed);
    feed.add({ client, outlet, lastSeq: after, version: 0, isCatchingUp: false }, loaded.game);
  };
}

/**
 * Reads each change once, and hands the same news to every follower that is in step. One that is new
 * or slow reads the log from where it left off, so there is no gap or repeat, and nothing piles up.
 */
function createFeed(store: Store, loaded: LoadedGame, pingMs: number, onEmpty: () => void) {
  const { rules } = loaded.variant;
  const castOf = (game: GameRecord): Cast => ({ rules, game: sharedGameView(game) });
  let latest = loaded.game;
  const watching = watch<Follower>(store, latest.id, pingMs, { look, ping, onEmpty });
  const { followers, endAll } = watching;

  function deliver(follower: Follower, news: GameNews): boolean {
    follower.lastSeq = news.lastSeq;
    follower.version = news.game?.version ?? follower.version;
    const hasRoom = follower.outlet.send(news);
    if (news.game && news.game.status !== "active") follower.outlet.end();
    return hasRoom;
  }

  async function catchUp(follower: Follower, known: GameRecord, hasRoom = true): Promise<void> {
    const { outlet } = follower;
    follower.isCatchingUp = true;
    try {
      if (!hasRoom) await outlet.drained();
      while (!outlet.isClosed() && follower.version < Math.max(known.version, latest.version)) {
        const game = known.version > latest.version ? known : latest;
        for await (const page of pagesOfLog(store, follower.client, game, follower.lastSeq)) {
          const moves = page.map(moveView);
          if (
            !deliver(follower, {
              moves,
              cast: castOf(game),
              lastSeq: follower.lastSeq + page.length,
            })
          )
            await outlet.drained();
          if (outlet.isClosed()) return;
        }
        const news = { moves: [], game: sharedGameView(game), lastSeq: follower.lastSeq };
        if (!deliver(follower, news)) await outlet.drained();
      }
    } catch (error) {
      // When the database is back, the next look finds this follower behind.
      if (!isOutage(error)) outlet.end(error);
    } finally {
      follower.isCatchingUp = false;
    }
  }

  async function look(): Promise<void> {
    const before = latest;
    const game = await store.getGame(before.id);
    if (!game) return endAll();
    const from = before.state.moveCount;
    const lastSeq = game.state.moveCount;
    const isShared = game.version > before.version && lastSeq - from <= PAGE.moves;
    const page = isShared ? await store.getMoves(game.id, from, lastSeq - from) : [];
    const news = isShared &&
      page.length === lastSeq - from && {
        moves: page.map(moveView),
        cast: castOf(game),
        game: sharedGameView(game),
        lastSeq,
      };
    latest = game;
    for (const follower of followers) {
      if (follower.isCatchingUp || follower.version >= game.version) continue;
      if (!news || follower.lastSeq !== from) void catchUp(follower, game);
      else if (!deliver(follower, news)) void catchUp(follower, game, false);
    }
  }

  function ping(): void {
    const shared = { moves: [], lastSeq: latest.state.moveCount };
    for (const follower of followers) {
      const { lastSeq, isCatchingUp } = follower;
      if (isCatchingUp) continue;
      if (!deliver(follower, lastSeq === shared.lastSeq ? shared : { moves: [], lastSeq }))
        void catchUp(follower, latest, false);
    }
  }

  // The game may have changed since it was loaded.
  void watching.look();
  return {
    add(follower: Follower, known: GameRecord): void {
      watching.add(follower);
      void catchUp(follower, known);
    },
  };
}
