import { isDeepStrictEqual } from "node:util";
import type { GameRecord, RoomRecord } from "../../../db/store.ts";
import type { Outlet } from "../../load/client.ts";
import { type Context, isId } from "../commit.ts";
import { sharedGameView } from "../games/views.ts";
import { watch } from "../watch.ts";
import { activeGames } from "./deal.ts";
import { Follower, type Interest, type NewsOf, type RoomNews } from "./follower.ts";
import { type Caller, type RoomView, roomView } from "./room.ts";
import { type TableNews, tableNewsOf } from "./table-news.ts";

const PING: RoomNews = { event: "ping", data: {} };

/** Returns the function that sends an outlet a room and its games, and then each change. */
export function createRoomFeeds(context: Context, pingMs: number) {
  const feeds = new Map<string, ReturnType<typeof createFeed>>();
  return (caller: Caller, interest: Interest, outlet: Outlet<RoomNews>): void => {
    const { id } = caller.room;
    const feed = feeds.get(id) ?? createFeed(context, id, pingMs, () => feeds.delete(id));
    feeds.set(id, feed);
    feed.add(new Follower(outlet, interest, caller));
  };
}

/** Reads each change once, for all of a room's followers. */
function createFeed(context: Context, id: string, pingMs: number, onEmpty: () => void) {
  const { store, clock } = context;
  const watching = watch<Follower>(store, id, pingMs, { look, ping, onEmpty });
  let whole: NewsOf<"room"> | undefined;
  /** The active games, and each member's latest. */
  let shown: Map<string, NewsOf<"game">> | undefined;
  let tables = new Map<string, TableNews>();

  async function look(): Promise<void> {
    // Those who come during this look may know of something later than it finds.
    const audience = [...watching.followers];
    const room = await store.getRoom(id);
    if (!room) return watching.endAll();
    const followed = new Map(audience.map((follower) => [follower, follower.followedIn(room)]));
    const games = await gamesToShow(room);
    tables = await tablesFor(followed, games);

    const since = whole?.data;
    const view = roomView(room, clock());
    let update: NewsOf<"roomUpdate"> | undefined;
    if (!whole || view.version !== since?.version || view.code !== since.code) {
      whole = { event: "room", data: view };
      update = since && updateBetween(since, view);
    }
    shown = new Map(games.map((game) => [game.id, gameNewsOf(game)]));

    const gameNews = [...shown.values()];
    for (const [follower, gameId = ""] of followed) {
      if (!follower.isAdmittedTo(room)) {
        follower.outlet.end();
        continue;
      }
      follower.showRoom(whole, since, update);
      follower.showGames(gameNews);
      const news = tables.get(gameId);
      if (news && follower.showTable(news.table)) void sendOdds(follower, news);
    }
  }

  /** Oldest first. One that has ended since the last look is among them, so that it is told of. */
  async function gamesToShow({ members }: RoomRecord): Promise<GameRecord[]> {
    const wereActive = shown
      ? [...shown.values()].map(({ data }) => data).filter(({ status }) => status === "active")
      : await activeGames(store, id);
    const latest = members.flatMap(({ gameId }) => gameId ?? []);
    const games = await store.getGames([
      ...new Set([...wereActive.map((game) => game.id), ...latest]),
    ]);
    return games.sort((a, b) => a.createdAt - b.createdAt || (a.table ?? 0) - (b.table ?? 0));
  }

  function gameNewsOf(game: GameRecord): NewsOf<"game"> {
    const known = shown?.get(game.id);
    if (known?.data.version === game.version) return known;
    return { event: "game", data: sharedGameView(game) };
  }

  async function tablesFor(followed: Map<Follower, string | undefined>, known: GameRecord[]) {
    const addresses = new Map<string, string>();
    for (const [{ interest }, gameId] of followed)
      if (gameId && isId(gameId)) addresses.set(gameId, interest.address);
    const others = [...addresses.keys()].filter(
      (gameId) => !known.some((game) => game.id === gameId),
    );
    const games = others.length > 0 ? [...known, ...(await store.getGames(others))] : known;
    const made = games.flatMap((game) => {
      const address = game.roomId === id ? addresses.get(game.id) : undefined;
      return address === undefined ? [] : tableNewsOf(context, game, tables.get(game.id), address);
    });
    return new Map((await Promise.all(made)).map((news) => [news.game.id, news]));
  }

  function ping(): void {
    for (const follower of watching.followers) follower.send(PING);
  }

  return {
    add(follower: Follower): void {
      watching.add(follower);
      void watching.look();
    },
  };
}

function updateBetween(before: RoomView, after: RoomView): NewsOf<"roomUpdate"> {
  const earlier = new Map(before.members.map((member) => [member.id, member]));
  const members = after.members.filter(
    (member) => !isDeepStrictEqual(member, earlier.get(member.id)),
  );
  for (const { id } of after.members) earlier.delete(id);
  return { event: "roomUpdate", data: { ...after, members, removed: [...earlier.keys()] } };
}

async function sendOdds(follower: Follower, { game, odds }: TableNews): Promise<void> {
  for (const working of odds) {
    const news = await working;
    if (news && follower.table?.id === game.id && !follower.outlet.isClosed()) follower.send(news);
  }
}
