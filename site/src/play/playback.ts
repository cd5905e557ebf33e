import { batch, computed, effect, signal } from "@preact/signals";
import { asApiError, serverNow } from "../api/client.ts";
import type { GameOdds, Move } from "../api/types.ts";
import { sleep } from "../sleep.ts";
import type { LiveGame } from "./live-game.ts";
import { options } from "./options.ts";
import { countingQuestion, moveInWords, promptFor, throwInWords } from "./words.ts";

export const THROW_MS = 450;
export const MOST_SPOKEN_HOPS = 12;

/** Time to read a move. It also outlasts a double tap. */
const PAUSE_MS = 700;
const SURPRISE_PAUSE_MS = 1400;
/** Further behind than this, the page skips ahead. */
const MOST_MOVES_TO_PLAY = 24;
/** Or with this little left of the player's own time. */
const HURRY_MS = 8000;
const CHOICES = 4;

export type Animate = (
  move: Move & { start: number },
  sayHop?: (hop: string) => void,
) => Promise<void>;

/** What only a browser can do. */
export interface Stage {
  /** Unset while there should be no motion. */
  animator(): Animate | undefined;
  /** Resolves when it has been said. */
  speak(text: string): Promise<void>;
}

export const NO_STAGE: Stage = { animator: () => undefined, speak: async () => {} };

/** Shows a game one move at a time, and nothing that the pawns have not yet done. */
export class Playback {
  /** The moves that the pawns have made. */
  readonly shown;
  /** The move whose dice are showing. */
  readonly thrown;
  readonly odds = signal<GameOdds | undefined>(undefined);
  readonly question = signal<{ choices: number[]; answer(guess?: number): void } | undefined>(
    undefined,
  );
  /** The text of squares where pawns have stopped: each pawn's latest, until it is dismissed. */
  readonly cards = signal<{ seat: number; square: number; text: string }[]>([]);
  stage = NO_STAGE;
  readonly #isBusy = signal(false);
  readonly #said = signal({ happened: "", next: "" });
  readonly #stops: (() => void)[];
  #isClosed = false;

  readonly positions = computed(() => {
    const positions: number[] = this.live.game
      .peek()
      .players.map(() => this.live.variant.rules.start);
    for (const { seat, to, captured } of this.shown.value) {
      positions[seat] = to;
      for (const other of captured) positions[other] = this.live.variant.rules.start;
    }
    return positions;
  });

