import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { asApiError } from "../api/client.ts";
import { followStream } from "../api/stream.ts";
import { createTrouble, type Explanations, explain } from "../api/trouble.ts";
import type { Game, GameUpdate, Room, RoomChange, RoomUpdate, TableOdds } from "../api/types.ts";
import { t } from "../language.ts";
import { isolated } from "../play/words.ts";
import { roomCallsFor } from "./calls.ts";
import { forgetPass, keepPass, type RoomPass, type Terms, tokenOf } from "./passes.ts";

const MOST_ODDS_KEPT = 32;

export const ENDINGS: Explanations = {
  "not-found": "room.ended",
  unauthorized: "room.removed",
};

/** A room, kept up to date over one connection. Only a host and a wall hear of every table. */
export class LiveRoom {
  readonly pass: Signal<RoomPass>;
  readonly room = signal<Room | undefined>(undefined);
  readonly games = signal(new Map<string, Game>());
  /** The id of a game to follow in place of this device's own. */
  readonly watched = signal<string | undefined>(undefined);
  /** The latest news of the game that is followed. */
  readonly followed = signal<GameUpdate | undefined>(undefined);
  readonly odds = signal<TableOdds[]>([]);
  readonly outage = signal("");
  /** Why this device is no longer in the room. */
  readonly ending = signal("");
  readonly trouble = createTrouble({
    ...ENDINGS,
    "game-active": "room.alreadyPlaying",
    paused: "room.isPaused",
  });
  readonly calls;
  readonly close: () => void;
  /** What the stream's next update builds on. A call's answer may be ahead of it. */
  #streamed?: Room;

  readonly me = computed(() =>
    this.room.value?.members.find(({ id }) => id === this.pass.value.member?.id),
  );

  /** By member. Of several with one name, each gets a number, in the order that they joined. */
  readonly names = computed(() => {
    const members = this.room.value?.members ?? [];
    const plain = members.map(({ name }) => name.normalize("NFKC").trim().toLowerCase());
    return new Map(
      members.map(({ id, name }, index) => {
        const alike = [...plain.keys()].filter((other) => plain[other] === plain[index]);
        const number = alike.length > 1 ? ` (${alike.indexOf(index) + 1})` : "";
        return [id, isolated(name) + number];
      }),
    );
  });

  /** Each member's latest game, in an order that stays put. */
  readonly tables = computed(() => {
    const ids = new Set(this.room.value?.members.map(({ gameId }) => gameId));
    return [...this.games.value.values()].filter(({ id }) => ids.has(id)).sort(byTable);
  });

  readonly activeGames = computed(() =>
    this.tables.value.filter(({ status }) => status === "active"),
  );

  /** The ids of the members who have a seat in an active game. */
  readonly playing = computed(() => {
    const players = this.activeGames.value.flatMap((game) => game.players);
    return new Set(players.filter(({ type }) => type === "human").map(({ memberId }) => memberId));
  });

