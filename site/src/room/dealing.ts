import { computed, signal } from "@preact/signals";
import type { Member, Room } from "../api/types.ts";
import { sleep } from "../sleep.ts";
import type { LiveRoom } from "./live-room.ts";

/** After a deal the button means other people, so the second half of a double tap must miss it. */
const SETTLE_MS = 1000;
/** A family or a few friends want to play together. */
export const MOST_AT_ONE_TABLE = 6;
/** What the API deals to, if it is not told. */
const USUAL_TABLE_SIZE = 4;

/** Who the next deal seats, and the deal itself. Everything else about it is the room's to say. */
export class Dealing {
  readonly isBusy = signal(false);

  readonly free = computed(
    () => this.live.room.value?.members.filter(({ id }) => !this.live.playing.value.has(id)) ?? [],
  );

  readonly #ready = computed(() => this.free.value.filter(({ sitsOut }) => !sitsOut));

  /** Those who joined while games go on, and have not yet played. */
  readonly latecomers = computed(() =>
    this.live.activeGames.value.length > 0
      ? this.#ready.value.filter(({ gameId }) => gameId === null)
      : [],
  );

  /** Latecomers get a table of their own, so that finished tables keep their places. */
  readonly chosen = computed(() =>
    this.latecomers.value.length > 0 ? this.latecomers.value : this.#ready.value,
  );

  constructor(private readonly live: LiveRoom) {}

  /** If everyone were dealt. Before anyone has joined, a full one. */
  get largestTable(): number {
    const room = this.live.room.value;
    const count = room?.members.filter(({ sitsOut }) => !sitsOut).length ?? 0;
    const size = room?.defaults.tableSize ?? USUAL_TABLE_SIZE;
    if (!room || count < 2) return size;
    return Math.ceil(count / Math.ceil(count / (unchosenTableSize(room) ?? size)));
  }

  async sitOut(members: Member[], sitsOut: boolean): Promise<void> {
    await Promise.all(members.map(({ id }) => this.live.changeMember(id, { sitsOut })));
  }

  async deal(only?: Member): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    try {
      await this.live.saved;
      const room = this.live.room.value;
      if (!room) return;
      // Only the host knows who is free. For a member, the server says.
      const players = this.live.pass.value.host && (only ? [only] : shuffled(this.chosen.value));
      const { games } = await this.live.calls.deal({
        members: players?.map(({ id }) => id),
        tableSize: unchosenTableSize(room),
      });
      this.live.acceptGames(games);
      await sleep(SETTLE_MS);
    } finally {
      this.isBusy.value = false;
    }
  }
}

function shuffled(members: Member[]): Member[] {
  const drawn = members.map((member) => ({ member, lot: Math.random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ member }) => member);
}

function unchosenTableSize({ defaults, members }: Room): number | undefined {
  const isSmall = members.filter(({ sitsOut }) => !sitsOut).length <= MOST_AT_ONE_TABLE;
  return defaults.tableSize === undefined && isSmall ? MOST_AT_ONE_TABLE : undefined;
}
