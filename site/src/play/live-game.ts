import { batch, type Signal, signal } from "@preact/signals";
import { ApiError, asApiError, getVariant } from "../api/client.ts";
import { followStream } from "../api/stream.ts";
import type { Game, GameUpdate, Move, Variant } from "../api/types.ts";
import { callsFor } from "./calls.ts";
import { keepDiceRecord } from "./dice-record.ts";
import type { Session } from "./session.ts";

const LOOK_AGAIN_MS = 3000;

/** All that this device knows of a game, kept up to date. Playback shows it a move at a time. */
export class LiveGame {
  readonly session: Signal<Session>;
  readonly game: Signal<Game>;
  readonly moves: Signal<Move[]>;
  /** Why it is not being kept up to date, if it is not. */
  readonly outage = signal<ApiError | undefined>(undefined);
  /** The seats that were left to the computer while this device looked on. */
  readonly leavers = signal<number[]>([]);
  readonly calls;
  readonly dice;
  #hangUp?: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #isClosed = false;

  private constructor(
    session: Session,
    readonly variant: Variant,
    { game, moves }: GameUpdate,
    /** A room's stream tells of its games, so they need none of their own. */
    private readonly isToldOfChanges: boolean,
  ) {
    this.session = signal(session);
    this.game = signal(game);
    this.moves = signal(moves);
    this.calls = callsFor(session);
    this.dice = keepDiceRecord(game.id, session.commitment ?? game.dice.commitment);
    this.#listen();
  }

  static async open(session: Session, isToldOfChanges = false): Promise<LiveGame> {
    const update = await callsFor(session).since(0);
    return new LiveGame(session, await getVariant(update.game.variant), update, isToldOfChanges);
  }

  /** Whether this device rolls for a seat. */
  plays(seat: number | null): boolean {
    return (
      seat !== null &&
      this.session.value.seats.includes(seat) &&
      this.game.value.players[seat]?.type === "human"
    );
  }

  get mySeats(): number[] {
    return this.session.value.seats.filter((seat) => this.plays(seat));
  }

  /** Whether people on other devices would be left waiting if this one went away. */
  get isAwaited(): boolean {
    const { status, players } = this.game.value;
    const racing = players.filter(({ type, place }) => type === "human" && place === null);
    const mine = racing.filter(({ seat }) => this.plays(seat));
    return status === "active" && mine.length > 0 && mine.length < racing.length;
  }

  get hasCompany(): boolean {
    const { isHost } = this.session.value;
    const isOther = (seat: number, type: string) => type === "human" && !this.plays(seat);
    return !isHost || this.game.value.players.some(({ seat, type }) => isOther(seat, type));
  }

  /** A roll's answer and the stream both bring each move, in either order. */
  accept({ game, moves = [] }: Partial<GameUpdate>): void {
    batch(() => {
      const [before, known] = [this.game.peek(), this.moves.peek()];
      const fresh = moves.filter(({ seq }) => seq > known.length);
      if (fresh[0]?.seq === known.length + 1) this.moves.value = [...known, ...fresh];
      if (!game || game.version <= before.version) return;
      this.game.value = game;
      const left = game.players.filter(
        ({ seat, type }) => type === "computer" && before.players[seat]?.type === "human",
      );
      const stillAway = this.leavers
        .peek()
        .filter((seat) => game.players[seat]?.type === "computer");
      this.leavers.value = [...stillAway, ...left.map(({ seat }) => seat)];
    });
    this.#listen();
    if (this.moves.peek().length < this.game.peek().moveCount) this.#lookAgain(0);
  }

  async catchUp(): Promise<void> {
    this.accept(await this.calls.since(this.moves.peek().length));
  }

  async roll(faces: number[] | undefined, onRetry: () => void): Promise<void> {
    const expectedMoveCount = this.game.value.moveCount;
    const entropy = this.dice.entropyFor(expectedMoveCount + 1);
    try {
      const update = await this.calls.roll({ expectedMoveCount, entropy, faces }, onRetry);
      this.dice.confirm(expectedMoveCount + 1, entropy, update.moves.length);
      this.accept(update);
    } catch (error) {
      const status = asApiError(error).problem?.status;
      if (status === 401) this.session.value = { ...this.session.value, seats: [] };
      // The timer, or another tab, moved the game on.
      if (status !== 409) throw error;
      await this.catchUp();
    }
  }

  async invite(seat: number): Promise<void> {
    const { token, game } = await this.calls.invite(seat);
    const { invitations, ...rest } = this.session.value;
    this.session.value = { ...rest, invitations: { ...invitations, [seat]: token } };
    this.accept({ game });
  }

  async rename(seat: number, name: string): Promise<void> {
    this.accept(await this.calls.changePlayer(seat, { name }));
  }

  async handToComputer(seat: number): Promise<void> {
    this.accept(await this.calls.changePlayer(seat, { type: "computer" }));
  }

  /** Friends play on against the computer. With none, the game ends. */
  async leave(): Promise<void> {
    await this.catchUp();
    if (this.game.value.status !== "active") return;
    if (!this.hasCompany) this.accept({ game: await this.calls.abandon() });
    else for (const seat of this.mySeats) await this.handToComputer(seat);
  }

  close(): void {
    this.#isClosed = true;
    this.#hangUp?.();
    clearTimeout(this.#timer);
  }

  /** A browser allows few connections to one host, so a game played alone opens no stream. */
  #listen(): void {
    if (this.#isClosed || this.isToldOfChanges || !this.hasCompany) return;
    const { id, status, rematchId } = this.game.peek();
    if (status !== "active") {
      this.#hangUp?.();
      // A stream ends with its game, so a rematch has to be looked for.
      if (!rematchId) this.#lookAgain(LOOK_AGAIN_MS);
      return;
    }
    this.#hangUp ??= followStream({
      path: () => `/v1/games/${id}/events?after=${this.moves.peek().length}`,
      onEvent: (event, data) => {
        if (event === "move") this.accept({ moves: [JSON.parse(data)] });
        if (event === "game") this.accept({ game: JSON.parse(data) });
      },
      onTrouble: (error) => {
        this.outage.value = error;
      },
    });
  }

  #lookAgain(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (this.#isClosed) return;
    this.#timer = setTimeout(async () => {
      if (globalThis.document?.hidden) return this.#lookAgain(LOOK_AGAIN_MS);
      const result = await this.catchUp().catch(asApiError);
      const error = result instanceof ApiError ? result : undefined;
      this.outage.value = error;
      if (error?.isRetryable) this.#lookAgain(Math.max(LOOK_AGAIN_MS, error.retryAfterMs));
    }, milliseconds);
  }
}
