import { API_URL, ApiError, asApiError, getVariant } from "../api/client.ts";
import type { Game, GameUpdate, Move, Variant } from "../api/types.ts";
import { callsFor } from "./calls.ts";
import { keepSession, type Session } from "./session.ts";

const LOOK_AGAIN_MS = 3000;

/** All that this device knows of a game, kept up to date. The page shows it a move at a time. */
export class LiveGame {
  readonly calls;
  onChange = () => {};
  onTrouble = (_: ApiError) => {};
  #stream?: EventSource;
  #timer?: number;
  #closed = false;

  private constructor(
    readonly session: Session,
    readonly variant: Variant,
    public game: Game,
    readonly moves: Move[],
  ) {
    this.calls = callsFor(session);
  }

  static async open(session: Session): Promise<LiveGame> {
    const { game, moves } = await callsFor(session).since(0);
    session.commitment ??= game.dice.commitment;
    const live = new LiveGame(session, await getVariant(game.variant), game, moves);
    live.#listen();
    return live;
  }

  /** Whether this device rolls for a seat. */
  plays(seat: number | null): boolean {
    return (
      seat !== null &&
      this.session.seats.includes(seat) &&
      this.game.players[seat]?.type === "human"
    );
  }

  get hasCompany(): boolean {
    const isOther = (seat: number, type: string) => type === "human" && !this.plays(seat);
    return !this.session.isHost || this.game.players.some(({ seat, type }) => isOther(seat, type));
  }

  /** A roll's answer and the stream both bring each move, in either order. */
  accept({ game = this.game, moves = [] }: Partial<GameUpdate>): void {
    for (const move of moves) if (move.seq === this.moves.length + 1) this.moves.push(move);
    if (game.version > this.game.version) this.game = game;
    const hasLostSeat = this.session.seats.some((seat) => !this.plays(seat));
    if (hasLostSeat) this.#onlyWatch();
    this.#listen();
    this.onChange();
  }

  async catchUp(): Promise<void> {
    this.accept(await this.calls.since(this.moves.length));
  }

  async roll(onRetry: () => void): Promise<void> {
    try {
      this.accept(await this.calls.roll(this.game, onRetry));
    } catch (error) {
      const status = asApiError(error).problem?.status;
      if (status === 401) this.#onlyWatch();
      // Another tab, or an earlier try whose answer was lost, moved the game on.
      if (status !== 409) throw error;
      await this.catchUp();
    }
  }

  async invite(seat: number): Promise<void> {
    const { token } = await this.calls.invite(seat);
    this.session.invitations[seat] = token;
    if (!this.#closed) keepSession(this.session);
    await this.catchUp();
  }

  async handToComputer(seat: number): Promise<void> {
    await this.calls.handToComputer(seat);
    await this.catchUp();
  }

  /** Friends play on against the computer. With none, the game ends. */
  async leave(): Promise<void> {
    if (this.game.status !== "active") return;
    if (!this.hasCompany) await this.calls.abandon();
    else for (const seat of this.session.seats) await this.calls.handToComputer(seat);
  }

  close(): void {
    this.#closed = true;
    this.#stream?.close();
    clearTimeout(this.#timer);
  }

  #onlyWatch(): void {
    this.session.seats = [];
    if (!this.#closed) keepSession(this.session);
  }

  /** A browser allows few connections to one host, so a game played alone opens no stream. */
  #listen(): void {
    if (this.#closed || !this.hasCompany || this.#stream) return;
    // A stream ends with its game, so a rematch has to be looked for.
    if (this.game.status !== "active") this.#lookAgainSoon();
    else this.#openStream();
  }

  #openStream(): void {
    const url = `${API_URL}/v1/games/${this.game.id}/events?after=${this.moves.length}`;
    const stream = new EventSource(url);
    this.#stream = stream;
    const hangUp = () => {
      stream.close();
      this.#stream = undefined;
    };
    stream.addEventListener("move", ({ data }) => this.accept({ moves: [JSON.parse(data)] }));
    stream.addEventListener("game", ({ data }) => {
      const game: Game = JSON.parse(data);
      if (game.status !== "active") hangUp();
      this.accept({ game });
    });
    // An EventSource would give up for good on a proxy's error page, and never say why.
    stream.addEventListener("error", () => {
      hangUp();
      this.#lookAgainSoon();
    });
  }

  #lookAgainSoon(): void {
    clearTimeout(this.#timer);
    if (this.#closed || this.game.rematchId) return;
    this.#timer = window.setTimeout(async () => {
      if (document.hidden) return this.#lookAgainSoon();
      const result = await this.catchUp().catch(asApiError);
      if (!(result instanceof ApiError)) return;
      this.onTrouble(result);
      if (result.isPassing) this.#lookAgainSoon();
    }, LOOK_AGAIN_MS);
  }
}
