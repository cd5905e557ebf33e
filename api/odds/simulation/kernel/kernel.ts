/*
 * The simulator's hot loops, in WebAssembly's text format. They run over twice as fast as they do
 * in JavaScript, which has no vector instructions and checks every index.
 */
import watr, { compile } from "watr";
import { leapsOf, type RandomState } from "../random.ts";
import type { Totals } from "../runs.ts";
import { ADVANCE } from "./advance.ts";
import { DRAW, QUARTER } from "./draw.ts";
import { plainKernel } from "./plain.ts";
import { SINGLE_ROLLS } from "./roll.ts";
import { arraysIn, type Kernel, type Loops, MEMORY_BYTES } from "./text.ts";

// Node's types leave it to the browser's, which the server is not built with.
declare const WebAssembly: { validate(bytes: Uint8Array): boolean };

const PAGE_BYTES = 65_536;

/** On x86 they need SSE4.1, which some virtual machines hide. */
export const hasVectorInstructions = () =>
  WebAssembly.validate(compile("(func (result v128) (v128.const i32x4 0 0 0 0))"));

function vectorKernel(): Kernel {
  const pages = Math.ceil(MEMORY_BYTES / PAGE_BYTES);
  const source = `(memory (export "memory") ${pages}) ${DRAW} ${ADVANCE} ${SINGLE_ROLLS}`;
  const exports: Loops & { memory: { buffer: ArrayBuffer } } = watr(source);
  const kernel = { ...exports, ...arraysIn(exports.memory.buffer) };
  kernel.leaps.set(leapsOf(QUARTER));
  return kernel;
}

/** A thread plays one chunk at a time, so it needs only one. */
let shared: Kernel | undefined;

const sumOf = (parts: Int32Array) => parts.reduce((sum, part) => sum + part);

/** Lends `play` the kernel, cleared and loaded. The generator moves on by what it draws. */
export function withKernel(
  table: Int32Array,
  generator: RandomState,
  play: (kernel: Kernel) => void,
): Totals {
  shared ??= hasVectorInstructions() ? vectorKernel() : plainKernel();
  const { pawns, progress, rolls, snakes, ladders } = shared;
  for (const counts of [pawns, progress, rolls, snakes, ladders]) counts.fill(0);
  shared.table.set(table);
  shared.generator.set(generator);
  play(shared);
  generator.set(shared.generator);
  return { rolls: sumOf(rolls), snakes: sumOf(snakes), ladders: sumOf(ladders) };
}
