import type { Move } from "./game.ts";
import type { Rules } from "./rules.ts";
import { colorName } from "./seats.ts";
import { isKeptOut } from "./step.ts";
import { throwOf } from "./throws.ts";

const ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh"];

type NameOf = (seat: number) => string;

/** What a move did, and why, in a few short sentences. */
export function narrate(rules: Rules, move: Move, nameOf: NameOf = colorName): string {
  const name = nameOf(move.seat);
  if (move.takesBack !== null) {
    const square = move.to === 0 ? "at the start" : `on ${move.to}`;
    return `${name}'s roll was taken back. ${name} is ${square}, as before.`;
  }
  const captured = move.captured.map(nameOf).join(" and ");
  const sentences = [
    rollInWords(rules, move, name),
    captured && `${name} landed on ${captured}, and sent ${captured} back to the start.`,
    effectInWords(rules, move, name),
    ...move.skipped.map(
      (seat) => `${nameOf(seat)}'s turn is skipped because of the miss-a-turn square.`,
    ),
  ];
  return sentences.filter(Boolean).join(" ");
}

function rollInWords(rules: Rules, move: Move, name: string): string {
  const clauses = [`${name} rolled ${move.faces.join(" + ")}`, ...journey(rules, move)];
  if (move.place) clauses.push(move.won ? "won" : `finished ${ORDINALS[move.place - 2]}`);
  const last = clauses.pop();
  return `${clauses.join(", ")} and ${last}${move.place ? "!" : "."}`;
}

function journey(rules: Rules, { outcome, faces, from, path, jumps, to }: Move): string[] {
  if (outcome === "penalty") {
    const cause =
      rules.bonusRoll === "doubles"
        ? "doubles"
        : faces.length === 1 && faces[0] === 6
          ? "sixes"
          : "top rolls";
    const effect = to === from ? `lost the move` : `went back to ${squareName(to)}`;
    return [`${effect} for three ${cause} in one turn`];
  }
  if (outcome === "blocked") {
    return isKeptOut(rules, from, throwOf(rules, faces).total)
      ? [`could not enter the board without rolling ${rules.entry.join(" or ")}`]
      : ["stayed put because the roll was too big"];
  }
  const walk =
    outcome === "bounced"
      ? `bounced back to ${path.at(-1)} because the roll was too big`
      : `moved to ${path.at(-1)}`;
  const rides = jumps.map(
    ({ type, to }) =>
      `${type === "ladder" ? "climbed a ladder" : "slid down a snake"} to ${squareName(to)}`,
  );
  return [walk, ...rides];
}

/** Why the player does or does not roll again. */
function effectInWords(rules: Rules, { faces, effect, rollAgain }: Move, name: string): string {
  const { earnsBonus } = throwOf(rules, faces);
  const bonus = faces.length > 1 ? "the double" : `the ${faces[0]}`;
  if (effect === "miss-turn") {
    const lost = earnsBonus ? `, and loses the extra roll for ${bonus}` : "";
    return `That is a miss-a-turn square, so ${name} will miss a turn${lost}.`;
  }
  if (effect === "roll-again") {
    const once = earnsBonus ? `, just once for the square and ${bonus}` : "";
    return `That is a roll-again square, so ${name} rolls again${once}.`;
  }
  return rollAgain ? `${name} rolls again for ${bonus}.` : "";
}

const squareName = (square: number) => (square === 0 ? "the start" : String(square));
