import type { Ask } from "../engine/asking.ts";
import type { Move } from "../engine/game.ts";
import type { Rules } from "../engine/rules.ts";
import { colorOf } from "../engine/seats.ts";
import { isKeptOut } from "../engine/step.ts";
import { throwOf } from "../engine/throws.ts";
import type { Words } from "./words.ts";

type NameOf = (seat: number) => string;
type ToldMove = Move & { timedOut?: boolean };

/** The seat's colour, as a name: its default name, and how moves speak of it. */
export const colorIn = (t: Words, seat: number) => t(`color.${colorOf(seat)}`);

/** What a move did, and why, in a few short sentences. */
export function narrate(
  t: Words,
  rules: Rules,
  move: ToldMove,
  nameOf: NameOf = (seat) => colorIn(t, seat),
  ask?: Ask,
): string {
  const name = nameOf(move.seat);
  if (move.takesBack !== null) return t("move.takenBack", { name, square: move.to });
  const { captured } = move;
  const sentences = [
    rollInWords(t, move, name, journey(t, rules, move, name, ask)),
    captured.length > 0 &&
      t("move.captured", { name, others: t.allOf(captured.map(nameOf)), count: captured.length }),
    effectInWords(t, rules, move, name),
    ...move.skipped.map((seat) => t("move.skipped", { name: nameOf(seat) })),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A roll can ride ten jumps, so it is told in steps. Each language says how steps are joined. */
function rollInWords(t: Words, move: Move, name: string, later: string[]): string {
  const steps = [t("move.step.rolled", { name, dice: move.faces.join(" + ") }), ...later];
  if (move.place) steps.push(t("move.step.finished", { name, place: move.won ? 1 : move.place }));
  const last = steps.pop() ?? "";
  const earlier = steps.reduce((first, second) => t("move.join.middle", { first, second }));
  return t(move.place ? "move.join.finish" : "move.join.last", { earlier, last });
}

function answerInWords(t: Words, { answer, timedOut }: ToldMove, name: string): string[] {
  if (!answer) return [];
  if (timedOut) return [t("move.step.unanswered", { name })];
  return [t(answer.right ? "move.step.right" : "move.step.wrong", { name })];
}

function journey(t: Words, rules: Rules, move: ToldMove, name: string, ask?: Ask): string[] {
  const { outcome, faces, from, path, jumps, to, answer } = move;
  const answered = answerInWords(t, move, name);
  if (outcome === "penalty") {
    const top = faces.length === 1 && faces[0] === 6 ? "sixes" : "top";
    const cause = rules.bonusRoll === "doubles" ? "doubles" : top;
    return [
      t(to === from ? "move.step.lostMove" : "move.step.sentBack", { name, cause, square: to }),
    ];
  }
  if (outcome === "blocked") {
    if (answer) return [...answered, t("move.step.stayed", { name })];
    return isKeptOut(rules, from, throwOf(rules, faces).total)
      ? [t("move.step.keptOut", { name, rolls: t.eitherOf(rules.entry) })]
      : [t("move.step.tooBig", { name })];
  }
  const square = path.at(-1) ?? from;
  const walk = t(outcome === "bounced" ? "move.step.bounced" : "move.step.moved", { name, square });
  const rides = jumps.map((jump) => t(`move.step.${jump.type}`, { name, square: jump.to }));
  if (ask === "rolls") return [...answered, walk, ...rides];
  if (!answer || rides.length > 0) return [walk, ...answered, ...rides];
  return [walk, ...answered, t(answer.right ? "move.step.escaped" : "move.step.missed", { name })];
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
