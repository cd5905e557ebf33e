import { pawnAt, step } from "../../engine/step.ts";
import { type Fault, refusal } from "../../problems.ts";
import type { Chain } from "./chain.ts";

export const MAX_MEAN_ROLLS = 2000;

const ascending = (squares: Iterable<number>) => [...squares].sort((a, b) => a - b);

export function refuseDeadEnds(chain: Chain): void {
  const stuck = stuckSquares(chain);
  const furthest = stuck.at(-1);
  if (furthest === undefined) return;
  const { size, rules } = chain.course;
  const oneShort = rules.diceCount === 2 && rules.overshoot === "stay" && furthest === size - 1;
  const remedy = oneShort
    ? 'Two dice cannot roll a 1: set overshoot to "bounce" or "win".'
    : "Move a jump or change the rules, so that there is a way through.";
  const faults: Fault[] = [
    { detail: `A pawn can never finish from ${list(stuck)}. ${remedy}`, squares: stuck },
  ];
  const heads = snakesAhead(chain, furthest);
  if (heads.length > 0)
    faults.push({ detail: `Snakes bar the way on ${list(heads)}.`, squares: heads });
  throw refusal("unplayable-variant", faults);
}

export function refuseEndlessRuns({ turns }: Chain, meanRolls: Float64Array): void {
  const slow = ascending(turns.keys()).filter(
    (square) => !(meanRolls[square]! <= MAX_MEAN_ROLLS * (1 + 1e-9)),
  );
  if (slow.length === 0) return;
  const detail = `A pawn needs over 2,000 rolls on average to finish from ${list(slow)}. Remove snakes, add ladders or use a smaller board.`;
  throw refusal("unplayable-variant", [{ detail, squares: slow }]);
}

function stuckSquares({ turns }: Chain): number[] {
  const comesFrom = new Map([...turns.keys()].map((square): [number, number[]] => [square, []]));
  const canFinish = new Set<number>();
  for (const [square, { ends, finishes }] of turns) {
    if (finishes > 0) canFinish.add(square);
    for (const end of ends) comesFrom.get(end)?.push(square);
  }
  for (const square of canFinish)
    for (const earlier of comesFrom.get(square) ?? []) canFinish.add(earlier);
  return ascending(turns.keys()).filter((square) => !canFinish.has(square));
}

function snakesAhead({ course, table }: Chain, square: number): number[] {
  const jumps = table.kinds.flatMap((kind) => step(course, pawnAt(square), kind).jumps);
  return ascending(new Set(jumps.filter((jump) => jump.type === "snake").map((jump) => jump.from)));
}

/** "squares 0 to 24, 26 and 31 more" */
function list(squares: number[]): string {
  const ranges: number[][] = [];
  for (const square of squares) {
    const last = ranges.at(-1);
    if (last?.at(-1) === square - 1) last.push(square);
    else ranges.push([square]);
  }
  const shown = ranges
    .slice(0, 6)
    .map((range) => (range.length > 6 ? `${range[0]} to ${range.at(-1)}` : range.join(", ")));
  const hidden = ranges.slice(6).flat().length;
  return `square${squares.length > 1 ? "s" : ""} ${shown.join(", ")}${hidden > 0 ? ` and ${hidden} more` : ""}`;
}
