import { pawnAt, step } from "../../engine/step.ts";
import { type Fault, fault } from "../../faults.ts";
import { refusal } from "../../problems.ts";
import { MAX_MEAN_ROLLS } from "./budget.ts";
import type { Chain } from "./chain.ts";
import { ascending } from "./square-lists.ts";

export function refuseDeadEnds(chain: Chain): void {
  const stuck = squaresOf(chain, stuckStates(chain));
  const furthest = stuck.at(-1);
  if (furthest === undefined) return;
  const tooNear = tooNearFault(chain, stuck);
  const heads = snakesAhead(chain, furthest);
  const faults = tooNear ? [tooNear] : [];
  if (!tooNear && heads.length > 0) faults.push(fault("snakes-bar-way", {}, { squares: heads }));
  const squares = stuck.filter((square) => !tooNear?.squares?.includes(square));
  if (squares.length > 0) faults.push(fault("cannot-finish", {}, { squares }));
  throw refusal("unplayable-variant", faults);
}

export function refuseEndlessRuns(chain: Chain, meanRolls: Float64Array): void {
  const isSlow = (state: number) => !(meanRolls[state]! <= MAX_MEAN_ROLLS * (1 + 1e-9));
  const squares = squaresOf(chain, [...chain.turns.keys()].filter(isSlow));
  if (squares.length === 0) return;
  // A penalty can be the only way off such a square, which makes it slow rather than a dead end.
  const tooNear = tooNearFault(chain, squares);
  const slow = fault(tooNear ? "too-slow.near-finish" : "too-slow", {}, { squares });
  throw refusal("unplayable-variant", tooNear ? [tooNear, slow] : [slow]);
}

/** Of these squares, those so near the finish that every roll is too big. */
function tooNearFault({ course, table }: Chain, candidates: number[]): Fault | undefined {
  const squares = candidates.filter((square) =>
    table.kinds.every((kind) => step(course, pawnAt(square), kind).outcome === "blocked"),
  );
  if (squares.length === 0) return undefined;
  return fault(
    "no-exact-roll",
    { least: table.kinds[0]!.total },
    { squares, pointer: "#/rules/overshoot" },
  );
}

const squaresOf = ({ table }: Chain, states: number[]) =>
  ascending(new Set(states.map((state) => table.squareByState[state]!)));

function stuckStates({ turns }: Chain): number[] {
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
