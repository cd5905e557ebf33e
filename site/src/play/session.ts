import type { Ask } from "../../../api/engine/asking.ts";
import type { Game, Variant } from "../api/types.ts";
import { collection, remembered, rememberedInTab } from "../storage.ts";
import { upgradeSavedGame } from "../upgrade.ts";
import { pageAt } from "../views/links.ts";
import { givenName } from "./words.ts";

/** This device's part in a game. A watcher has no token and no seats. */
export interface Session {
  gameId: string;
  token?: string;
  isHost: boolean;
  seats: number[];
  /** The tokens of invited seats, so that a link can be shown again. */
  invitations: Record<number, string>;
  /** The game does not tell its quiz's id, which the next game here will need. */
  quiz?: { id: string; ask?: Ask };
}

export interface SavedGame {
  session: Session;
  board: string;
  /** Empty for a seat with no name, so that it can be shown in any language. */
  names: string[];
  moveCount: number;
}

/** The game that this tab is playing. A new tab starts from the latest. */
const current = remembered<Session>("snakes-and-ladders.game");
const currentInTab = rememberedInTab<Session>("snakes-and-ladders.game");
const unfinished = collection<SavedGame>("snakes-and-ladders.games", 200);

/** The games that were made here, finished ones too, so that they can be deleted. */
export const madeGames = collection<Session>("snakes-and-ladders.made", 200);

/** A host who tries their own invitation has two parts in one game. */
export const keyOf = ({ gameId, isHost, seats }: Session) => `${gameId} ${isHost ? "host" : seats}`;

export const currentSession = () => current.read();
export const tabSession = () => currentInTab.read();
export const savedGames = () => unfinished.all().map(upgradeSavedGame);
export const forgetGame = (session: Session) => unfinished.remove(keyOf(session));

export function makeCurrent(session: Session): void {
  // A host who tries their own invitation in another tab must still be the host tomorrow.
  const isTrial = !session.isHost && unfinished.get(keyOf({ ...session, isHost: true }));
  (isTrial ? currentInTab : current).write(session);
}

export function saveGame(session: Session, { players, moveCount }: Game, { name }: Variant): void {
  const names = players.map(givenName);
  unfinished.put(keyOf(session), { session, board: name, names, moveCount });
}

/** The session that a link's fragment asks for, if it is an invitation or a link to watch. */
export function linkedSession(hash: string): Session | undefined {
  const fragment = new URLSearchParams(hash.slice(1));
  const gameId = fragment.get("game");
  if (!gameId) return undefined;
  const guest = { gameId, isHost: false, invitations: {} };
  if ([...fragment].length === 1) return { ...guest, seats: [] };
  // An invitation that was cut short is still one, and will be told so.
  return {
    ...guest,
    token: fragment.get("token") || "lost",
    seats: [Number(fragment.get("seat")) || 0],
  };
}

export const linkedQuiz = (hash: string) =>
  new URLSearchParams(hash.slice(1)).get("quiz") || undefined;

// A fragment is never sent to a server, so no log can hold the token.
const linkWith = (fragment: Record<string, string>) =>
  `${pageAt("play/")}#${new URLSearchParams(fragment)}`;

export const quizGameLink = (quiz: string) => linkWith({ quiz });

export const watchLink = (game: string) => linkWith({ game });

export const inviteLink = (game: string, seat: number, token: string) =>
  linkWith({ game, seat: String(seat), token });
