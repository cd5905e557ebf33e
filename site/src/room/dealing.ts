import { computed, signal } from "@preact/signals";
import { MAX_PLAYERS } from "../../../api/engine/seats.ts";
import type { DealRequest, Game, Member } from "../api/types.ts";
import { sleep } from "../sleep.ts";
import type { LiveRoom } from "./live-room.ts";
import type { Terms } from "./passes.ts";

/** After a deal the button means other people, so the second half of a double tap must miss it. */
const SETTLE_MS = 1000;

/** Who the next deal seats, and the deal itself. */
export class Dealing {
  readonly isBusy = signal(false);
  /** The ids that the host has ticked for the next deal, once they have changed any. */
  readonly #ticked = signal<Set<string> | undefined>(undefined);

  readonly free = computed(
    () => this.live.room.value?.members.filter(({ id }) => !this.live.playing.value.has(id)) ?? [],
  );

  readonly newcomers = computed(() => this.free.value.filter(({ gameId }) => gameId === null));

  /** While games go on, latecomers get a table of their own, and finished tables keep their places. */
  readonly chosen = computed(() => {
    const ticked = this.#ticked.value;
    if (ticked) return this.free.value.filter(({ id }) => ticked.has(id));
    const areLate = this.live.activeGames.value.length > 0 && this.newcomers.value.length > 0;
    return areLate ? this.newcomers.value : this.free.value;
  });

  constructor(private readonly live: LiveRoom) {}

  choose(members: Member[]): void {
    this.#ticked.value = new Set(members.map(({ id }) => id));
  }

  tick(member: Member, isOn: boolean): void {
    const others = this.chosen.value.filter(({ id }) => id !== member.id);
    this.choose(isOn ? [...others, member] : others);
  }

  async deal(): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    try {
      const { host } = this.live.pass.value;
      if (host) await this.#letFamilyDeal(host.terms);
      const request = host
        ? this.#requestFor(host.terms)
        : likeBefore(this.live.followed.value?.game);
      this.live.acceptGames((await this.live.calls.deal(request)).games);
      this.#ticked.value = undefined;
      await sleep(SETTLE_MS);
    } finally {
      this.isBusy.value = false;
    }
  }

  #requestFor({ board, tableSize, turnSeconds, hasPlaces, hasRealDice }: Terms): DealRequest {
    const drawn = this.chosen.value.map(({ id }) => ({ id, lot: Math.random() }));
    return {
      variant: board.id,
      members: drawn.sort((a, b) => a.lot - b.lot).map(({ id }) => id),
      tableSize,
      dice: { mode: hasRealDice ? "manual" : "fair" },
      turnSeconds: (!hasRealDice && turnSeconds) || undefined,
      finish: hasPlaces ? "all" : "first",
    };
  }

  /** A host who plays, at the room's only table, may go to bed first. A teacher keeps the say. */
  async #letFamilyDeal({ tableSize, hasChosenDealers }: Terms): Promise<void> {
    const room = this.live.room.value;
    if (!room || hasChosenDealers) return;
    const membersMayDeal = this.live.me.value !== undefined && room.members.length <= tableSize;
    if (membersMayDeal !== room.membersMayDeal) await this.live.change({ membersMayDeal });
  }
}

/** A member does not have the host's settings, but has just played by them. */
function likeBefore(game: Game | undefined): DealRequest {
  if (!game) return {};
  const { variant, finish, turnSeconds, dice, players } = game;
  return {
    variant,
    finish,
    turnSeconds: turnSeconds ?? undefined,
    dice: { mode: dice.mode === "manual" ? "manual" : "fair" },
    tableSize: Math.min(MAX_PLAYERS, players.length + 1),
  };
}
