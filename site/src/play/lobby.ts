import { effect, signal } from "@preact/signals";
import type { MessageKey } from "../../../api/languages/words.ts";
import { asApiError, getVariant, rethrowIfRetryable } from "../api/client.ts";
import { createTrouble } from "../api/trouble.ts";
import { t } from "../language.ts";
import { callsFor, createSession, type GameChoices } from "./calls.ts";
import { deleteGame, dropIfUnplayed } from "./deleting.ts";
import { GameTable } from "./game-table.ts";
import { LiveGame } from "./live-game.ts";
import { Roster } from "./roster.ts";
import {
  currentSession,
  forgetGame,
  keyOf,
  madeGames,
  makeCurrent,
  type SavedGame,
  type Session,
  savedGames,
  saveGame,
  tabSession,
} from "./session.ts";
import { OWN_STREAM } from "./source.ts";

/** A name is sent once its typing has paused for this long. */
const TYPING_MS = 400;
const RETRY_MS = 3000;

export const GAME_TROUBLE: Record<string, MessageKey> = {
  unauthorized: "play.trouble.noSeat",
  forbidden: "play.trouble.noSeat",
  "not-found": "play.trouble.notFound",
};

export const leaveOthers = () => ({ question: t("play.leave.question"), yes: t("play.leave.yes") });

export type Confirm = (words: { question: string; yes: string }) => Promise<boolean>;

