import type { Move } from "./game.ts";
import type { Rules } from "./rules.ts";
import { colorName } from "./seats.ts";
import { isKeptOut } from "./step.ts";
import { throwOf } from "./throws.ts";

const ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh"];

/** One sentence about a move. It names colours only, so no player's text can get into it. */
export function narrate(rules: Rules, move: Move): string {
  const clauses = [
    `${colorName(move.seat)} rolled ${move.faces.join(" + ")}`,
    ...events(rules, move),
  ];
  if (move.captured.length > 0)
    clauses.push(`sent ${move.captured.map(colorName).join(" and ")} back to the start`);
  if (move.effect === "miss-turn") clauses.push("will miss a turn");
  if (move.place) clauses.push(move.won ? "won" : `finished ${ORDINALS[move.place - 2]}`);
  if (move.rollAgain) clauses.push("rolls again");
  const last = clauses.pop();
  return `${clauses.join(", ")} and ${last}${move.place ? "!" : "."}`;
}

function events(rules: Rules, { outcome, faces, from, path, jumps, to }: Move): string[] {
  if (outcome === "penalty") {
    const cause =
      rules.bonusRoll === "doubles"
        ? "doubles"
        : faces.length === 1 && faces[0] === 6
          ? "sixes"
          : "top rolls";
    const effect = to === from ? `lost the move` : `went back to ${place(to)}`;
    return [`${effect} for three ${cause} in one turn`];
  }
  if (outcome === "blocked") {
    const keptOut = isKeptOut(rules, from, throwOf(rules, faces).total);
    return [keptOut ? "could not enter the board" : `stayed put because the roll was too big`];
  }
  const walk = outcome === "bounced" ? "bounced back" : "moved";
  return [
    `${walk} to ${path.at(-1)}`,
    ...jumps.map(
      (jump) =>
        `${jump.type === "ladder" ? "climbed a ladder" : "slid down a snake"} to ${place(jump.to)}`,
    ),
  ];
}

const place = (square: number) => (square === 0 ? "the start" : String(square));
