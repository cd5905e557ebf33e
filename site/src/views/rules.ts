import type { Rules, Variant } from "../api/types.ts";
import { eitherOf } from "./format.ts";

const OVERSHOOTS: Record<Rules["overshoot"], string> = {
  stay: "If a roll is too big to finish, stay where you are.",
  bounce: "If a roll is too big to finish, hop to the last square and back by what is left.",
  win: "You need no exact roll: passing the last square wins too.",
};

const PENALTIES: Record<Exclude<Rules["thirdBonus"], "none">, string> = {
  "undo-turn": "go back to where your turn began",
  "end-turn": "stay where you are",
  restart: "go back to the start",
};

/** A variant's rules, as sentences for a player. */
export function rulesInWords({
  rules,
  board: { size },
}: Pick<Variant, "board" | "rules">): string[] {
  const { diceCount, sides, start, entry, overshoot, bonusRoll, thirdBonus } = rules;
  const kind = sides === 6 ? "" : ` with ${sides} sides`;
  const topRoll = diceCount === 1 ? `a ${sides}` : `a double ${sides}`;
  const earner = bonusRoll === "doubles" ? "a double" : topRoll;
  return [
    start === 0 ? "Start off the board." : "Start on square 1.",
    diceCount === 1
      ? `Take turns to roll one die${kind}, and hop that many squares.`
      : `Take turns to roll two dice${kind}, and hop their total.`,
    entry.length > 0 && `To get onto the board, you must roll ${eitherOf(entry)}.`,
    "Climb a ladder if you stop at its foot. Slide down a snake if you stop on its head.",
    rules.chainJumps && "If that takes you to another ladder or snake, follow it too.",
    bonusRoll !== "none" && `After ${earner}, roll again.`,
    thirdBonus !== "none" &&
      `If you roll ${earner} three times in one turn, the third does not count: ${PENALTIES[thirdBonus]}, and your turn ends.`,
    OVERSHOOTS[overshoot],
    `The first to reach square ${size} wins.`,
  ].filter((sentence) => sentence !== false);
}
