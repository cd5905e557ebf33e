import type { Change, GameRecord, GameUpdate } from "../../db/store.ts";
import { problem } from "../problems.ts";
import type { Pay } from "./client.ts";
import { LIMITS } from "./limits.ts";
import { createWindows } from "./windows.ts";

/** An operator who lets an address ask more often lets it store more too. */
const REQUESTS_PER_MEGABYTE = 150;

/** About what each takes up in the database, with its indexes. */
const BYTES = { move: 200, game: 1000 };
/** A timer can set a computer off on a whole game, with no request behind it. That is paid for when it takes its seat. */
const UNATTENDED_COMPUTER_BYTES = 1200 * BYTES.move;

/** What an address may store in a minute. The write that crosses the line goes through, so that any one game can be played. */
export function createAllowance(
  requestsPerMinute: number,
  clock: () => number,
): (address: string) => Pay {
  const megabytes = Math.max(
    LIMITS.storedMegabytes.most,
    Math.round(requestsPerMinute / REQUESTS_PER_MEGABYTE),
  );
  const count = createWindows(clock);
  return (address) => (bytes) => {
    const { used, secondsLeft } = count(address, 0);
    if (used >= megabytes * 1e6) {
      throw problem("rate-limited.storage", { megabytes, retryAfter: secondsLeft });
    }
    count(address, bytes);
  };
}

function bytesOfMoves({ moves, receipt, answer }: GameUpdate): number {
  // Only an update's first move can hold a question's texts.
  const texts = moves[0]?.answer ? JSON.stringify([moves[0].answer, answer]).length : 0;
  return moves.length * BYTES.move + texts + (receipt?.answer.length ?? 0);
}

function unattendedBytes({ seats, turnSeconds, state }: GameRecord): number {
  const computers = seats.filter(({ type }) => type === "computer").length;
  const mayPlayAlone = turnSeconds !== null && state.finish === "all" && computers > 1;
  return mayPlayAlone ? computers * UNATTENDED_COMPUTER_BYTES : 0;
}

/** What a change of seats adds to the moves that a game may store with no request. */
export const reserveFor = (before: GameRecord, after: GameRecord) =>
  unattendedBytes(after) - unattendedBytes(before);

const bytesOfNewGame = (update: GameUpdate) =>
  BYTES.game + bytesOfMoves(update) + unattendedBytes(update.game);

export function bytesOf({ updated, created = [] }: Change): number {
  return created.reduce(
    (sum, game) => sum + bytesOfNewGame(game),
    updated ? bytesOfMoves(updated) : 0,
  );
}
