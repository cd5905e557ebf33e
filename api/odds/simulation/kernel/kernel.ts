/*
 * The simulator's hot loops, in WebAssembly's text format. They run over twice as fast as they do
 * in JavaScript, which has no vector instructions and checks every index.
 */
import watr from "watr";
import { type Generator, leapsOf } from "../random.ts";
import type { Totals } from "../runs.ts";
import { ADVANCE } from "./advance.ts";
import { DRAW, QUARTER } from "./draw.ts";
import { SINGLE_ROLLS } from "./roll.ts";
import { type ArrayName, addressOf, LENGTHS } from "./text.ts";

interface Exports {
  memory: { buffer: ArrayBuffer };
  /** Fills `words`. */
  draw(): void;
  /** Takes four strides in every lane, by the bytes of `words` from `firstWord` on. */
  advance(firstWord: number): void;
  /** Turns all of `words` into `kinds` of throw, and counts them. */
  throwDice(shift: number): number;
  /** Plays those throws, or stops when `wanted` runs have ended. Counts the `finishedRuns`. */
  play(throws: number, startRow: number, wanted: number): number;
}

export type Kernel = Exports & Record<ArrayName, Int32Array>;

const PAGE_BYTES = 65_536;

function createKernel(): Kernel {
  const pages = Math.ceil((addressOf("table") + 4 * LENGTHS.table) / PAGE_BYTES);
  const source = `(memory (export "memory") ${pages}) ${DRAW} ${ADVANCE} ${SINGLE_ROLLS}`;
  const exports: Exports = watr(source);
  const arrays = (Object.keys(LENGTHS) as ArrayName[]).map((name) => [
    name,
    new Int32Array(exports.memory.buffer, addressOf(name), LENGTHS[name]),
  ]);
  const kernel: Kernel = { ...exports, ...Object.fromEntries(arrays) };
  kernel.leaps.set(leapsOf(QUARTER));
  return kernel;
}

/** A thread plays one chunk at a time, so it needs only one. */
let shared: Kernel | undefined;

const sumOf = (parts: Int32Array) => parts.reduce((sum, part) => sum + part);

/** Lends `play` the kernel, cleared and loaded. The generator moves on by what it draws. */
export function withKernel(
  table: Int32Array,
  generator: Generator,
  play: (kernel: Kernel) => void,
): Totals {
  shared ??= createKernel();
  const { pawns, progress, rolls, snakes, ladders } = shared;
  for (const counts of [pawns, progress, rolls, snakes, ladders]) counts.fill(0);
  shared.table.set(table);
  shared.generator.set(generator);
  play(shared);
  generator.set(shared.generator);
  return { rolls: sumOf(rolls), snakes: sumOf(snakes), ladders: sumOf(ladders) };
}
