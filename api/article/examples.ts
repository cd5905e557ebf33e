/* Examples for an article, each worked by the engine on the board's own squares. */
import type { JumpType } from "../engine/board.ts";
import { type Course, pathOf, pawnAt, type Step, step } from "../engine/step.ts";
import { throwKinds } from "../engine/throws.ts";

export interface Example extends Step {
  from: number;
  total: number;
  path: number[];
}

/** Long enough to be worth counting, and short enough to follow. */
const NICEST = { hopsToJump: 3, squaresLeft: 3, tooBig: 5 };

/** Every roll from every plain square. */
function* rollsOn(course: Course): Generator<Example> {
  const { size, rules, jumpsFrom, effectOn } = course;
  const kinds = throwKinds(rules);
  for (let from: number = rules.start; from < size; from++) {
    // From off the board, a rule of entry would need explaining too.
    const isPlain = from > 0 ? !effectOn[from] && !jumpsFrom[from]?.[0] : rules.entry.length === 0;
    if (!isPlain) continue;
    for (const kind of kinds)
      yield { from, total: kind.total, path: [], ...step(course, pawnAt(from), kind) };
  }
}

function nicest(course: Course, flawOf: (roll: Example) => number | false): Example | undefined {
  let best: { roll: Example; flaw: number } | undefined;
  for (const roll of rollsOn(course)) {
    const flaw = flawOf(roll);
    if (flaw !== false && flaw < (best?.flaw ?? Number.POSITIVE_INFINITY)) best = { roll, flaw };
  }
  return best && { ...best.roll, path: pathOf(course, best.roll.from, best.roll) };
}

/** A plain walk onto one ladder or one snake. */
export const jumpExample = (course: Course, type: JumpType) =>
  nicest(course, ({ from, total, landing, jumps: [jump, next] }) => {
    const isSimple = jump?.type === type && !next && landing === from + total;
    return isSimple && Math.abs(total - NICEST.hopsToJump) + Number(from === 0) / 2;
  });

/** A roll that is more than the pawn needs. */
export const overshootExample = (course: Course) =>
  nicest(course, ({ from, total }) => {
    const left = course.size - from;
    return total > left && Math.abs(left - NICEST.squaresLeft) + Math.abs(total - NICEST.tooBig);
  });
