import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { Move as PlayedMove } from "../../../api/engine/game.ts";
import { serverNow } from "../api/client.ts";
import type { Move } from "../api/types.ts";
import { sleep } from "../sleep.ts";
import { Approaches } from "./approaches.ts";
import type { LiveGame } from "./live-game.ts";
import { options } from "./options.ts";
import { lacksVoice } from "./speech.ts";
import { MOST_SPOKEN_HOPS, NO_STAGE, PAUSE_MS, THROW_MS } from "./stage.ts";
import { createVerdicts } from "./verdict.ts";
import { moveInWords, textReachedBy, throwInWords, verdictInWords } from "./words.ts";

/** A surprise that the next move is about to replace gets time to be read out by a parent. */
const READING_MS = { perCharacter: 35, most: 4900 };
/** For those who only watch someone else's answer. */
const VERDICT_MS = { least: 2000, perCharacter: 45, most: 8000 };
/** Further behind than this, the page skips ahead. */
const MOST_MOVES_TO_PLAY = 24;
/** Or with this little left of the player's own time. */
const HURRY_MS = 8000;

/** The status line: what has happened, and what comes next. */
export interface Caption {
  happened: string;
  next: string;
}

/** Comes between a throw and its walk, and may have something to say afterwards. */
export type Interlude = (move: Move) => Promise<string>;

/** Shows a game one move at a time, and nothing that the pawns have not yet done. */
export class Playback {
  /** How many moves the pawns have made. */
  readonly shown: Signal<number>;
  readonly state = computed(() => this.live.stateAfter(this.shown.value));
  /** The move that is being shown, if any, and what is being said of it. */
  readonly showing = signal<{ move: PlayedMove; caption: Caption } | undefined>(undefined);
  /** All that there is to say of the move that has just been shown. */
  readonly told = signal<{ text: string } | undefined>(undefined);
  readonly verdicts = createVerdicts(() => this.#isClosed || this.isInHurry);
  readonly approaches: Approaches;
  stage = NO_STAGE;
  readonly #stop: () => void;
  #isClosed = false;

  constructor(
    private readonly live: LiveGame,
    shown: number,
    private readonly interlude: Interlude,
  ) {
    this.shown = signal(shown);
    this.approaches = new Approaches(live, this.shown, this.state);
    this.#stop = effect(() => {
      const isAhead = live.moves.value.length > this.shown.peek();
      const { question } = live.game.value;
      if (isAhead || question) queueMicrotask(() => this.#playOn());
    });
  }

  /** Whether so little is left of this player's own time that nothing may hold them up. */
  get isInHurry(): boolean {
    const { deadline, currentSeat } = this.live.game.value;
    if (!deadline || !this.live.plays(currentSeat)) return false;
    return Date.parse(deadline) - serverNow() < HURRY_MS;
  }

  async speak(text = ""): Promise<void> {
    if (options.readAloud.value && text && !this.#isClosed) await this.stage.speak(text);
  }

  close(): void {
    this.#isClosed = true;
    this.#stop();
    this.approaches.close();
    this.stage = NO_STAGE;
  }

  async #playOn(): Promise<void> {
    if (this.showing.value) return;
    const next = () => (this.#isClosed ? undefined : this.live.moves.value[this.shown.value]);
    for (let move = next(); move; move = next()) {
      const latest = this.live.moves.value.length;
      if (this.isInHurry) this.shown.value = latest;
      else if (latest - move.seq >= MOST_MOVES_TO_PLAY)
        this.shown.value = latest - MOST_MOVES_TO_PLAY;
      else {
        // Whatever goes wrong in showing a move, the game goes on.
        await this.#play(move).catch(console.error);
        this.shown.value = move.seq;
      }
    }
    const approach = this.#isClosed ? undefined : this.approaches.unshown;
    if (approach) await this.#walkUpTo(approach).catch(console.error);
    batch(() => {
      if (approach) this.approaches.markShown(approach);
      this.showing.value = undefined;
    });
    // It may have been answered meanwhile.
    if (approach) await this.#playOn();
  }

  async #throw(roll: PlayedMove): Promise<void> {
    const happened = throwInWords(this.live, roll);
    this.showing.value = { move: roll, caption: { happened, next: "" } };
    this.stage.sound("throw");
    await Promise.all([this.speak(happened), sleep(this.stage.animator() ? THROW_MS : 0)]);
  }

  async #walkUpTo(approach: PlayedMove): Promise<void> {
    await this.#throw(approach);
    if (!this.isInHurry) await this.#walk(approach);
    // So that the tap that rolled the die can never land on a choice.
    await sleep(PAUSE_MS);
  }

  async #showVerdict(move: Move): Promise<void> {
    const text = verdictInWords(move).join(" ").trim();
    if (!text) return;
    this.told.value = { text };
    const { least, perCharacter, most } = VERDICT_MS;
    const read = Promise.all([
      this.speak(text),
      sleep(Math.min(most, least + text.length * perCharacter)),
    ]);
    await this.verdicts.show(move, this.live.plays(move.seat) ? undefined : read);
  }

  async #play(move: Move): Promise<void> {
    const say = (happened: string, next = "") => {
      this.showing.value = { move, caption: { happened, next } };
    };
    const words = moveInWords(this.live, move);
    const isApproached = this.approaches.wasShown(move);
    let remark = "";
    if (move.takesBack === null) {
      const thrown = throwInWords(this.live, move);
      if (isApproached) say(thrown);
      else await this.#throw(move);
      await this.#showVerdict(move);
      remark = await this.interlude(move);
      say(thrown, remark);
      await this.speak(remark);
    } else say(words);

    const hasWalked = isApproached && this.live.game.value.quiz?.ask === "jumps";
    await this.#walk(hasWalked ? { ...move, from: move.to, path: [] } : move);
    const text = textReachedBy(this.live, move);
    batch(() => {
      this.shown.value = move.seq;
      say(words, remark);
      this.told.value = { text: [remark, words, text].filter(Boolean).join(" ") };
    });
    if (move.place) this.stage.sound("win");
    await Promise.all([this.speak(words), sleep(this.#pauseAfter(move, words + remark))]);
    await this.speak(text);
  }

  async #walk(move: PlayedMove): Promise<void> {
    const { path, jumps } = move;
    const isSpoken =
      options.readAloud.value && !lacksVoice.value && path.length <= MOST_SPOKEN_HOPS;
    const animate = this.stage.animator();
    if (animate) {
      return animate(move, {
        isSpoken,
        onHop: (count) => (isSpoken ? void this.speak(String(count)) : this.stage.sound("hop")),
        onJump: (type) => this.stage.sound(type),
      });
    }
    if (isSpoken) await this.speak(path.map((_, hop) => hop + 1).join(", "));
    if (path.length + jumps.length > 0) this.stage.sound(jumps.at(-1)?.type ?? "hop");
  }

  #pauseAfter(move: Move, words: string): number {
    const { jumps, captured, skipped, effect, outcome, seq } = move;
    const events = jumps.length + captured.length + skipped.length;
    const isSurprise = events > 0 || effect !== null || outcome !== "moved";
    if (!isSurprise || seq === this.live.moves.value.length) return PAUSE_MS;
    return Math.min(READING_MS.most, words.length * READING_MS.perCharacter);
  }
}