  constructor(pass: RoomPass, isWall = false) {
    this.pass = signal(pass);
    this.calls = roomCallsFor(pass);
    const path = computed(() => {
      const games = isWall || pass.host ? "latest" : "none";
      const follow = isWall ? undefined : (this.watched.value ?? this.pass.value.member?.id);
      const query = new URLSearchParams({ changes: "true", games, ...(follow && { follow }) });
      return `/v1/rooms/${pass.roomId}/events?${query}`;
    });
    this.close = effect(() => {
      const current = path.value;
      return untracked(() => this.#listen(current));
    });
  }

  setTerms(changes: Partial<Terms>): void {
    const { host } = this.pass.value;
    if (host) this.#keep({ host: { ...host, terms: { ...host.terms, ...changes } } });
  }

  /** The host joins too. */
  async sitIn(name: string): Promise<void> {
    const { room, member, token } = await this.calls.addMember(name);
    batch(() => {
      this.#acceptRoom(room);
      if (token) this.#keep({ member: { id: member.id, name, token } });
    });
  }

  async change(wanted: RoomChange): Promise<void> {
    this.#acceptRoom(await this.calls.change(wanted));
  }

  async rename(memberId: string, name: string): Promise<void> {
    this.#acceptRoom((await this.calls.rename(memberId, name)).room);
  }

  async remove(memberId: string, erase = false): Promise<void> {
    await this.calls.remove(memberId, erase);
    if (!this.pass.value.host) this.#end(t("room.youLeft"));
    else if (memberId === this.pass.value.member?.id) this.#keep({ member: undefined });
  }

  async stopGames(): Promise<void> {
    const stopping = this.activeGames.value.map(({ id }) =>
      // It may have finished meanwhile.
      this.calls
        .abandon(id)
        .catch((error) => (asApiError(error).isRetryable ? Promise.reject(error) : [])),
    );
    this.acceptGames((await Promise.all(stopping)).flat());
  }

  async rollForAbsent({ id, moveCount }: Game): Promise<void> {
    try {
      this.acceptGames([(await this.calls.timeOut(id, moveCount)).game]);
    } catch (error) {
      // The table, or an earlier tap, got there first.
      if (asApiError(error).problem?.code !== "stale-state") throw error;
    }
  }

  async delete(): Promise<void> {
    await this.calls.delete();
    this.#end(t("room.ended"));
  }

  acceptGames(games: Game[]): void {
    const known = new Map(this.games.peek());
    for (const game of games)
      if (game.version > (known.get(game.id)?.version ?? 0)) known.set(game.id, game);
    this.games.value = known;
  }

  #listen(path: string): () => void {
    return followStream({
      path: () => path,
      token: tokenOf(this.pass.peek()),
      onEvent: (event, data) => {
        if (event === "room") this.#acceptStreamed(JSON.parse(data));
        if (event === "roomUpdate" && this.#streamed)
          this.#acceptStreamed(updated(this.#streamed, JSON.parse(data)));
        if (event === "game") this.acceptGames([JSON.parse(data)]);
        if (event === "table") this.followed.value = JSON.parse(data);
        if (event === "odds")
          this.odds.value = [...this.odds.peek().slice(-MOST_ODDS_KEPT), JSON.parse(data)];
      },
      onTrouble: (error) => {
        this.outage.value = error?.isRetryable ? t("common.reconnecting") : "";
        if (error && !error.isRetryable) this.#end(explain(error, ENDINGS));
      },
    });
  }

  #acceptStreamed(room: Room): void {
    this.#streamed = room;
    this.#acceptRoom(room);
  }

  #acceptRoom(room: Room): void {
    if (room.version < (this.room.peek()?.version ?? 0)) return;
    this.room.value = room;
    const { name, member } = this.pass.peek();
    const myName = this.me.peek()?.name ?? member?.name;
    if (name === room.name && myName === member?.name) return;
    this.#keep({ name: room.name, member: member && { ...member, name: myName ?? member.name } });
  }

  #keep(changes: Partial<RoomPass>): void {
    this.pass.value = { ...this.pass.value, ...changes };
    keepPass(this.pass.value);
  }

  #end(reason: string): void {
    this.close();
    forgetPass(this.pass.value);
    this.ending.value ||= reason;
  }
}

export const byTable = (a: Game, b: Game) =>
  (a.table ?? 0) - (b.table ?? 0) ||
  a.createdAt.localeCompare(b.createdAt) ||
  a.id.localeCompare(b.id);

/** Games that an earlier release dealt have no number. */
export const tableName = ({ table }: Game) =>
  table === null ? t("room.tableUnnumbered") : t("room.table", { number: table });

function updated(before: Room, { removed, ...room }: RoomUpdate): Room {
  const members = new Map(
    [...before.members, ...room.members].map((member) => [member.id, member]),
  );
  for (const id of removed) members.delete(id);
  return { ...room, members: [...members.values()] };
}