/** Which game is on the table, and every way to change it. No game is lost by opening another. */
export class Lobby {
  readonly table = signal<GameTable | undefined>(undefined);
  readonly roster = new Roster();
  /** This browser's other unfinished games. */
  readonly others = signal<SavedGame[]>([]);
  readonly trouble = createTrouble(GAME_TROUBLE);
  /** Changes run one after another, so that the last one asked for is the one shown. */
  #changing = Promise.resolve();
  #stopSaving?: () => void;
  #typing?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly defaultVariant: string,
    private readonly confirm: Confirm,
  ) {}

  /** A game like the one on the table, for the people at this device. */
  get setup(): GameChoices {
    const live = this.table.value?.live;
    if (!live)
      return { variant: this.defaultVariant, players: 2, hasRealDice: false, finish: "first" };
    const { variant, players, dice, finish } = live.game.value;
    const { seats, quiz } = live.session.value;
    const isEveryoneHere = seats.length === players.length;
    const hasRealDice = dice.mode === "manual" && isEveryoneHere;
    return { variant, players: Math.max(2, players.length), hasRealDice, finish, quiz };
  }

  /** Kept at each key, since a tap on a phone's button does not end the typing. */
  typeName(place: number, name: string): void {
    this.roster.change(place, { name, isComputer: false });
    this.#sendNamesAfter(TYPING_MS);
  }

  /** Opens the game that a link names, else the one that was being played, else a new one. */
  resume(linked?: Session, variant?: string, players?: number, quizId?: string): Promise<void> {
    return this.#change(async () => {
      // Whatever this tab was playing goes on the list first, even if 1.0 began it.
      const own = tabSession();
      if (!this.table.value) await this.#carryOn(linked ? own : currentSession());
      if (linked) return this.#follow(linked, own);
      if (quizId) return this.#start({ quiz: { ...this.setup.quiz, id: quizId } });
      if (variant) await getVariant(variant);
      const current = this.table.value?.live.variant.id;
      const count = Math.max(2, players ?? this.setup.players);
      if (!current || (variant && (variant !== current || count !== this.setup.players)))
        await this.#start(variant ? { variant, players: count } : {});
    });
  }

  newGame(changes: Partial<GameChoices> = {}): Promise<void> {
    return this.#change(() => this.#start(changes));
  }

  /** For a control that does not say that it starts a game. */
  changeSetup(changes: Partial<GameChoices>): Promise<void> {
    return this.#change(async () => {
      const live = this.table.value?.live;
      const isUnderWay = live?.game.value.status === "active" && live.hasBegun;
      const words = { question: t("play.startOver"), yes: t("play.newGame") };
      if (!isUnderWay || live.isAwaited || (await this.confirm(words))) await this.#start(changes);
    });
  }

  switchTo(session: Session): Promise<void> {
    return this.#change(async () => {
      if (await this.mayGo()) await this.#returnTo(session);
    });
  }

  /** Ends or leaves one of the other games. */
  discard(session: Session): Promise<void> {
    return this.#change(async () => {
      if (
        !(await this.confirm({
          question: t("play.giveUp.other"),
          yes: t("play.giveUp.yes"),
        }))
      )
        return;
      await LiveGame.open(session, OWN_STREAM)
        .then((live) => live.leave().finally(() => live.close()))
        .catch(rethrowIfRetryable);
      forgetGame(session);
    });
  }

  leave(): Promise<void> {
    return this.#change(async () => {
      const live = this.table.value?.live;
      const alone = { question: t("play.giveUp.current"), yes: t("play.giveUp.yes") };
      if (!live || !(await this.confirm(live.isAwaited ? leaveOthers() : alone))) return;
      await live.leave();
      await this.#start({});
    });
  }

  /** Their names go from this browser too, or the next game would store them again. */
  delete(sessions: Session[]): Promise<void> {
    return this.#change(async () => {
      const question = t("play.delete.question", { count: sessions.length });
      if (!(await this.confirm({ question, yes: t("play.delete.yes") }))) return;
      for (const session of sessions) await deleteGame(session);
      this.roster.clearNames();
      this.#stopSaving?.();
      await this.#sitDown(await createSession(this.setup, this.roster.entrants.value));
    });
  }

  rematch(): Promise<void> {
    const live = this.table.value?.live;
    return this.#change(async () => {
      if (!live) return;
      if (!live.hasCompany && this.roster.differsFrom(live)) return this.#start({});
      await this.roster.sendNames(live);
      const gameId = live.game.value.rematchId ?? (await live.calls.rematch()).game.id;
      this.roster.keepFor(await this.#sitDown({ ...live.session.value, gameId }));
    });
  }

  /** Asks before leaving other people, and then does not leave them waiting. */
  async mayGo(): Promise<boolean> {
    const live = this.table.value?.live;
    if (!live?.isAwaited) return true;
    if (!(await this.confirm(leaveOthers()))) return false;
    await live.leave().catch(rethrowIfRetryable);
    return true;
  }

  /** A game that the server no longer has simply gives way to a new one. */
  async #carryOn(session: Session | undefined): Promise<void> {
    if (session) await this.#returnTo(session).catch(rethrowIfRetryable);
  }

  async #follow(linked: Session, own: Session | undefined): Promise<void> {
    if (
      own?.gameId === linked.gameId &&
      own.isHost &&
      this.table.value?.live.session.value.isHost
    ) {
      this.trouble.message.value = t("play.trouble.ownLink");
      return;
    }
    const [seat] = linked.seats;
    if (seat !== undefined) await callsFor(linked).changePlayer(seat, {});
    const isSameGame = this.table.value?.live.game.value.id === linked.gameId;
    if (isSameGame || (await this.mayGo())) await this.#returnTo(linked);
  }

  async #start(changes: Partial<GameChoices>): Promise<void> {
    const setup = { ...this.setup, ...changes };
    if (!(await this.mayGo())) return;
    const variant = await getVariant(setup.variant);
    const before = this.table.value?.live.variant;
    if (variant.id !== before?.id || setup.players !== this.setup.players)
      await this.roster.fitHeadStarts(before ?? variant, variant, setup.players);
    this.roster.keepFor(
      await this.#sitDown(await createSession(setup, this.roster.entrants.value)),
    );
  }

  /** Keeps trying through an outage. */
  #sendNamesAfter(milliseconds: number): void {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(async () => {
      await this.#change(
        async () => this.table.value && this.roster.sendNames(this.table.value.live),
      );
      if (this.trouble.mayRetry.value) this.#sendNamesAfter(RETRY_MS);
    }, milliseconds);
  }

  async #returnTo(session: Session): Promise<void> {
    const live = await this.#sitDown(session);
    this.roster.adopt(live);
    await this.roster.sendNames(live);
  }

  async #sitDown(session: Session): Promise<LiveGame> {
    const live = await LiveGame.open(session, OWN_STREAM).catch((error) => {
      if (!asApiError(error).isRetryable) forgetGame(session);
      throw error;
    });
    const earlier = this.table.value;
    this.#stopSaving?.();
    earlier?.close();
    if (earlier && earlier.live.game.value.id !== session.gameId) dropIfUnplayed(earlier.live);
    this.table.value = new GameTable(live);
    if (session.isHost) madeGames.put(session.gameId, session);
    this.#stopSaving = effect(() => {
      const now = live.session.value;
      const game = live.game.value;
      if (!now.token) return;
      makeCurrent(now);
      if (game.status === "active" && live.mySeats.length > 0) saveGame(now, game, live.variant);
      else forgetGame(session);
    });
    return live;
  }

  #change(action: () => Promise<unknown>): Promise<void> {
    this.#changing = this.#changing.then(async () => {
      await this.trouble.attempt(action);
      const shown = this.table.value?.live.session.value;
      this.others.value = savedGames().filter(
        ({ session }) => !shown || keyOf(session) !== keyOf(shown),
      );
    });
    return this.#changing;
  }
}
