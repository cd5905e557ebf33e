import { LRUCache } from "lru-cache";
import { parseBoard } from "../../board-text/parse.ts";
import { boardSvg, type Picture } from "../../drawing/board-svg.ts";
import type { GameState } from "../../engine/game.ts";
import { courseOf } from "../../engine/step.ts";
import type { Setup, Variant } from "../../engine/variant.ts";
import { type Chain, chainOf } from "../../odds/exact/chain.ts";
import { liveOdds } from "../../odds/exact/live.ts";
import { solve } from "../../odds/exact/solve.ts";
import { type Chunk, type Simulator, simulatorOf } from "../../odds/simulation/simulator.ts";
import { type Fault, Problem, type ProblemCode } from "../../problems.ts";
import { renderPng } from "./png.ts";

/** Builds something once per variant. The largest take about 10 MB each, so few are kept. */
function perVariant<T extends object>(build: (variant: Variant) => T): (variant: Variant) => T {
  const cache = new LRUCache<string, T, Variant>({
    max: 4,
    memoMethod: (_id, _stale, { context }) => build(context),
  });
  return (variant) => cache.memo(variant.id, { context: variant });
}

const chainFor = perVariant<Chain>((variant) => chainOf(courseOf(variant)));
const simulatorFor = perVariant<Simulator>(simulatorOf);

const TASKS = {
  solve: (setup: Setup) => solve(setup),
  liveOdds: (input: { variant: Variant; state: GameState }) =>
    liveOdds(chainFor(input.variant), input.state),
  simulate: (input: { variant: Variant; chunk: Chunk }) => simulatorFor(input.variant)(input.chunk),
  svg: (picture: Picture): Uint8Array => new TextEncoder().encode(boardSvg(picture)),
  png: (picture: Picture) => renderPng(boardSvg(picture)),
  parse: (input: { bytes: Uint8Array; size?: number }) => parseBoard(input.bytes, input.size),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

/** A thrown problem would lose its fields on the way between threads, so it is returned. */
export type TaskResult<Name extends TaskName> =
  { value: TaskOutput<Name> } | { code: ProblemCode; detail: string; faults: Fault[] };

export default async function runTask({
  name,
  input,
}: {
  name: TaskName;
  input: never;
}): Promise<TaskResult<TaskName>> {
  try {
    return { value: await TASKS[name](input) };
  } catch (error) {
    if (error instanceof Problem)
      return { code: error.code, detail: error.message, faults: error.faults };
    throw error;
  }
}
