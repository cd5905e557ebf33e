import {
  COUNT_MASK,
  COUNTS,
  LADDERS_SHIFT,
  LANES,
  ROLLS_SHIFT,
  ROW_SHIFT,
  SNAKES_SHIFT,
  START_ROW,
  TURN_BITS,
} from "./layout.ts";
import { fillRandom } from "./random.ts";
import type { Runner, Totals } from "./runs.ts";

/** Runs in progress, side by side. */
interface Lanes {
  /** Laid out as a stride: the pawn's row, and the counts not yet collected. */
  pawns: Int32Array;
  progress: Int32Array;
  /** A run is given its place when it starts. Placing runs as they end would favour short ones. */
  places: Int32Array;
  home: Int32Array;
  finished: number;
}

/** Several rolls per look-up. */
export function strideRunner(strides: Int32Array): Runner {
  const words = new Int32Array(LANES);
  return (generator, runs) => {
    const totals = { rolls: 0, snakes: 0, ladders: 0 };
    const lanes: Lanes = {
      pawns: new Int32Array(LANES).fill(START_ROW << ROW_SHIFT, 0, runs.length),
      progress: new Int32Array(LANES),
      places: Int32Array.from({ length: LANES }, (_, lane) => lane),
      home: new Int32Array(LANES),
      finished: 0,
    };
    while (lanes.finished < runs.length) {
      fillRandom(generator, words);
      advance(strides, words, lanes.pawns);
      restart(lanes, collect(lanes, totals), runs);
    }
    return totals;
  };
}

/** Four strides for each pawn. Pawns go four abreast so that their look-ups overlap. */
function advance(strides: Int32Array, words: Int32Array, pawns: Int32Array): void {
  for (let lane = 0; lane < LANES; lane += 4) {
    let a = pawns[lane]!;
    let b = pawns[lane + 1]!;
    let c = pawns[lane + 2]!;
    let d = pawns[lane + 3]!;
    for (let stride = 0; stride < 4; stride++) {
      const word = words[lane | stride]!;
      a = ((a & COUNTS) + strides[((a >>> ROW_SHIFT) << 8) | (word & 255)]!) | 0;
      b = ((b & COUNTS) + strides[((b >>> ROW_SHIFT) << 8) | ((word >>> 8) & 255)]!) | 0;
      c = ((c & COUNTS) + strides[((c >>> ROW_SHIFT) << 8) | ((word >>> 16) & 255)]!) | 0;
      d = ((d & COUNTS) + strides[((d >>> ROW_SHIFT) << 8) | (word >>> 24)]!) | 0;
    }
    pawns[lane] = a;
    pawns[lane + 1] = b;
    pawns[lane + 2] = c;
    pawns[lane + 3] = d;
  }
}

/** Empties each pawn's counts, and lists in `home` the lanes whose pawn has finished. */
function collect({ pawns, progress, home }: Lanes, totals: Totals): number {
  let arrived = 0;
  let rolls = 0;
  let snakes = 0;
  let ladders = 0;
  for (let lane = 0; lane < LANES; lane++) {
    const pawn = pawns[lane]!;
    const snakesMet = (pawn >>> SNAKES_SHIFT) & COUNT_MASK;
    progress[lane] = (progress[lane]! + (pawn & COUNT_MASK)) | (snakesMet << TURN_BITS);
    rolls = (rolls + ((pawn >>> ROLLS_SHIFT) & COUNT_MASK)) | 0;
    ladders = (ladders + ((pawn >>> LADDERS_SHIFT) & COUNT_MASK)) | 0;
    snakes = (snakes + snakesMet) | 0;
    pawns[lane] = pawn & ~COUNTS;
    // The finished row is 0, so a sign bit can stand in for a branch that nothing could predict.
    home[arrived] = lane;
    arrived = (arrived + (((pawn >>> ROW_SHIFT) - 1) >>> 31)) | 0;
  }
  totals.rolls += rolls;
  totals.snakes += snakes;
  totals.ladders += ladders;
  return arrived;
}

/** Files the finished runs, and starts new ones while there are places to fill. */
function restart(lanes: Lanes, arrived: number, runs: Int32Array): void {
  const { pawns, progress, places, home } = lanes;
  let finished = lanes.finished;
  for (let index = 0; index < arrived; index++) {
    const lane = home[index]!;
    if (places[lane]! >= runs.length) continue;
    runs[places[lane]!] = progress[lane]!;
    const place = LANES + finished++;
    places[lane] = place;
    progress[lane] = 0;
    if (place < runs.length) pawns[lane] = START_ROW << ROW_SHIFT;
  }
  lanes.finished = finished;
}
