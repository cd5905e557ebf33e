import type { RoomRecord } from "../../../db/store.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Outlet } from "../../load/client.ts";
import type { LiveOdds } from "../../odds/live.ts";
import type { GameView, UpdateView } from "../games/views.ts";
import { HOST } from "../tokens.ts";
import type { Caller, RoomView } from "./room.ts";

export const GAME_SCOPES = ["active", "latest", "none"] as const;

export type RoomNews =
  | { event: "room"; data: RoomView }
  | { event: "roomUpdate"; data: RoomView & { removed: string[] } }
  | { event: "game"; data: GameView }
  | { event: "table"; data: UpdateView; rules: Rules }
  | { event: "odds"; data: LiveOdds & { gameId: string } }
  | { event: "ping"; data: Record<string, never> };

export type NewsOf<Event extends RoomNews["event"]> = Extract<RoomNews, { event: Event }>;

/** What one stream has asked for. */
export interface Interest {
  changes: boolean;
  games: (typeof GAME_SCOPES)[number];
  /** A game's id, or a member's. */
  follow?: string;
  /** Whose turn at heavy work its odds take. */
  address: string;
}

/** One stream of a room. It is sent what it lacks, so that it can begin or fall behind at any time. */
export class Follower {
  /** The game that it was last sent a `table` of. */
  table?: GameView;
  readonly #holder: string;
  readonly #returns: number | undefined;
  #room?: RoomView;
  /** By game. Unset until it has been shown the first ones. */
  #versions?: Map<string, number>;
  /** While its reader is behind: the latest news of each kind. */
  #backlog?: Map<string, RoomNews>;

  constructor(
    readonly outlet: Outlet<RoomNews>,
    readonly interest: Interest,
    { room, holder }: Caller,
  ) {
    this.#holder = holder;
    this.#returns = this.#returnsIn(room);
  }

  /** False once its member has gone, or has come back with another token. */
  isAdmittedTo(room: RoomRecord): boolean {
    const returns = this.#returnsIn(room);
    return this.#holder === HOST || (returns !== undefined && returns === this.#returns);
  }

  /** The id of the game whose moves it wants. */
  followedIn({ members }: RoomRecord): string | undefined {
    const { follow } = this.interest;
    return follow && (members.find(({ id }) => id === follow)?.gameId ?? follow);
  }

  /** `update` leads from the view `since` to the whole one. */
  showRoom(whole: NewsOf<"room">, since?: RoomView, update?: NewsOf<"roomUpdate">): void {
    if (this.#room === whole.data) return;
    const isInStep = this.interest.changes && this.#room === since && !this.#backlog;
    this.#room = whole.data;
    this.send(isInStep && update ? update : whole);
  }

  showGames(games: NewsOf<"game">[]): void {
    const scope = this.interest.games;
    if (scope === "none") return;
    const sent = this.#versions;
    for (const news of games) {
      const { id, version, status } = news.data;
      const isWanted = sent !== undefined || scope === "latest" || status === "active";
      if (isWanted && sent?.get(id) !== version) this.send(news, id);
    }
    this.#versions = new Map(games.map(({ data }) => [data.id, data.version]));
  }

  /** Whether it was news. */
  showTable(news: NewsOf<"table">): boolean {
    if (this.table === news.data.game) return false;
    this.table = news.data.game;
    this.send(news);
    return true;
  }

  /** While the reader is behind, news replaces whatever is waiting under the same `topic`. */
  send(news: RoomNews, topic: string = news.event): void {
    if (this.#backlog) this.#backlog.set(topic, news);
    else if (!this.outlet.send(news)) void this.#waitForReader();
  }

  #returnsIn({ members }: RoomRecord): number | undefined {
    return members.find(({ id }) => id === this.#holder)?.returns;
  }

  async #waitForReader(): Promise<void> {
    const backlog = new Map<string, RoomNews>();
    this.#backlog = backlog;
    await this.outlet.drained();
    this.#backlog = undefined;
    for (const [topic, news] of backlog) this.send(news, topic);
  }
}
