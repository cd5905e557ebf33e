import type { GameOdds, Move } from "../api/types.ts";
import { capitalised, eitherOf, squareName } from "../views/format.ts";
import type { LiveGame } from "./live-game.ts";

export const colorOf = ({ game }: LiveGame, seat: number | null) =>
  capitalised(game.players[seat ?? -1]?.color ?? "");

export const throwInWords = (live: LiveGame, { seat, faces }: Move) =>
  `${colorOf(live, seat)} rolled ${faces.join(" + ")}.`;

/** What happens next, once every move has been shown. */
export function promptFor(live: LiveGame): string {
  const { status, currentSeat, winnerSeat, bonusRolls, rematchId } = live.game;
  const rematch = rematchId ? " A rematch has begun." : "";
  if (status === "abandoned") return `The game was stopped.${rematch}`;
  if (status === "finished")
    return `${colorOf(live, winnerSeat)} wins!${live.plays(winnerSeat) ? " Well done!" : ""}${rematch}`;
  const color = colorOf(live, currentSeat);
  if (!live.plays(currentSeat)) {
    const wait = bonusRolls > 0 ? `Waiting for ${color} to roll again.` : `It is ${color}'s turn.`;
    return `${wait} ${partInWords(live)}`;
  }
  return bonusRolls > 0 ? `Roll again, ${color}!` : `Your turn, ${color}. Tap the die!`;
}

function partInWords(live: LiveGame): string {
  const mine = live.session.seats.filter((seat) => live.plays(seat));
  if (mine.length > 0) return `You are ${mine.map((seat) => colorOf(live, seat)).join(" and ")}.`;
  return live.session.token ? "You no longer have a seat, but can watch." : "You are watching.";
}

export function hintFor({ next }: GameOdds, size: number): string {
  const totalsByResult = new Map<string, Set<number>>();
  for (const { total, jumps, to } of next) {
    const [jump] = jumps;
    const ride = jump && `a ${jump.type} to ${squareName(jump.to)}`;
    const result = to === size ? "the finish" : ride;
    if (result) totalsByResult.set(result, (totalsByResult.get(result) ?? new Set()).add(total));
  }
  const hints = [...totalsByResult].map(
    ([result, totals]) => `${eitherOf([...totals])} reaches ${result}.`,
  );
  return `Hint: ${hints.join(" ") || "no ladder or snake is in reach."}`;
}
