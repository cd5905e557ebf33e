import { asApiError, getVariant } from "../api/client.ts";
import { askedVariant, button, region, render, select, showVariant } from "../dom.ts";
import { createSession } from "./calls.ts";
import { LiveGame } from "./live-game.ts";
import {
  forgetAddress,
  keepSession,
  linkedSession,
  type Session,
  storedSession,
} from "./session.ts";
import { Table } from "./table.ts";
import { attempt, complain } from "./trouble.ts";

/** Which game is on the table, and every way to change it. */
export class Lobby {
  table?: Table;
  /** A stray tap must not lose a game, so it is left only once the next one has begun. */
  #setAside?: LiveGame;
  /** Changes run one after another, so that the last one asked for is the one shown. */
  #changing = Promise.resolve();

  get playerCount(): number {
    return this.table?.live.game.players.length ?? 2;
  }

  /** Opens the game in the address, else the one that was being played, else a new one. */
  resume(): void {
    const linked = linkedSession();
    const variant = askedVariant();
    this.#change(async () => {
      try {
        await (linked ? this.#sitDown(linked) : this.#carryOn(variant));
      } catch (error) {
        if (!asApiError(error).isPassing) forgetAddress();
        throw error;
      }
    });
  }

  newGame(players = this.playerCount): void {
    const [variant, people] = [select("variant").value, Number(select("people").value)];
    this.#change(() => this.#start(variant, players, people));
  }

  goBack(): void {
    this.#change(async () => {
      const unwanted = this.table?.live;
      if (!this.#setAside) return;
      await this.#sitDown(this.#setAside.session);
      this.#setAside = undefined;
      leave(unwanted);
      button("roll").focus();
    });
  }

  rematch(): void {
    const live = this.table?.live;
    if (!live) return;
    this.#change(async () => {
      const gameId = live.game.rematchId ?? (await live.calls.rematch()).game.id;
      await this.#sitDown({ ...live.session, gameId, commitment: undefined });
      button("roll").focus();
    });
  }

  async #carryOn(variant: string | undefined): Promise<void> {
    if (variant) await getVariant(variant);
    const session = storedSession();
    try {
      if (session) await this.#sitDown(session);
    } catch (error) {
      // A game that the server no longer has simply gives way to a new one.
      if (asApiError(error).isPassing) throw error;
    }
    const current = this.table?.live.variant.id;
    if (!current || (variant && variant !== current))
      await this.#start(variant ?? select("variant").value, this.playerCount, 1);
  }

  async #start(variant: string, players: number, people: number): Promise<void> {
    const earlier = this.table?.live;
    await this.#sitDown(await createSession(variant, players, people));
    const isUnderWay = earlier?.game.status === "active" && hasBegun(earlier);
    if (isUnderWay) this.#setAside = earlier;
    else leave(earlier);
  }

  async #sitDown(session: Session): Promise<void> {
    const live = await LiveGame.open(session);
    this.table?.close();
    keepSession(session);
    const table = new Table(live);
    this.table = table;
    live.onTrouble = complain;
    live.onChange = () => {
      if (table !== this.table) return;
      render(region("trouble"), "");
      table.playOn();
      if (!hasBegun(live)) return;
      leave(this.#setAside);
      this.#setAside = undefined;
      button("back").hidden = true;
    };
  }

  #change(action: () => Promise<void>): void {
    this.#changing = this.#changing
      .then(() => attempt(action))
      .catch(reportError)
      .then(() => this.#showSettings());
  }

  #showSettings(): void {
    if (!this.table) return;
    const { session, variant } = this.table.live;
    for (const count of region("counts").querySelectorAll("button"))
      count.ariaPressed = String(Number(count.dataset.players) === this.playerCount);
    showVariant(select("variant"), variant);
    select("people").value = String(Math.max(1, session.seats.length));
    button("back").hidden = !this.#setAside;
  }
}

const hasBegun = (live: LiveGame) => live.game.moveCount > 0 || live.hasCompany;

/** Nothing waits on this, and nothing is lost if it fails. */
const leave = (live: LiveGame | undefined) => void live?.leave().catch(asApiError);
