import { asApiError } from "../api/client.ts";
import type { GameOdds, Move } from "../api/types.ts";
import { button, element, input, region, render, sleep } from "../dom.ts";
import { html, list } from "../views/markup.ts";
import { boardPicture } from "../views/pictures.ts";
import { rulesInWords } from "../views/rules.ts";
import { askForGuess, countingQuestion } from "./counting-game.ts";
import { dieFace } from "./die.ts";
import type { LiveGame } from "./live-game.ts";
import { friends, logEntry, scoreboard } from "./panels.ts";
import { Pawns } from "./pawns.ts";
import { hintFor, promptFor, throwInWords } from "./words.ts";

const THROW_MS = 450;
/** Time to read a move. It also outlasts a double tap. */
const PAUSE_MS = 700;
const SURPRISE_PAUSE_MS = 1400;
/** Further behind than this, the page skips ahead. */
const MOST_MOVES_TO_PLAY = 24;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Shows a game one move at a time, and nothing that the pawns have not yet done. */
export class Table {
  readonly #pawns: Pawns;
  #shown = 0;
  #odds?: GameOdds;
  #busy = false;
  #closed = false;
  #question = new AbortController();

  constructor(readonly live: LiveGame) {
    const { board, rules, name } = live.variant;
    const positions = live.game.players.map(() => rules.start);
    region("board").innerHTML = String(boardPicture({ board, title: `The ${name} board` }));
    const picture = element("#board svg", SVGSVGElement);
    this.#pawns = new Pawns(picture, board, positions);
    render(region("rules"), list(rulesInWords(rules, board.size)));
    render(region("verdict"), "");
    region("log").replaceChildren();
    for (const move of live.moves) this.#skip(move);
    this.#showFaces(live.moves.at(-1));
    this.#fetchOdds();
    this.refresh();
  }

  get #isCaughtUp(): boolean {
    return !this.#busy && this.#shown === this.live.game.moveCount;
  }

  get #canRoll(): boolean {
    return this.#isCaughtUp && this.live.plays(this.live.game.currentSeat);
  }

  async roll(): Promise<void> {
    if (!this.#canRoll) return;
    this.#busy = true;
    this.refresh();
    this.#say("Rolling…");
    try {
      await this.live.roll(() => this.#say("The connection is slow.", "Trying again…"));
    } finally {
      this.#busy = false;
      this.playOn();
    }
  }

  /** Plays any moves that have not been shown. */
  async playOn(): Promise<void> {
    if (this.#busy) return this.refresh();
    this.#busy = true;
    const { moves } = this.live;
    for (let move = moves[this.#shown]; move && !this.#closed; move = moves[this.#shown]) {
      if (moves.length - this.#shown > MOST_MOVES_TO_PLAY) this.#skip(move);
      else await this.#play(move);
    }
    this.#busy = false;
    this.refresh();
  }

  stopAsking(): void {
    this.#question.abort();
  }

  close(): void {
    this.#closed = true;
    this.stopAsking();
    this.live.close();
  }

  refresh(): void {
    if (this.#closed) return;
    const { live } = this;
    const { game, moves, session, variant } = live;
    const seat = this.#isCaughtUp
      ? game.currentSeat
      : (moves[this.#shown]?.seat ?? game.currentSeat);
    const chances = this.#odds?.winProbability;
    render(region("scores"), scoreboard(live, { positions: this.#pawns.positions, seat, chances }));
    render(region("friends"), friends(live));
    button("roll").ariaDisabled = String(!this.#canRoll);
    const odds = this.#canRoll && this.#odds?.moveCount === this.#shown && this.#odds;
    render(region("hint"), odds && input("hints").checked ? hintFor(odds, variant.board.size) : "");

    region("ending").hidden = !this.#isCaughtUp || game.status === "active";
    button("rematch").hidden = !session.token && !game.rematchId;
    const join = session.token ? "Join the rematch" : "Watch the rematch";
    button("rematch").textContent = game.rematchId ? join : "Rematch";
    button("check").hidden = game.dice.secret === null;
    if (this.#isCaughtUp) this.#say(moves.at(-1)?.text ?? "", promptFor(live));
  }

  async #play(move: Move): Promise<void> {
    const animated = !reducedMotion.matches && !document.hidden;
    this.refresh();
    this.#showFaces(move);
    this.#say(throwInWords(this.live, move));
    if (animated) {
      region("faces").animate({ rotate: ["-90deg", "12deg", "0deg"] }, THROW_MS * 0.6);
      await sleep(THROW_MS);
    }
    const praise = await this.#quiz(move);
    await this.#pawns.move(move, animated);
    if (this.#closed) return;
    this.#record(move);
    this.#say(move.text, praise);
    this.#fetchOdds();
    const isSurprise = move.jumps.length > 0 || move.outcome !== "moved" || praise !== "";
    await sleep(isSurprise ? SURPRISE_PAUSE_MS : PAUSE_MS);
  }

  async #quiz(move: Move): Promise<string> {
    const landing = move.path.at(-1);
    const isWanted = input("counting").checked && this.live.plays(move.seat) && !this.#closed;
    if (!isWanted || landing === undefined) return "";
    this.#say("", countingQuestion(move));
    this.#question = new AbortController();
    const praise = await askForGuess(landing, this.live.variant.board.size, this.#question.signal);
    this.#say(throwInWords(this.live, move), praise);
    return praise;
  }

  #skip(move: Move): void {
    this.#pawns.move(move, false);
    this.#record(move);
  }

  #record(move: Move): void {
    this.#shown = move.seq;
    region("log").insertAdjacentHTML("afterbegin", String(logEntry(move)));
  }

  /** Asks for the odds at the move just shown, so that they give nothing away. */
  async #fetchOdds(): Promise<void> {
    const at = this.#shown;
    const odds = await this.live.calls.oddsAt(at).catch((error) => void asApiError(error));
    if (at !== this.#shown) return;
    this.#odds = odds;
    this.refresh();
  }

  #showFaces(move: Move | undefined): void {
    const { diceCount, sides } = this.live.variant.rules;
    const dice = Array.from({ length: diceCount }, (_, die) => dieFace(move?.faces[die], sides));
    render(region("faces"), html`${dice}`);
  }

  #say(happened: string, next = ""): void {
    if (!this.#closed) render(region("status"), html`${happened} <strong>${next}</strong>`);
  }
}
