import { batch, computed, type Signal, signal } from "@preact/signals";
import { answerOf, api, asApiError, bearerHeader } from "../api/client.ts";
import { followStream } from "../api/stream.ts";
import { createTrouble, RECONNECTING } from "../api/trouble.ts";
import type { Game, Member, Room } from "../api/types.ts";
import { forgetPass, keepPass, type Pass, type Terms } from "./rooms.ts";

const MOST_TABLES = 100;

const ENDINGS: Record<string, string> = {
  "not-found": "This room has ended.",
  unauthorized: "You are no longer in this room.",
};

/** A room and its tables, kept up to date over one connection. */
export class LiveRoom {
  readonly pass: Signal<Pass>;
  readonly room = signal<Room | undefined>(undefined);
  readonly games = signal(new Map<string, Game>());
  readonly outage = signal("");
  /** Why this device is no longer in the room. */
  readonly ending = signal("");
  readonly trouble = createTrouble({
    ...ENDINGS,
    "game-active": "Everyone is still playing. Wait for the games to end, or stop them.",
  });
  readonly close: () => void;

  readonly me = computed(() =>
    this.room.value?.members.find(({ id }) => id === this.pass.value.member?.id),
  );

  /** Each member's latest game, in an order that stays put. */
  readonly tables = computed(() => {
    const ids = new Set(this.room.value?.members.map(({ gameId }) => gameId));
    const games = [...this.games.value.values()].filter(
      ({ id, status }) => ids.has(id) || status === "active",
    );
    return games.sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id));
  });

  constructor(pass: Pass) {
    this.pass = signal(pass);
    this.close = followStream({
      path: () => `/v1/rooms/${pass.roomId}/events`,
      token: this.#token,
      onOpen: () => void this.#fetchEndedGames(),
      onEvent: (event, data) => {
        if (event === "room") this.#acceptRoom(JSON.parse(data));
        if (event === "game") this.#acceptGames([JSON.parse(data)]);
      },
      onTrouble: (error) => {
        this.outage.value = error?.isRetryable ? RECONNECTING : "";
        if (error && !error.isRetryable)
          this.#end(ENDINGS[error.problem?.code ?? ""] ?? error.message);
      },
    });
  }

  get #token(): string | undefined {
    const { host, member } = this.pass.peek();
    return (host ?? member)?.token;
  }

  get #signed() {
    return {
      params: { path: { roomId: this.pass.peek().roomId } },
      headers: bearerHeader(this.#token),
    };
  }

  get activeGames(): Game[] {
    return this.tables.value.filter(({ status }) => status === "active");
  }

  isPlaying({ id }: Member): boolean {
    return this.activeGames.some(({ players }) =>
      players.some(({ memberId, type }) => memberId === id && type === "human"),
    );
  }

  setTerms(changes: Partial<Terms>): void {
    const { host } = this.pass.value;
    if (host) this.#keep({ host: { ...host, terms: { ...host.terms, ...changes } } });
  }

  /** The host joins too. */
  async sitIn(name: string): Promise<void> {
    const { room, member, token } = await answerOf(
      api.POST("/v1/rooms/{roomId}/members", { ...this.#signed, body: { name } }),
    );
    batch(() => {
      this.#acceptRoom(room);
      if (token) this.#keep({ member: { id: member.id, name, token } });
    });
  }

  async deal(): Promise<void> {
    const terms = this.pass.value.host?.terms;
    if (!terms) return;
    const { board, tableSize, turnSeconds, hasPlaces } = terms;
    const body = {
      variant: board.id,
      tableSize,
      turnSeconds: turnSeconds || undefined,
      finish: hasPlaces ? "all" : "first",
    } as const;
    this.#acceptGames(
      (await answerOf(api.POST("/v1/rooms/{roomId}/games", { ...this.#signed, body }))).games,
    );
  }

  async stopGames(): Promise<void> {
    const stopping = this.activeGames.map(({ id: gameId }) =>
      answerOf(
        api.POST("/v1/games/{gameId}/abandon", {
          params: { path: { gameId } },
          headers: this.#signed.headers,
        }),
      ).catch((error) =>
        // It may have finished meanwhile.
        asApiError(error).isRetryable ? Promise.reject(error) : [],
      ),
    );
    this.#acceptGames((await Promise.all(stopping)).flat());
  }

  async setOpen(open: boolean): Promise<void> {
    this.#acceptRoom(
      await answerOf(api.PATCH("/v1/rooms/{roomId}", { ...this.#signed, body: { open } })),
    );
  }

  async remove(memberId: string): Promise<void> {
    const { params, headers } = this.#signed;
    await answerOf(
      api.DELETE("/v1/rooms/{roomId}/members/{memberId}", {
        params: { path: { ...params.path, memberId } },
        headers,
      }),
    );
    if (!this.pass.value.host) this.#end("You have left the room.");
  }

  async delete(): Promise<void> {
    await answerOf(api.DELETE("/v1/rooms/{roomId}", this.#signed));
    this.#end("This room has ended.");
  }

  #acceptRoom(room: Room): void {
    if (room.version >= (this.room.peek()?.version ?? 0)) this.room.value = room;
  }

  #acceptGames(games: Game[]): void {
    const known = new Map(this.games.peek());
    for (const game of games)
      if (game.version > (known.get(game.id)?.version ?? 0)) known.set(game.id, game);
    this.games.value = known;
  }

  /** A stream begins with the active games only, and some may have ended while it was shut. */
  async #fetchEndedGames(): Promise<void> {
    const { params, headers } = this.#signed;
    const asked = api.GET("/v1/rooms/{roomId}/games", {
      params: { ...params, query: { limit: MOST_TABLES } },
      headers,
    });
    await answerOf(asked).then(({ games }) => this.#acceptGames(games), asApiError);
  }

  #keep(changes: Partial<Pass>): void {
    this.pass.value = { ...this.pass.value, ...changes };
    keepPass(this.pass.value);
  }

  #end(reason: string): void {
    this.close();
    forgetPass(this.pass.value);
    this.ending.value ||= reason;
  }
}
