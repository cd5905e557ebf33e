import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type GameState, type Move, play } from "../../../api/engine/game.ts";
import type { LiveGame } from "./live-game.ts";

type Roll = Pick<Move, "seq" | "faces">;

const isSame = (one: Roll, other?: Roll) =>
  one.seq === other?.seq && String(one.faces) === String(other.faces);

/** An approach is the part of a move that comes before its question: the throw, and any walk to a jump. */
export class Approaches {
  readonly #lastShown = signal<Move | undefined>(undefined);
  readonly close: () => void;

  /** The open question's, once every move before it has been shown. */
  readonly #open = computed((): Move | undefined => {
    const { question, quiz, moveCount } = this.live.game.value;
    if (!question || moveCount !== this.movesShown.value) return undefined;
    const { move } = play(this.live.course, this.state.value, question.faces);
    const path = quiz?.ask === "jumps" ? move.path : [];
    const to = path.at(-1) ?? move.from;
    return { ...move, path, to, jumps: [], captured: [], skipped: [], effect: null };
  });

  /** The open question, once its pawn has reached it. */
  readonly question = computed(() =>
    this.#open.value && !this.unshown ? this.live.game.value.question : null,
  );

  /** Where the pawns are drawn. */
  readonly positions = computed(() => {
    const waiting = this.#lastShown.value;
    const isWaiting = waiting?.seq === this.movesShown.value + 1;
    return this.state.value.positions.map((square, seat) =>
      isWaiting && waiting.seat === seat ? waiting.to : square,
    );
  });

  constructor(
    private readonly live: LiveGame,
    private readonly movesShown: ReadonlySignal<number>,
    private readonly state: ReadonlySignal<GameState>,
  ) {
    // After a reload, the question is there at once.
    this.#lastShown.value = this.#open.value;
    this.close = effect(() => {
      const { question, moveCount } = live.game.value;
      const isWithdrawn = !question && moveCount < (this.#lastShown.value?.seq ?? 0);
      if (isWithdrawn) this.#lastShown.value = undefined;
    });
  }

  get unshown(): Move | undefined {
    const open = this.#open.value;
    return open && !this.wasShown(open) ? open : undefined;
  }

  wasShown(roll: Roll): boolean {
    return isSame(roll, this.#lastShown.value);
  }

  markShown(approach: Move): void {
    this.#lastShown.value = approach;
  }
}
