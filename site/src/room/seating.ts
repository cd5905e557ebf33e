import { effect, signal, untracked } from "@preact/signals";
import { asApiError } from "../api/client.ts";
import type { Game } from "../api/types.ts";
import { LiveGame } from "../play/live-game.ts";
import { Playback } from "../play/playback.ts";
import type { LiveRoom } from "./live-room.ts";

const RETRY_MS = 2000;

/** Takes this device's member to each table that they are dealt to, whatever its board. */
export function followDeals(room: LiveRoom) {
  const table = signal<Playback | undefined>(undefined);
  /** False while they look at the room instead. */
  const isAtTable = signal(false);
  let wanted: string | undefined;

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
      const live = await LiveGame.open(session, true);
      if (wanted !== id) return live.close();
      table.peek()?.close();
      table.value = new Playback(live);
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
    const live = table.value?.live;
    const news = live && room.games.value.get(live.game.peek().id);
    if (news) untracked(() => live.accept({ game: news }));
    if (!me?.gameId) isAtTable.value = false;
    if (!me || !game || game.id === wanted) return;
    wanted = game.id;
    void sitDown(game, me.id);
  });

  return { table, isAtTable };
}
