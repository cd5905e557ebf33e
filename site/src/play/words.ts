import type { Board, GameOdds, Move, Player } from "../api/types.ts";
import { allOf, capitalised, eitherOf, ordinal, squareName } from "../views/format.ts";
import type { LiveGame } from "./live-game.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Isolated if need be, so that it cannot turn the sentence round it. */
export function nameOf({ game }: LiveGame, seat: number | null): string {
  const name = game.value.players[seat ?? -1]?.name ?? "";
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export const hasOwnName = ({ name, color }: Player) => name !== capitalised(color);

export const throwInWords = (live: LiveGame, { seat, faces }: Move) =>
  `${nameOf(live, seat)} rolled ${faces.join(" + ")}.`;

/** The server's sentence speaks of colours. */
export function moveInWords(live: LiveGame, { text, timedOut }: Move): string {
  const colors = live.game.value.players.map(({ color }) => capitalised(color));
  const named = text.replace(new RegExp(`\\b(${colors.join("|")})\\b`, "g"), (color) =>
    nameOf(live, colors.indexOf(color)),
  );
  return timedOut ? `Time ran out. ${named}` : named;
}

export function countingQuestion(live: LiveGame, { seat, from, faces }: Move): string {
  const place = from === 0 ? "at the start" : `on ${from}`;
  return `${nameOf(live, seat)}, you are ${place} and you rolled ${faces.join(" + ")}. Which square will you land on?`;
}

/** What happens next, once every move has been shown. */
export function promptFor(live: LiveGame): string {
  const { status, currentSeat, winnerSeat, rematchId, dice } = live.game.value;
  const rematch = rematchId ? " A rematch has begun." : "";
  if (status === "abandoned") return `The game was stopped.${rematch}`;
  if (status === "finished")
    return `${nameOf(live, winnerSeat)} wins!${live.plays(winnerSeat) ? " Well done!" : placeInWords(live)}${rematch}`;
  const name = nameOf(live, currentSeat);
  const rollsAgain = live.moves.value.at(-1)?.rollAgain;
  if (!live.plays(currentSeat)) {
    const wait = rollsAgain ? `Waiting for ${name} to roll again.` : `It is ${name}'s turn.`;
    return `${wait} ${partInWords(live)}`;
  }
  if (rollsAgain) return `Roll again, ${name}!`;
  return `Your turn, ${name}. ${dice.mode === "manual" ? "What did you roll?" : "Tap the die!"}`;
}

function placeInWords({ mySeats: [seat, ...others], game }: LiveGame): string {
  const place = others.length === 0 && game.value.players[seat ?? -1]?.place;
  return place ? ` You came ${ordinal(place)}!` : "";
}

function partInWords(live: LiveGame): string {
  const mine = live.mySeats.flatMap((seat) => live.game.value.players[seat] ?? []);
  if (mine.length > 0)
    return `You are ${allOf(mine.map(({ color }) => capitalised(color)))}.${placeInWords(live)}`;
  return live.session.value.token
    ? "You no longer have a seat, but can watch."
    : "You are watching.";
}

export function leaversInWords(live: LiveGame): string {
  const others = live.leavers.value.filter((seat) => !live.session.value.seats.includes(seat));
  if (others.length === 0) return "";
  const who = `${allOf(others.map((seat) => nameOf(live, seat)))} ${others.length === 1 ? "has" : "have"} left.`;
  return live.game.value.status === "active" ? `${who} The computer plays for them.` : who;
}

export function hintFor({ next }: GameOdds, board: Board, square: number): string {
  const totalsByResult = new Map<string, Set<number>>();
  for (const throwing of next) {
    const result = resultOf(throwing, board, square);
    if (!result) continue;
    // With doubles, the same total can also be thrown without them.
    const isOnlyDouble =
      throwing.outcome === "penalty" &&
      next.some(({ total, earnsBonus }) => total === throwing.total && !earnsBonus);
    const key = isOnlyDouble ? `as a double ${result}` : result;
    totalsByResult.set(key, (totalsByResult.get(key) ?? new Set()).add(throwing.total));
  }
  const hints = [...totalsByResult].map(
    ([result, totals]) => `${eitherOf([...totals])} ${result}.`,
  );
  return `Hint: ${hints.join(" ") || "no ladder or snake is in reach."}`;
}

function resultOf(
  { outcome, jumps, to }: GameOdds["next"][number],
  { size, squares }: Board,
  square: number,
) {
  if (outcome === "penalty")
    return to === square ? "ends your turn" : `sends you back to ${squareName(to)}`;
  if (to === size) return "reaches the finish";
  const rides = jumps.map(({ type }) => `a ${type}`).join(", then ");
  const effect = outcome !== "blocked" && squares.find((special) => special.square === to)?.effect;
  const results = [
    rides && `reaches ${rides} to ${squareName(to)}`,
    effect && { "roll-again": "gives another roll", "miss-turn": "misses a turn" }[effect],
  ];
  return results.filter(Boolean).join(", and ");
}