  constructor(readonly live: LiveGame) {
    this.shown = signal(live.moves.peek());
    this.thrown = signal(live.moves.peek().at(-1));
    this.#stops = [
      effect(() => {
        if (live.moves.value.length > this.shown.peek().length)
          queueMicrotask(() => this.#playOn());
      }),
      effect(() => void this.#fetchOdds(this.shown.value.length)),
      effect(() => {
        if (!options.counting.value) this.question.peek()?.answer();
      }),
    ];
  }

  get isCaughtUp(): boolean {
    return !this.#isBusy.value && this.shown.value.length === this.live.game.value.moveCount;
  }

  get canRoll(): boolean {
    return this.isCaughtUp && this.live.plays(this.live.game.value.currentSeat);
  }

  /** Whose move is being shown, or awaited. */
  get seat(): number | null {
    return this.live.moves.value[this.shown.value.length]?.seat ?? this.live.game.value.currentSeat;
  }

  /** As far as the moves have been shown. */
  missesTurn(seat: number): boolean {
    const last = this.shown.value.findLast((move) => move.seat === seat);
    if (last?.effect !== "miss-turn") return false;
    const upcoming = this.live.moves.value[this.shown.value.length];
    if (!upcoming) return this.live.game.value.players[seat]?.missesTurn ?? false;
    return last.round + Number(seat > upcoming.seat) >= upcoming.round;
  }

  get status(): { happened: string; next: string } {
    if (!this.isCaughtUp) return this.#said.value;
    const last = this.shown.value.at(-1);
    return { happened: last ? moveInWords(this.live, last) : "", next: promptFor(this.live) };
  }

  /** `faces` is for real dice. */
  async roll(faces?: number[]): Promise<void> {
    if (!this.canRoll) return;
    this.#isBusy.value = true;
    this.#say("Rolling…");
    try {
      await this.live.roll(faces, () => this.#say("The connection is slow.", "Trying again…"));
    } finally {
      this.#isBusy.value = false;
      void this.#playOn();
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
    this.question.value?.answer();
    this.live.close();
  }

  async #playOn(): Promise<void> {
    const next = () =>
      this.#isClosed ? undefined : this.live.moves.value[this.shown.value.length];
    if (this.#isBusy.value || !next()) return;
    this.#isBusy.value = true;
    for (let move = next(); move; move = next()) {
      const behind = this.live.moves.value.length - move.seq;
      if (this.#timeLeft() < HURRY_MS) this.#reach(move.seq + behind);
      else if (behind >= MOST_MOVES_TO_PLAY) this.#reach(move.seq + behind - MOST_MOVES_TO_PLAY);
      else {
        // Whatever goes wrong in showing a move, the game goes on.
        await this.#play(move).catch(console.error);
        this.#reach(move.seq);
      }
    }
    this.#isBusy.value = false;
    if (this.canRoll || this.live.game.value.status !== "active")
      void this.#speak(this.status.next);
  }

  async #play(move: Move): Promise<void> {
    const animate = this.stage.animator();
    this.thrown.value = move;
    this.#say(throwInWords(this.live, move));
    await Promise.all([this.#speak(this.#said.value.happened), sleep(animate ? THROW_MS : 0)]);
    const praise = await this.#quiz(move);
    const sayHop = options.readAloud.value ? (hop: string) => void this.#speak(hop) : undefined;
    if (animate) await animate({ ...move, start: this.live.variant.rules.start }, sayHop);
    else if (move.path.length <= MOST_SPOKEN_HOPS)
      await this.#speak(move.path.map((_, hop) => hop + 1).join(", "));
    this.#reach(move.seq);
    const words = moveInWords(this.live, move);
    this.#say(words, praise);
    const isSurprise =
      move.jumps.length + move.captured.length > 0 ||
      move.effect !== null ||
      move.outcome !== "moved" ||
      praise !== "";
    await Promise.all([this.#speak(words), sleep(isSurprise ? SURPRISE_PAUSE_MS : PAUSE_MS)]);
    await this.#speak(this.#textAt(move) ?? "");
  }

  /** Offers a few squares in a row, and says how the guess went. It never holds up a timed turn. */
  async #quiz(move: Move): Promise<string> {
    const landing = move.path.at(-1);
    const isWanted = options.counting.value && this.live.plays(move.seat) && !move.timedOut;
    if (!isWanted || landing === undefined || this.#isClosed) return "";
    const { size } = this.live.variant.board;
    const count = Math.min(CHOICES, size);
    const first = Math.max(
      1,
      Math.min(landing - Math.floor(Math.random() * count), size - count + 1),
    );
    this.#say("", countingQuestion(this.live, move));
    void this.#speak(this.#said.value.next);
    const clock = setInterval(
      () => this.#timeLeft() < HURRY_MS && this.question.value?.answer(),
      500,
    );
    const guess = await new Promise<number | undefined>((answer) => {
      this.question.value = {
        choices: Array.from({ length: count }, (_, index) => first + index),
        answer,
      };
    });
    clearInterval(clock);
    this.question.value = undefined;
    if (guess === undefined) return "";
    const praise =
      guess === landing ? `Yes, ${landing}! Well counted.` : `Not ${guess}. Let's count the hops.`;
    this.#say(throwInWords(this.live, move), praise);
    await this.#speak(praise);
    return praise;
  }

  #textAt({ to, path }: Move): string | undefined {
    return path.length > 0
      ? this.live.variant.board.squares.find(({ square }) => square === to)?.text
      : undefined;
  }

  #timeLeft(): number {
    const { deadline, currentSeat } = this.live.game.value;
    return deadline && this.live.plays(currentSeat)
      ? Date.parse(deadline) - serverNow()
      : Number.POSITIVE_INFINITY;
  }

  #reach(seq: number): void {
    if (seq <= this.shown.value.length) return;
    batch(() => {
      for (const move of this.live.moves.value.slice(this.shown.value.length, seq)) {
        const { seat, to: square } = move;
        const text = this.#textAt(move);
        if (text)
          this.cards.value = [
            { seat, square, text },
            ...this.cards.value.filter((card) => card.seat !== seat),
          ];
      }
      this.shown.value = this.live.moves.value.slice(0, seq);
      this.thrown.value = this.shown.value.at(-1);
    });
  }

  /** At the move just shown, so that they give nothing away. */
  async #fetchOdds(at: number): Promise<void> {
    const odds = await this.live.calls.oddsAt(at).catch((error) => void asApiError(error));
    if (at === this.shown.peek().length) this.odds.value = odds;
  }

  #say(happened: string, next = ""): void {
    this.#said.value = { happened, next };
  }

  async #speak(text: string): Promise<void> {
    if (options.readAloud.value && text && !this.#isClosed) await this.stage.speak(text);
  }
}
