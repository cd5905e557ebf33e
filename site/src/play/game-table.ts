import { computed, effect, signal, untracked } from "@preact/signals";
import { isOver, play } from "../../../api/engine/game.ts";
import type { GameOdds, OpenQuestion } from "../api/types.ts";
import { t } from "../language.ts";
import type { OnRetry } from "./calls.ts";
import { createCounting, type Question } from "./counting.ts";
import type { LiveGame } from "./live-game.ts";
import { type Caption, Playback } from "./playback.ts";
import { moveInWords, namesIn, promptFor, questionInWords, throwInWords } from "./words.ts";

/** Long enough for a screen reader to have taken them. */
const ANNOUNCEMENTS_KEPT = 8;

export type Phase =
  | { kind: "asking"; question: Question }
  | { kind: "showing" | "sending"; caption: Caption }
  | { kind: "my-roll" | "their-roll" | "my-answer" | "their-answer" | "paused" | "over" };

const SPOKEN: Phase["kind"][] = ["asking", "my-roll", "my-answer", "their-answer", "over"];

/** A game as the people at this device see it and play it. */
export class GameTable {
  readonly playback: Playback;
  /** At the move just shown, so that they give nothing away. */
  readonly odds = signal<GameOdds | undefined>(undefined);
  /** For a screen reader: each move and each prompt, once. */
  readonly announcements = signal<{ id: number; words: string }[]>([]);
  readonly #counting;
  readonly #sending = signal<Caption | undefined>(undefined);
  /** The move count at which the host has chosen to enter real dice for someone else. */
  readonly #standInAt = signal<number | undefined>(undefined);
  readonly #stops: (() => void)[];

  readonly phase = computed((): Phase => {
    const { status, currentSeat, moveCount } = this.live.game.value;
    const question = this.#counting.question.value;
    if (question) return { kind: "asking", question };
    const showing = this.playback.showing.value;
    if (showing) return { kind: "showing", caption: showing.caption };
    if (this.#sending.value) return { kind: "sending", caption: this.#sending.value };
    if (this.playback.shown.value !== moveCount || this.playback.approaches.unshown)
      return { kind: "showing", caption: { happened: this.#lastMoveInWords, next: "" } };
    if (status !== "active") return { kind: "over" };
    if (this.live.source.isPaused()) return { kind: "paused" };
    const isMine = this.live.plays(currentSeat) || this.#standInAt.value === moveCount;
    if (this.question) return { kind: isMine ? "my-answer" : "their-answer" };
    return { kind: isMine ? "my-roll" : "their-roll" };
  });

  constructor(readonly live: LiveGame) {
    this.#counting = createCounting(live, () => this.playback.isInHurry);
    this.playback = new Playback(live, this.#counting.movesSettled(), this.#counting.ask);
    const prompt = computed(() => (SPOKEN.includes(this.phase.value.kind) ? this.prompt : ""));
    const isBusy = () => "caption" in this.phase.value;
    this.#stops = [
      effect(() => {
        const shown = this.playback.shown.value;
        untracked(() => this.#fetchOdds(shown));
      }),
      prompt.subscribe((words) => void this.playback.speak(words)),
      // A name that is changed or erased must not linger there.
      computed(() => namesIn(live).join()).subscribe(() => {
        this.announcements.value = [];
      }),
      this.playback.told.subscribe((words) => this.#announce(words?.text)),
      computed(() => (isBusy() ? "" : this.prompt)).subscribe((words) => this.#announce(words)),
    ];
  }

  get caption(): Caption {
    const phase = this.phase.value;
    if (phase.kind === "asking") return { happened: "", next: phase.question.words };
    if ("caption" in phase) return phase.caption;
    const isMyTurn = this.canRoll || this.canAnswer;
    const next = phase.kind === "paused" ? t("play.status.paused") : promptFor(this.live, isMyTurn);
    const roll = this.question && { ...this.question, seq: this.playback.shown.value + 1 };
    return { happened: roll ? throwInWords(this.live, roll) : this.#lastMoveInWords, next };
  }

  /** What comes next, for someone who cannot see the page. */
  get prompt(): string {
    const isAsked = this.question && (this.canAnswer || this.phase.value.kind === "their-answer");
    return isAsked ? `${this.caption.next} ${questionInWords(this.question)}` : this.caption.next;
  }

  get question(): OpenQuestion | null {
    return this.playback.approaches.question.value;
  }

  get canAnswer(): boolean {
    return this.phase.value.kind === "my-answer";
  }

  get isWaitingForOther(): boolean {
    return ["their-roll", "their-answer"].includes(this.phase.value.kind);
  }

  get canRoll(): boolean {
    return this.phase.value.kind === "my-roll";
  }

  /** A slip can be undone while it is still being shown, but nothing that has not been seen. */
  get canUndo(): boolean {
    const roll = this.live.undoableRoll;
    if (!roll || this.#sending.value) return false;
    const isAwaited = this.canRoll || this.canAnswer || this.isWaitingForOther;
    return isAwaited || this.playback.showing.value?.move === roll;
  }

  /** Whose move is being shown, or awaited. */
  get seat(): number | null {
    const upcoming = this.live.moves.value[this.playback.shown.value];
    return upcoming?.seat ?? this.live.game.value.currentSeat;
  }

  wouldEndGame(faces: number[]): boolean {
    return isOver(play(this.live.course, this.playback.state.value, faces).state);
  }

  /** `faces` is for real dice. */
  async roll(faces?: number[]): Promise<void> {
    if (!this.canRoll) return;
    this.#counting.expectRoll();
    await this.#send(t("play.status.rolling"), (onRetry) => this.live.roll(faces, onRetry));
  }

  async answer(given: string): Promise<void> {
    if (this.canAnswer)
      await this.#send(t("play.question.marking"), (onRetry) => this.live.answer(given, onRetry));
  }

  async undo(): Promise<void> {
    if (this.canUndo)
      await this.#send(t("play.status.takingBack"), (onRetry) => this.live.takeBack(onRetry));
  }

  async rollForAbsent(): Promise<void> {
    if (this.isWaitingForOther)
      await this.#send(t("play.status.rolling"), (onRetry) => this.live.rollForAbsent(onRetry));
  }

  standIn(): void {
    this.#standInAt.value = this.live.game.value.moveCount;
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.playback.close();
    this.#counting.skip();
    this.live.close();
  }

  get #lastMoveInWords(): string {
    const last = this.live.moves.value[this.playback.shown.value - 1];
    return last ? moveInWords(this.live, last) : "";
  }

  #announce(words = ""): void {
    if (!words) return;
    const earlier = this.announcements.peek();
    const id = (earlier.at(-1)?.id ?? 0) + 1;
    this.announcements.value = [...earlier.slice(-ANNOUNCEMENTS_KEPT), { id, words }];
  }

  async #send(happened: string, call: (onRetry: OnRetry) => Promise<void>): Promise<void> {
    this.#sending.value = { happened, next: "" };
    try {
      await call(() => {
        this.#sending.value = { happened: t("play.status.slow"), next: t("play.status.retrying") };
      });
    } finally {
      this.#sending.value = undefined;
    }
  }

  async #fetchOdds(seq: number): Promise<void> {
    const odds = await this.live.source.oddsAt(this.live, seq);
    if (seq === this.playback.shown.peek()) this.odds.value = odds;
  }
}
