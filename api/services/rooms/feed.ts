import type { Store } from "../../../db/store.ts";
import type { Outlet } from "../client.ts";
import { type GameView, sharedGameView } from "../games/views.ts";
import { watch } from "../watch.ts";
import { activeGames } from "./deal.ts";
import { admits, type RoomView, roomView, type Visit } from "./room.ts";

export type RoomNews =
  | { event: "room"; data: RoomView }
  | { event: "game"; data: GameView }
  | { event: "ping"; data: { id?: undefined } };

const PING: RoomNews = { event: "ping", data: {} };

interface Follower {
  outlet: Outlet<RoomNews>;
  visit: Visit;
  hasBegun: boolean;
  /** While its reader is behind: the latest news of each room or game. */
  backlog?: Map<string | undefined, RoomNews>;
}

interface Dependencies {
  store: Store;
  clock(): number;
  pingMs: number;
}

/** Returns the function that sends an outlet a room and its active games, and then each change. */
export function createRoomFeeds(dependencies: Dependencies) {
  const feeds = new Map<string, ReturnType<typeof createFeed>>();
  return (visit: Visit, outlet: Outlet<RoomNews>): void => {
    const { id } = visit.room;
    const feed = feeds.get(id) ?? createFeed(dependencies, id, () => feeds.delete(id));
    feeds.set(id, feed);
    feed.add({ outlet, visit, hasBegun: false });
  };
}

/** Reads each change once, for all of a room's followers. */
function createFeed({ store, clock, pingMs }: Dependencies, id: string, onEmpty: () => void) {
  const watching = watch<Follower>(store, id, pingMs, { look, ping, onEmpty });
  const { followers, endAll } = watching;
  let roomNews: (RoomNews & { event: "room" }) | undefined;
  let active = new Map<string, RoomNews & { event: "game" }>();

  async function look(): Promise<void> {
    // Those who come during this look may know of something later than it finds.
    const audience = [...followers];
    const room = await store.getRoom(id);
    if (!room) return endAll();
    // A game that was dealt and has ended since the last look is still told of.
    const dealtBefore = new Set(roomNews?.data.members.map(({ gameId }) => gameId));
    const dealt = room.members.flatMap(({ gameId }) =>
      dealtBefore.has(gameId) ? [] : (gameId ?? []),
    );
    const games = roomNews
      ? await store.getGames([...new Set([...active.keys(), ...dealt])])
      : (await activeGames(store, id)).reverse();

    const changes: RoomNews[] = [];
    const view = roomView(room, clock());
    if (view.version !== roomNews?.data.version || view.code !== roomNews.data.code) {
      roomNews = { event: "room", data: view };
      changes.push(roomNews);
    }
    const before = active;
    active = new Map();
    for (const game of games) {
      let news = before.get(game.id);
      if (news?.data.version !== game.version) {
        news = { event: "game", data: sharedGameView(game) };
        changes.push(news);
      }
      if (game.status === "active") active.set(game.id, news);
    }

    for (const follower of audience) {
      if (!admits(room, follower.visit.holder)) follower.outlet.end();
      else
        for (const news of follower.hasBegun ? changes : [roomNews, ...active.values()])
          deliver(follower, news);
      follower.hasBegun = true;
    }
  }

  function ping(): void {
    for (const follower of followers) deliver(follower, PING);
  }

  return {
    add(follower: Follower): void {
      watching.add(follower);
      void watching.look();
    },
  };
}

function deliver(follower: Follower, news: RoomNews): void {
  if (follower.backlog) follower.backlog.set(news.data.id, news);
  else if (!follower.outlet.send(news)) {
    const backlog = new Map<string | undefined, RoomNews>();
    follower.backlog = backlog;
    void follower.outlet.drained().then(() => {
      follower.backlog = undefined;
      for (const waiting of backlog.values()) deliver(follower, waiting);
    });
  }
}
