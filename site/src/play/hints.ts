import { type GameState, type Move, play } from "../../../api/engine/game.ts";
import type { Course } from "../../../api/engine/step.ts";
import { everyThrow, throwOf } from "../../../api/engine/throws.ts";
import { t } from "../language.ts";

/** What each roll would do, for those that would do anything special. */
export function hintFor(course: Course, state: GameState, names: string[]): string {
  const tries = everyThrow(course.rules)
    .map((faces) => ({ ...throwOf(course.rules, faces), move: play(course, state, faces).move }))
    .sort((a, b) => a.total - b.total || Number(a.earnsBonus) - Number(b.earnsBonus));
  const groups = new Map<string, { result: string; isOnlyDouble: boolean; totals: Set<number> }>();
  for (const { total, move } of tries) {
    const result = resultOf(move, names);
    if (!result) continue;
    // With doubles, the same total can also be thrown without them.
    const isOnlyDouble =
      move.outcome === "penalty" &&
      tries.some((other) => other.total === total && !other.earnsBonus);
    const key = `${isOnlyDouble} ${result}`;
    const totals = groups.get(key)?.totals ?? new Set<number>();
    groups.set(key, { result, isOnlyDouble, totals: totals.add(total) });
  }
  const hints = [...groups.values()].map(({ result, isOnlyDouble, totals }) =>
    t(isOnlyDouble ? "play.hint.double" : "play.hint.roll", {
      rolls: t.eitherOf([...totals]),
      result,
    }),
  );
  return hints.length > 0 ? t("play.hint.all", { hints: hints.join(" ") }) : t("play.hint.none");
}

function resultOf(move: Move, names: string[]): string {
  const { outcome, from, to, effect, captured, place } = move;
  if (outcome === "penalty")
    return to === from ? t("play.hint.endsTurn") : t("play.hint.sendsBack", { square: to });
  if (place) return t("play.hint.finishes");
  const others = t.allOf(captured.map((seat) => names[seat] ?? ""));
  const results = [
    ridesOf(move),
    others && t("play.hint.captures", { others, count: captured.length }),
    effect ? t(`play.hint.${effect}`) : "",
  ];
  return results
    .filter(Boolean)
    .reduce((first, second) => (first ? t("play.hint.and", { first, second }) : second), "");
}

function ridesOf({ jumps, to: square }: Move): string {
  const [jump, ...later] = jumps;
  if (!jump) return "";
  if (later.length === 0) return t("play.hint.ride", { type: jump.type, square });
  const rides = jumps
    .map(({ type }) => t("play.hint.chainItem", { type }))
    .reduce((first, second) => t("play.hint.chainThen", { first, second }));
  return t("play.hint.chain", { rides, square });
}
