import type { Move } from "../engine/game.ts";
import type { Rules } from "../engine/rules.ts";
import { colorOf } from "../engine/seats.ts";
import { isKeptOut } from "../engine/step.ts";
import { throwOf } from "../engine/throws.ts";
import type { Words } from "./words.ts";

type NameOf = (seat: number) => string;

/** The seat's colour, as a name: its default name, and how moves speak of it. */
export const colorIn = (t: Words, seat: number) => t(`color.${colorOf(seat)}`);

/** What a move did, and why, in a few short sentences. */
export function narrate(
  t: Words,
  rules: Rules,
  move: Move,
  nameOf: NameOf = (seat) => colorIn(t, seat),
): string {
  const name = nameOf(move.seat);
  if (move.takesBack !== null) return t("move.takenBack", { name, square: move.to });
  const { captured } = move;
  const sentences = [
    rollInWords(t, rules, move, name),
    captured.length > 0 &&
      t("move.captured", { name, others: t.allOf(captured.map(nameOf)), count: captured.length }),
    effectInWords(t, rules, move, name),
    ...move.skipped.map((seat) => t("move.skipped", { name: nameOf(seat) })),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A roll can ride ten jumps, so it is told in steps. Each language says how steps are joined. */
function rollInWords(t: Words, rules: Rules, move: Move, name: string): string {
  const steps = [
    t("move.step.rolled", { name, dice: move.faces.join(" + ") }),
    ...journey(t, rules, move, name),
  ];
  if (move.place) steps.push(t("move.step.finished", { name, place: move.won ? 1 : move.place }));
  const last = steps.pop() ?? "";
  const earlier = steps.reduce((first, second) => t("move.join.middle", { first, second }));
  return t(move.place ? "move.join.finish" : "move.join.last", { earlier, last });
}

function journey(t: Words, rules: Rules, move: Move, name: string): string[] {
  const { outcome, faces, from, path, jumps, to } = move;
  if (outcome === "penalty") {
    const top = faces.length === 1 && faces[0] === 6 ? "sixes" : "top";
    const cause = rules.bonusRoll === "doubles" ? "doubles" : top;
    return [
      t(to === from ? "move.step.lostMove" : "move.step.sentBack", { name, cause, square: to }),
    ];
  }
  if (outcome === "blocked") {
    return isKeptOut(rules, from, throwOf(rules, faces).total)
      ? [t("move.step.keptOut", { name, rolls: t.eitherOf(rules.entry) })]
      : [t("move.step.tooBig", { name })];
  }
  const square = path.at(-1) ?? from;
  return [
    t(outcome === "bounced" ? "move.step.bounced" : "move.step.moved", { name, square }),
    ...jumps.map((jump) => t(`move.step.${jump.type}`, { name, square: jump.to })),
  ];
}

/** Why the player does or does not roll again. */
function effectInWords(
  t: Words,
  rules: Rules,
  { faces, effect, rollAgain }: Move,
  name: string,
): string {
  if (!effect && !rollAgain) return "";
  const earned = faces.length > 1 ? "double" : "face";
  const values = {
    name,
    face: faces[0] ?? 0,
    bonus: throwOf(rules, faces).earnsBonus ? earned : "none",
  };
  return t(effect ? `move.effect.${effect}` : "move.bonus", values);
}
