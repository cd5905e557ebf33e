import { remembered } from "../storage.ts";
import { pageAt } from "../views/links.ts";

/** This device's part in a game. A watcher has no token and no seats. */
export interface Session {
  gameId: string;
  token?: string;
  isHost: boolean;
  seats: number[];
  /** The tokens of invited seats, so that a link can be shown again. */
  invitations: Record<number, string>;
  /** As first seen, to check the dice against. */
  commitment?: string | null;
}

const stored = remembered<Session>("snakes-and-ladders.game");

export const storedSession = () => stored.read();

export const forgetAddress = () => history.replaceState(null, "", pageAt("play/"));

export function keepSession(session: Session): void {
  if (!session.token) {
    history.replaceState(null, "", watchLink(session.gameId));
    return;
  }
  // A host who tries their own invitation in another tab must still be the host tomorrow.
  const latest = stored.read(["localStorage"]);
  const isTrial = !session.isHost && latest?.isHost && latest.gameId === session.gameId;
  stored.write(session, isTrial ? ["sessionStorage"] : undefined);
  // A token leaves the address bar, where it could be passed on by mistake.
  forgetAddress();
}

/** The session that the page's address asks for, if it is an invitation or a link to watch. */
export function linkedSession(): Session | undefined {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const gameId = fragment.get("game");
  if (!gameId) return undefined;
  const token = fragment.get("token");
  const guest = { gameId, isHost: false, invitations: {} };
  return token
    ? { ...guest, token, seats: [Number(fragment.get("seat"))] }
    : { ...guest, seats: [] };
}

// A fragment is never sent to a server, so no log can hold the token.
const linkWith = (fragment: Record<string, string>) =>
  `${location.origin}${pageAt("play/")}#${new URLSearchParams(fragment)}`;

export const watchLink = (game: string) => linkWith({ game });

export const inviteLink = (game: string, seat: number, token: string) =>
  linkWith({ game, seat: String(seat), token });
