import { signal } from "@preact/signals";
import { MAX_PLAYERS } from "../../../api/engine/seats.ts";
import type { Variant } from "../api/types.ts";
import { remembered } from "../storage.ts";
import { nearestToChance, nearestToSquare, startsFor } from "./head-starts.ts";
import type { LiveGame } from "./live-game.ts";
import { givenName } from "./words.ts";

/** One place in the next game on this device. */
export interface Entrant {
  /** As typed. Empty for the seat's colour. */
  name: string;
  /** With real dice a person plays it, but it is the computer's again afterwards. */
  isComputer: boolean;
  headStart?: number;
  /** The chance of winning that the head start was chosen for, if it was a preset. */
  wantedChance?: number;
}

const stored = remembered<Entrant[]>("snakes-and-ladders.players");
const keptFor = remembered<string>("snakes-and-ladders.players-of");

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

  /** A preset keeps its chance, and a chosen square its share of the way, in a game of another kind. */
  async fitHeadStarts(from: Variant, to: Variant, players: number): Promise<void> {
    for (const [seat, { headStart, wantedChance }] of this.entrants.value.entries()) {
      if (headStart === undefined || (seat >= players && from.id === to.id)) continue;
      const starts = await startsFor(to.id, Math.max(players, seat + 1), seat);
      const { square } =
        wantedChance && starts[0]?.winProbability !== undefined
          ? nearestToChance(starts, wantedChance)
          : nearestToSquare(starts, (headStart * to.board.size) / from.board.size);
      this.change(seat, { headStart: square > to.rules.start ? square : undefined });
    }
  }

  /** Whether a game for these entrants would begin otherwise than this one did. */
  differsFrom({ game, session, variant }: LiveGame): boolean {
    const { players, dice } = game.value;
    return players.some(({ seat, start }) => {
      const { headStart = variant.rules.start, isComputer } = this.entrants.value[seat] ?? {};
      const isPerson =
        !isComputer || (dice.mode === "manual" && session.value.seats.length === players.length);
      return start !== headStart || isPerson !== session.value.seats.includes(seat);
    });
  }

  /** Until another game is opened, it is this roster that holds the latest wishes. */
  keepFor({ game }: LiveGame): void {
    keptFor.write(game.value.id);
  }

  /** Takes on the players of a game that was begun earlier. A guest brings only their name. */
  adopt(live: LiveGame): void {
    const { players, dice } = live.game.value;
    const { isHost, seats } = live.session.value;
    if (keptFor.read() === live.game.value.id) return;
    this.keepFor(live);
    this.#update((entrant) => ({ ...entrant, headStart: undefined, wantedChance: undefined }));
    for (const player of players) {
      const isHere = seats.includes(player.seat);
      const name = givenName(player);
      if (isHere) this.change(entrantOf(live, player.seat), { name });
      if (!isHost) continue;
      if (player.start !== live.variant.rules.start)
        this.change(player.seat, { headStart: player.start });
      if (dice.mode !== "manual" || name) this.change(player.seat, { isComputer: !isHere });
    }
  }

  async sendNames(live: LiveGame): Promise<void> {
    for (const seat of live.mySeats) {
      const name = this.entrants.value[entrantOf(live, seat)]?.name.trim();
      const player = live.game.value.players[seat];
      if (player && name !== givenName(player)) await live.rename(seat, name || null);
    }
  }

  #update(next: (entrant: Entrant, place: number) => Entrant): void {
    this.entrants.value = this.entrants.value.map(next);
    stored.write(this.entrants.value);
  }
}

/** A guest comes first on their own device, whatever their seat. */
export const entrantOf = (live: LiveGame, seat: number) => (live.session.value.isHost ? seat : 0);
