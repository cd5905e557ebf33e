/* What the kernel's functions share: the map of its memory, and a few turns of phrase. */
import { LANES, MAX_ROWS, RANDOM_BATCH, ROW_LENGTH } from "../layout.ts";

/** The kernel's arrays, in order, and how many 32-bit numbers each holds. */
export const LENGTHS = {
  generator: 4,
  /** A generator for each of its bits. */
  leaps: 128 * 4,
  words: RANDOM_BATCH,
  /** Each total is kept in four parts. */
  rolls: 4,
  snakes: 4,
  ladders: 4,
  /** For each lane, its row and the counts not yet collected, laid out as a stride. */
  pawns: LANES,
  /** For each lane, its run so far, laid out as a finished run. */
  progress: LANES,
  /** A bit for each lane, set if its pawn has finished. */
  home: LANES / 32,
  /** These two hold bytes, four to a number. Two dice can fall in 256 × 256 ways. */
  kindOfDraw: (256 * 256) / 4,
  kinds: RANDOM_BATCH / 4,
  finishedRuns: RANDOM_BATCH,
  table: MAX_ROWS * ROW_LENGTH,
};

export type ArrayName = keyof typeof LENGTHS;

export function addressOf(name: ArrayName): number {
  const earlier = Object.values(LENGTHS).slice(0, Object.keys(LENGTHS).indexOf(name));
  return 4 * earlier.reduce((sum, length) => sum + length, 0);
}

export const MEMORY_BYTES = addressOf("table") + 4 * LENGTHS.table;

export function arraysIn(memory: ArrayBuffer): Record<ArrayName, Int32Array> {
  const names = Object.keys(LENGTHS) as ArrayName[];
  const arrays = names.map((name) => [
    name,
    new Int32Array(memory, addressOf(name), LENGTHS[name]),
  ]);
  return Object.fromEntries(arrays);
}

export interface Loops {
  /** Fills `words`. */
  draw(): void;
  /** Takes four strides in every lane, by the bytes of `words` from `firstWord` on. */
  advance(firstWord: number): void;
  /** Turns all of `words` into `kinds` of throw, and counts them. */
  throwDice(shift: number): number;
  /** Plays those throws, or stops when `wanted` runs have ended. Counts the `finishedRuns`. */
  play(throws: number, startRow: number, wanted: number): number;
}

export type Kernel = Loops & Record<ArrayName, Int32Array>;

/** For a load or a store whose address counts from the start of an array. */
export const within = (name: ArrayName, bytes = 0) => `offset=${addressOf(name) + bytes}`;

export const fourOf = (value: number) => `(v128.const i32x4 ${value} ${value} ${value} ${value})`;

/** `target op= value`, for a local. */
export const update = (target: string, op: string, value: string) =>
  `(local.set ${target} (${op} (local.get ${target}) ${value}))`;

export const repeat = (times: number, make: (index: number) => string) =>
  Array.from({ length: times }, (_, index) => make(index)).join("");

/** Runs `body` with `$at` at 0, `step`, and so on, at least once and until it reaches `end`. */
export const loop = (step: number, end: string, body: string) => `
  (local.set $at (i32.const 0))
  (loop $again
    ${body}
    ${update("$at", "i32.add", `(i32.const ${step})`)}
    (br_if $again (i32.lt_u (local.get $at) ${end})))`;
