import { narrate } from "../../../api/engine/narration.ts";
import { colorName, colorOf } from "../../../api/engine/seats.ts";
import type { Move, Player } from "../api/types.ts";
import { allOf, capitalised, ordinal, squareName } from "../views/format.ts";
import type { LiveGame } from "./live-game.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Isolated if need be, so that it cannot turn the sentence round it. */
export const isolated = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** By seat. A name that two players share gets its pawn's colour, unless it is that colour. */
export function namesToShow(names: string[]): string[] {
  const plain = names.map((name) => name.normalize("NFKC").trim().toLowerCase());
  return names.map((name, seat) => {
    const isShared = plain.filter((other) => other === plain[seat]).length > 1;
    const needsColor = isShared && name !== colorName(seat);
    return needsColor ? `${isolated(name)} (${colorOf(seat)} pawn)` : isolated(name);
  });
}

export const namesIn = ({ game }: LiveGame) =>
  namesToShow(game.value.players.map(({ name }) => name));

export const nameOf = (live: LiveGame, seat: number | null) => namesIn(live)[seat ?? -1] ?? "";

export const hasOwnName = ({ name, seat }: Player) => name !== colorName(seat);

/** Whether the computer made this move, for someone who had left. */
function isByStandIn({ game }: LiveGame, { seat, seq }: Move): boolean {
  return seq > (game.value.players[seat]?.leftAfter ?? seq);
}

const moverOf = (live: LiveGame, move: Move, name: string) =>
  isByStandIn(live, move) ? `The computer (for ${name})` : name;

export const throwInWords = (live: LiveGame, move: Move) =>
  `${moverOf(live, move, nameOf(live, move.seat))} rolled ${move.faces.join(" + ")}.`;

export function moveInWords(live: LiveGame, move: Move, names = namesIn(live)): string {
  const words = narrate(live.variant.rules, move, (seat) =>
    seat === move.seat ? moverOf(live, move, names[seat] ?? "") : (names[seat] ?? ""),
  );
  return move.timedOut ? `Time ran out. ${words}` : words;
}

export const textOn = ({ variant }: LiveGame, square: number) =>
  variant.board.squares.find((special) => special.square === square)?.text;

export const textReachedBy = (live: LiveGame, { path, to }: Move) =>
  path.length > 0 ? textOn(live, to) : undefined;

/** The square where the hops end is right, and so is the one where its snake or ladder does. */
export function guessInWords({ path, jumps, to }: Move, guess: number): string {
  const landing = path.at(-1);
  if (guess === landing) return `Yes, ${landing}! Well counted.`;
  const ride = jumps.at(-1);
  if (!ride || guess !== to) return `Not ${guess}. Let's count the hops.`;
  return `Yes! You hop to ${landing}, and the ${ride.type} takes you to ${squareName(to)}.`;
}

export function countingQuestion(live: LiveGame, { seat, from, faces }: Move): string {
  const place = from === 0 ? "at the start" : `on ${from}`;
  return `${nameOf(live, seat)}, you are ${place} and you rolled ${faces.join(" + ")}. Which square will you land on?`;
}

/** What happens next, once every move has been shown. */
export function promptFor(live: LiveGame, isMyRoll: boolean): string {
  const { status, currentSeat, rematchId, dice } = live.game.value;
  if (status !== "active") {
    const stopped = status === "abandoned" && "The game was stopped.";
    const parts = [stopped, resultInWords(live), rematchId && "A rematch has begun."];
    return parts.filter(Boolean).join(" ");
  }
  const name = nameOf(live, currentSeat);
  const rollsAgain = live.standingRolls.value.at(-1)?.rollAgain;
  if (!isMyRoll) {
    const wait = rollsAgain ? `Waiting for ${name} to roll again.` : `It is ${name}'s turn.`;
    return `${wait} ${partInWords(live)}`;
  }
  if (rollsAgain) return `Roll again, ${name}!`;
  return `Your turn, ${name}. ${dice.mode === "manual" ? "What did you roll?" : "Tap the die!"}`;
}

function resultInWords(live: LiveGame): string {
  const win = live.standingRolls.value.find(({ won }) => won);
  if (!win) return "";
  const name = nameOf(live, win.seat);
  const winner = isByStandIn(live, win)
    ? `The computer wins, with ${name}'s pawn.`
    : `${name} wins!`;
  return winner + (live.plays(win.seat) ? " Well done!" : placeInWords(live));
}

function placeInWords({ mySeats: [seat, ...others], game }: LiveGame): string {
  const place = others.length === 0 && game.value.players[seat ?? -1]?.place;
  return place ? ` You came ${ordinal(place)}!` : "";
}

function partInWords(live: LiveGame): string {
  const mine = live.mySeats.flatMap((seat) => live.game.value.players[seat] ?? []);
  if (mine.length > 0)
    return `You are ${allOf(mine.map(({ color }) => capitalised(color)))}.${placeInWords(live)}`;
  const { token, isHost, seats } = live.session.value;
  return token && !(isHost && seats.length === 0)
    ? "You no longer have a seat, but can watch."
    : "You are watching.";
}

export function leaversInWords(live: LiveGame): string {
  const others = live.leavers.value.filter((seat) => !live.session.value.seats.includes(seat));
  if (others.length === 0) return "";
  const who = `${allOf(others.map((seat) => nameOf(live, seat)))} ${others.length === 1 ? "has" : "have"} left.`;
  return live.game.value.status === "active" ? `${who} The computer plays for them.` : who;
}
