import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { type GameState, replay, standingRolls, startingFrom } from "../../../api/engine/game.ts";
import { type Course, courseOf } from "../../../api/engine/step.ts";
import { type ApiError, asApiError, getVariant } from "../api/client.ts";
import type { Game, GameUpdate, Move, OpenQuestion, Variant } from "../api/types.ts";
import { releasedCommitment } from "../upgrade.ts";
import { callsFor, type OnRetry, whenDue } from "./calls.ts";
import { keepDiceRecord } from "./dice-record.ts";
import type { Session } from "./session.ts";
import { keepLooking, type Source } from "./source.ts";

/** What a move is told if the timer, or another device, got there first. */
const MOVED_ON = ["stale-state", "game-over", "answer-first", "nothing-to-answer"];

/** All that this device knows of a game. Its source keeps it up to date. */
export class LiveGame {
  readonly session: Signal<Session>;
  readonly game: Signal<Game>;
  readonly moves = signal<Move[]>([]);
  /** The opening, and then the state after each move. */
  readonly states: Signal<GameState[]>;
  readonly standingRolls = computed(() => standingRolls(this.moves.value));
  /** Why it is not being kept up to date, if it is not. */
  readonly outage = signal<ApiError | undefined>(undefined);
  /** The seats that were left to the computer while this device looked on. */
  readonly leavers = signal<number[]>([]);
  readonly course: Course;
  readonly calls;
  readonly dice;
  readonly #stops: (() => void)[];

  constructor(
    session: Session,
    readonly variant: Variant,
    { game, moves }: GameUpdate,
    readonly source: Source,
  ) {
    const starts = game.players.map(({ start }) => start);
    this.session = signal(session);
    this.game = signal(game);
    this.states = signal([startingFrom(starts, game.finish)]);
    this.course = courseOf(variant);
    this.calls = callsFor(session);
    this.dice = keepDiceRecord(game.id, releasedCommitment(game.id) ?? game.dice.commitment);
    this.accept({ moves });
    const lacksMoves = computed(() => this.moves.value.length < this.game.value.moveCount);
    this.#stops = [
      source.follow(this),
      effect(() => (lacksMoves.value ? keepLooking(this, 0) : undefined)),
    ];
  }

  /** A game that is `known` to have just begun need not be asked for. */
  static async open(session: Session, source: Source, known?: Game): Promise<LiveGame> {
    const update =
      known?.moveCount === 0 ? { game: known, moves: [] } : await callsFor(session).since(0);
    return new LiveGame(session, await getVariant(update.game.variant), update, source);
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

  get hasBegun(): boolean {
    const { moveCount, question } = this.game.value;
    return moveCount > 0 || question !== null;
  }

  get hasCompany(): boolean {
    const { isHost } = this.session.value;
    const isOther = (seat: number, type: string) => type === "human" && !this.plays(seat);
    return !isHost || this.game.value.players.some(({ seat, type }) => isOther(seat, type));
  }

  /** The roll that this device may take back, if there is one. */
  get undoableRoll(): Move | OpenQuestion | undefined {
    const { status, dice, question } = this.game.value;
    const roll = question ?? this.standingRolls.value.at(-1);
    if (!roll || status !== "active" || dice.mode !== "manual") return undefined;
    return this.session.value.isHost || this.plays(roll.seat) ? roll : undefined;
  }

  stateAfter(seq: number): GameState {
    const state = this.states.value[seq];
    if (!state) throw new RangeError(`Move ${seq} has not arrived.`);
    return state;
  }

  /** A roll's answer and the source both bring each move, in either order. */
  accept({ game, moves = [] }: Partial<GameUpdate>): void {
    batch(() => {
      const before = this.game.peek();
      const known = this.moves.peek();
      const fresh = moves.filter(({ seq }) => seq > known.length);
      if (fresh[0]?.seq === known.length + 1) {
        this.states.value = replay(this.variant.rules, this.states.peek(), fresh);
        this.moves.value = [...known, ...fresh];
      }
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
  }

  async catchUp(): Promise<void> {
    this.accept(await this.calls.since(this.moves.peek().length));
  }

  roll(faces: number[] | undefined, onRetry: OnRetry): Promise<void> {
    return this.#move(async (expectedMoveCount, version) => {
      const entropy = this.dice.entropyFor(expectedMoveCount + 1);
      const update = await this.calls.roll({ expectedMoveCount, entropy, faces }, version, onRetry);
      this.dice.confirm(expectedMoveCount + 1, entropy, update.moves.length);
      return update;
    });
  }

  takeBack(onRetry: OnRetry): Promise<void> {
    return this.#move((moveCount, version) => this.calls.takeBack(moveCount, version, onRetry));
  }

  answer(answer: string, onRetry: OnRetry): Promise<void> {
    return this.#move((expectedMoveCount) =>
      this.calls.answer({ expectedMoveCount, answer }, onRetry),
    );
  }

  rollForAbsent(onRetry: OnRetry): Promise<void> {
    return this.#move((expectedMoveCount) =>
      whenDue(() => this.calls.timeOut(expectedMoveCount, onRetry)),
    );
  }

  async invite(seat: number): Promise<void> {
    const { token, game } = await this.calls.invite(seat);
    const { invitations, ...rest } = this.session.value;
    this.session.value = { ...rest, invitations: { ...invitations, [seat]: token } };
    this.accept({ game });
  }

  async rename(seat: number, name: string | null): Promise<void> {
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
    for (const stop of this.#stops) stop();
  }

  async #move(send: (moveCount: number, version: number) => Promise<GameUpdate>): Promise<void> {
    const { moveCount, version } = this.game.value;
    try {
      this.accept(await send(moveCount, version));
    } catch (error) {
      const code = asApiError(error).problem?.code;
      if (code === "unauthorized") this.session.value = { ...this.session.value, seats: [] };
      if (code === "paused") return;
      if (!MOVED_ON.includes(code ?? "")) throw error;
      await this.catchUp();
    }
  }
}
