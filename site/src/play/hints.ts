import { type GameState, type Move, play } from "../../../api/engine/game.ts";
import type { Course } from "../../../api/engine/step.ts";
import { everyThrow, throwOf } from "../../../api/engine/throws.ts";
import { allOf, eitherOf, squareName } from "../views/format.ts";

const EFFECT_HINTS = { "roll-again": "gives another roll", "miss-turn": "misses a turn" };

/** What each roll would do, for those that would do anything special. */
export function hintFor(course: Course, state: GameState, names: string[]): string {
  const tries = everyThrow(course.rules)
    .map((faces) => ({ ...throwOf(course.rules, faces), move: play(course, state, faces).move }))
    .sort((a, b) => a.total - b.total || Number(a.earnsBonus) - Number(b.earnsBonus));
  const totalsByResult = new Map<string, Set<number>>();
  for (const { total, move } of tries) {
    const result = resultOf(move, names);
    if (!result) continue;
    // With doubles, the same total can also be thrown without them.
    const isOnlyDouble =
      move.outcome === "penalty" &&
      tries.some((other) => other.total === total && !other.earnsBonus);
    const key = isOnlyDouble ? `as a double ${result}` : result;
    totalsByResult.set(key, (totalsByResult.get(key) ?? new Set()).add(total));
  }
  const hints = [...totalsByResult].map(
    ([result, totals]) => `${eitherOf([...totals])} ${result}.`,
  );
  return `Hint: ${hints.join(" ") || "no ladder or snake is in reach."}`;
}

function resultOf(move: Move, names: string[]): string {
  const { outcome, from, to, jumps, effect, captured, place } = move;
  if (outcome === "penalty")
    return to === from ? "ends your turn" : `sends you back to ${squareName(to)}`;
  if (place) return "reaches the finish";
  const rides = jumps.map(({ type }) => `a ${type}`).join(", then ");
  const victims = allOf(captured.map((seat) => names[seat] ?? ""));
  const results = [
    rides && `reaches ${rides} to ${squareName(to)}`,
    victims && `sends ${victims} back to the start`,
    effect && EFFECT_HINTS[effect],
  ];
  return results.filter(Boolean).join(", and ");
}
