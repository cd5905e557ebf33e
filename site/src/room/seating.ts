import { computed, effect, signal, untracked } from "@preact/signals";
import { keepAsking } from "../api/keep-asking.ts";
import type { Game } from "../api/types.ts";
import { GameTable } from "../play/game-table.ts";
import { LiveGame } from "../play/live-game.ts";
import type { Source } from "../play/source.ts";
import { rememberedInTab } from "../storage.ts";
import type { LiveRoom } from "./live-room.ts";
import { tokenOf } from "./passes.ts";

/** The game that this tab has turned away from, to look at the room. */
const storedAway = rememberedInTab<string>("snakes-and-ladders.away");
/** The game that this tab is watching, and its own latest game when it began to. */
const storedWatching = rememberedInTab<{ roomId: string; gameId?: string; from: string | null }>(
  "snakes-and-ladders.watching",
);

/** The room's stream brings a game's moves and odds, so that its page need ask for neither. */
function sourceIn(room: LiveRoom): Source {
  return {
    follow: (live) =>
      room.followed.subscribe(
        (update) => update?.game.id === live.game.peek().id && live.accept(update),
      ),
    oddsAt: (live, seq) =>
      new Promise((resolve) => {
        const stop = room.odds.subscribe((all) => {
          const known = all.filter(({ gameId }) => gameId === live.game.peek().id);
          if (!known.some(({ moveCount }) => moveCount >= seq)) return;
          resolve(known.find(({ moveCount }) => moveCount === seq));
          queueMicrotask(() => stop());
        });
      }),
    isPaused: () => room.room.value?.paused ?? false,
  };
}

/** Takes this device to each table that its member is dealt to, or that it asks to watch. */
export function followDeals(room: LiveRoom) {
  const source = sourceIn(room);
  const table = signal<GameTable | undefined>(undefined);
  const away = signal(storedAway.read());
  const myGameId = computed(() => room.me.value?.gameId);
  let opening: string | undefined;

  async function sitDown(game: Game): Promise<void> {
    const pass = room.pass.peek();
    const seats = game.players
      .filter(({ memberId }) => memberId === pass.member?.id)
      .map(({ seat }) => seat);
    const isHost = pass.host !== undefined;
    const token = isHost || seats.length > 0 ? tokenOf(pass) : undefined;
    const session = { gameId: game.id, token, isHost, seats, invitations: {} };
    const isWanted = () => opening === game.id;
    async function open(): Promise<void> {
      const live = await LiveGame.open(session, source, game);
      if (!isWanted()) return live.close();
      table.peek()?.close();
      table.value = new GameTable(live);
    }
    await keepAsking(isWanted, open);
  }

  effect(() => {
    const game = room.followed.value?.game;
    if (!game || game.id === opening) return;
    opening = game.id;
    untracked(() => sitDown(game));
  });
  // A new deal ends any watching.
  myGameId.subscribe((gameId = null) => {
    const watching = storedWatching.read();
    const isCurrent = watching?.roomId === room.pass.peek().roomId && watching.from === gameId;
    room.watched.value = isCurrent ? watching.gameId : undefined;
  });

  function watch(gameId?: string): void {
    room.watched.value = gameId;
    const { roomId } = room.pass.value;
    storedWatching.write({ roomId, gameId, from: myGameId.value ?? null });
  }

  function turnAwayFrom(gameId: string): void {
    away.value = gameId;
    storedAway.write(gameId);
  }

  return {
    table,
    isAtTable: computed(() => {
      const shown = table.value?.live.game.value.id;
      if (!shown) return false;
      return room.watched.value
        ? shown === room.watched.value
        : shown === myGameId.value && shown !== away.value;
    }),
    showRoom(): void {
      watch();
      turnAwayFrom(myGameId.value ?? "");
    },
    showTable(gameId: string): void {
      if (gameId === myGameId.value) turnAwayFrom("");
      else watch(gameId);
    },
  };
}

export type Seating = ReturnType<typeof followDeals>;
