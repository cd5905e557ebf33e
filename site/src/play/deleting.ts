import { asApiError, rethrowIfRetryable } from "../api/client.ts";
import { callsFor } from "./calls.ts";
import type { LiveGame } from "./live-game.ts";
import { forgetGame, madeGames, type Session, saveGame } from "./session.ts";

/** From the server and from this browser. It may be gone already. */
export async function deleteGame(session: Session): Promise<void> {
  await callsFor(session).delete().catch(rethrowIfRetryable);
  forgetGame(session);
  madeGames.remove(session.gameId);
}

/** Nothing waits on this. Another tab may have rolled meanwhile, so it looks first. */
export function dropIfUnplayed(live: LiveGame): void {
  const session = live.session.value;
  const isUnplayed = () => !live.hasBegun && !live.hasCompany;
  if (!isUnplayed() || !madeGames.get(session.gameId)) return;
  forgetGame(session);
  live
    .catchUp()
    .then(() =>
      isUnplayed() ? deleteGame(session) : saveGame(session, live.game.value, live.variant),
    )
    .catch(asApiError);
}
