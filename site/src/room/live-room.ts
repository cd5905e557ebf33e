import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { asApiError, rethrowIfRetryable } from "../api/client.ts";
import { followStream } from "../api/stream.ts";
import { createTrouble, type Explanations, explain } from "../api/trouble.ts";
import type {
  Game,
  GameUpdate,
  Member,
  Room,
  RoomChange,
  RoomDefaults,
  RoomUpdate,
  TableOdds,
} from "../api/types.ts";
import { t } from "../language.ts";
import { whenDue } from "../play/calls.ts";
import { isolated } from "../play/words.ts";
import { roomCallsFor } from "./calls.ts";
import { forgetPass, keepPass, type RoomPass, tokenOf } from "./passes.ts";
import { passIn } from "./saved-rooms.ts";
import { byTable } from "./table-names.ts";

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
  /** Resolves when every change of settings so far has been answered. */
  saved = Promise.resolve();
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

  /** Most wins first. The server counts a game when it ends, but a winner need not wait for that. */
  readonly standings = computed(() => {
    const winners = this.activeGames.value.flatMap(({ players }) =>
      players.filter(({ place, type }) => place === 1 && type === "human"),
    );
    const members = (this.room.value?.members ?? []).map((member) =>
      winners.some(({ memberId }) => memberId === member.id)
        ? { ...member, played: member.played + 1, wins: member.wins + 1 }
        : member,
    );
    return members.sort((a, b) => b.wins - a.wins);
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

  /** The host joins too, or takes up a seat that she has already. */
  async sitIn(name: string, known?: Member): Promise<void> {
    if (known) return this.#keep({ member: { id: known.id, name: known.name } });
    const { room, member } = await this.calls.addMember(name);
    batch(() => {
      this.#acceptRoom(room);
      this.#keep({ member: { id: member.id, name } });
    });
  }

  change(wanted: RoomChange): Promise<void> {
    return this.#save(() => this.calls.change(wanted));
  }

  changeDefaults(changes: RoomDefaults): Promise<void> {
    return this.#save(() =>
      this.calls.change({ defaults: { ...this.room.peek()?.defaults, ...changes } }),
    );
  }

  changeMember(memberId: string, wanted: { name?: string; sitsOut?: boolean }): Promise<void> {
    return this.#save(async () => (await this.calls.changeMember(memberId, wanted)).room);
  }

  async remove(memberId: string, erase = false): Promise<void> {
    await this.calls.remove(memberId, erase);
    if (!this.pass.value.host) this.#end(t("room.youLeft"));
  }

  async stopGames(): Promise<void> {
    const stop = async ({ id }: Game) => this.acceptGames([await this.calls.abandon(id)]);
    // One may have finished meanwhile.
    await Promise.all(this.activeGames.value.map((game) => stop(game).catch(rethrowIfRetryable)));
  }

  async rollForAbsent({ id, moveCount }: Game): Promise<void> {
    try {
      this.acceptGames([(await whenDue(() => this.calls.timeOut(id, moveCount))).game]);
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
        if (event === "table") this.#acceptFollowed(JSON.parse(data));
        if (event === "odds")
          this.odds.value = [...this.odds.peek().slice(-MOST_ODDS_KEPT), JSON.parse(data)];
      },
      onTrouble: (error) => {
        this.outage.value = error?.isRetryable ? t("common.reconnecting") : "";
        if (error && !error.isRetryable) this.#end(explain(error, ENDINGS));
      },
    });
  }

  #acceptFollowed(update: GameUpdate): void {
    this.followed.value = update;
    this.acceptGames([update.game]);
  }

  #acceptStreamed(room: Room): void {
    this.#streamed = room;
    this.#acceptRoom(room);
  }

  #acceptRoom(room: Room): void {
    if (room.version < (this.room.peek()?.version ?? 0)) return;
    this.room.value = room;
    const before = this.pass.peek();
    const pass = passIn(room, before);
    if (pass.name !== before.name || pass.member?.name !== before.member?.name) this.#keep(pass);
  }

  /** One after another, so that each builds on the last. */
  #save(call: () => Promise<Room>): Promise<void> {
    const saving = this.saved.then(async () => this.#acceptRoom(await call()));
    this.saved = saving.catch(() => {});
    return saving;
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

function updated(before: Room, { removed, ...room }: RoomUpdate): Room {
  const members = new Map(
    [...before.members, ...room.members].map((member) => [member.id, member]),
  );
  for (const id of removed) members.delete(id);
  return { ...room, members: [...members.values()] };
}
