import { effect, signal } from "@preact/signals";
import { asApiError } from "../api/client.ts";
import type { Game } from "../api/types.ts";
import { GameTable } from "../play/game-table.ts";
import { LiveGame } from "../play/live-game.ts";
import { OWN_STREAM, type Source } from "../play/source.ts";
import type { LiveRoom } from "./live-room.ts";

const RETRY_MS = 2000;

/** Takes this device's member to each table that they are dealt to, whatever its board. */
export function followDeals(room: LiveRoom) {
  const table = signal<GameTable | undefined>(undefined);
  /** False while they look at the room instead. */
  const isAtTable = signal(false);
  let wanted: string | undefined;
  const source: Source = {
    follow: (live) =>
      room.games.subscribe((games) => live.accept({ game: games.get(live.game.peek().id) })),
    oddsAt: OWN_STREAM.oddsAt,
  };

  async function sitDown(game: Game, memberId: string): Promise<void> {
    const { id, players } = game;
    const { host, member } = room.pass.peek();
    const seats = players.filter((player) => player.memberId === memberId).map(({ seat }) => seat);
    const session = {
      gameId: id,
      token: (host ?? member)?.token,
      isHost: host !== undefined,
      seats,
      invitations: {},
    };
    try {
      const live = await LiveGame.open(session, source);
      if (wanted !== id) return live.close();
      table.peek()?.close();
      table.value = new GameTable(live);
      isAtTable.value = live.game.value.status === "active" && live.mySeats.length > 0;
    } catch (error) {
      const { isRetryable, retryAfterMs } = asApiError(error);
      const again = () => wanted === id && sitDown(game, memberId);
      if (isRetryable) setTimeout(again, Math.max(RETRY_MS, retryAfterMs));
    }
  }

  effect(() => {
    const me = room.me.value;
    const game = room.games.value.get(me?.gameId ?? "");
    if (!me?.gameId) isAtTable.value = false;
    if (!me || !game || game.id === wanted) return;
    wanted = game.id;
    void sitDown(game, me.id);
  });

  return { table, isAtTable };
}
