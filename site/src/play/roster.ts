import { signal } from "@preact/signals";
import { MAX_PLAYERS } from "../../../api/engine/seats.ts";
import { remembered } from "../storage.ts";
import type { LiveGame } from "./live-game.ts";
import { givenName } from "./words.ts";

/** One place in the next game on this device. */
export interface Entrant {
  /** As typed. Empty for the seat's colour. */
  name: string;
  /** With real dice a person plays it, but it is the computer's again afterwards. */
  isComputer: boolean;
  headStart?: number;
}

const stored = remembered<Entrant[]>("snakes-and-ladders.players");

/** Who plays here. It has all eight places, so that no change of game forgets anyone. */
export class Roster {
  readonly entrants = signal<Entrant[]>(
    stored.read() ??
      Array.from({ length: MAX_PLAYERS }, (_, place) => ({ name: "", isComputer: place > 0 })),
  );

  change(place: number, changes: Partial<Entrant>): void {
    this.#update((entrant, index) => (index === place ? { ...entrant, ...changes } : entrant));
  }

  clearNames(): void {
    this.#update((entrant) => ({ ...entrant, name: "" }));
  }

  /** A square means nothing on another board. */
  clearHeadStarts(): void {
    this.#update((entrant) => ({ ...entrant, headStart: undefined }));
  }

  /** Takes on the players of a game that was begun earlier. A guest brings only their name. */
  adopt(live: LiveGame): void {
    const { players, dice } = live.game.value;
    const { isHost, seats } = live.session.value;
    this.clearHeadStarts();
    for (const player of players) {
      const isHere = seats.includes(player.seat);
      const name = givenName(player);
      if (isHere) this.change(placeOf(live, player.seat), { name });
      if (!isHost) continue;
      if (player.start !== live.variant.rules.start)
        this.change(player.seat, { headStart: player.start });
      if (dice.mode !== "manual" || name) this.change(player.seat, { isComputer: !isHere });
    }
  }

  #update(next: (entrant: Entrant, place: number) => Entrant): void {
    this.entrants.value = this.entrants.value.map(next);
    stored.write(this.entrants.value);
  }
}

/** A guest comes first on their own device, whatever their seat. */
export const placeOf = (live: LiveGame, seat: number) => (live.session.value.isHost ? seat : 0);
