/* The kernel in JavaScript, for processors with no vector instructions. It uses the same random words in the same way. */
import {
  BYTE_OF,
  COUNT_MASK,
  ENTRY_BYTES,
  FINISH,
  FINISHED_ROW,
  LADDERS_SHIFT,
  LANES,
  REJECTED,
  ROLLS_SHIFT,
  ROW_LENGTH,
  ROW_SHIFT,
  SNAKES_SHIFT,
  TURN_BITS,
} from "../layout.ts";
import { fillRandom } from "../random.ts";
import { arraysIn, type Kernel, MEMORY_BYTES } from "./text.ts";

export function plainKernel(): Kernel {
  const arrays = arraysIn(new ArrayBuffer(MEMORY_BYTES));
  const { generator, words, table, pawns, progress, home, finishedRuns } = arrays;
  const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array) =>
    new Int8Array(buffer, byteOffset, byteLength);
  const [kindOfDraw, kinds] = [bytesOf(arrays.kindOfDraw), bytesOf(arrays.kinds)];

  /** Adds to the totals, and gives the run with its new turns and snakes. */
  function counted(run: number, turns: number, rolls: number, snakes: number, ladders: number) {
    arrays.rolls[0]! += rolls;
    arrays.snakes[0]! += snakes;
    arrays.ladders[0]! += ladders;
    return (run + turns) | (Math.min(snakes, 1) << TURN_BITS);
  }

  function advance(firstWord: number): void {
    home.fill(0);
    for (let lane = 0; lane < LANES; lane++) {
      let row = pawns[lane]! >>> ROW_SHIFT;
      for (let word = 0; word < 4; word++) {
        const byte = (words[firstWord + lane - (lane % 4) + word]! >>> (8 * (lane % 4))) & 0xff;
        const stride = table[row * ROW_LENGTH + byte]!;
        const count = (shift: number) => (stride >>> shift) & COUNT_MASK;
        progress[lane] = counted(
          progress[lane]!,
          count(0),
          count(ROLLS_SHIFT),
          count(SNAKES_SHIFT),
          count(LADDERS_SHIFT),
        );
        row = stride >>> ROW_SHIFT;
      }
      pawns[lane] = row << ROW_SHIFT;
      if (row === FINISHED_ROW) home[lane >> 5]! |= 1 << (lane % 32);
    }
  }

  function throwDice(shift: number): number {
    let throws = 0;
    for (const word of words) {
      const kind = kindOfDraw[word >>> shift]!;
      if (kind !== REJECTED) kinds[throws++] = kind;
    }
    return throws;
  }

  function play(throws: number, startRow: number, wanted: number): number {
    let [row = 0, turnStart = 0] = pawns;
    let run = progress[0]!;
    let finished = 0;
    for (let at = 0; at < throws && finished < wanted; at++) {
      const entry = (row + kinds[at]! * ENTRY_BYTES) / 4;
      const count = (name: keyof typeof BYTE_OF) =>
        (table[entry + 1]! >>> (8 * BYTE_OF[name])) & 0xff;
      run = counted(run, count("turns"), count("rolls"), count("snakes"), count("ladders"));
      row = table[entry]!;
      if (row === FINISH) {
        finishedRuns[finished++] = run;
        run = 0;
        turnStart = startRow;
      }
      if (row < 0) row = turnStart;
      else if (count("turns") > 0) turnStart = row;
    }
    pawns.set([row, turnStart]);
    progress[0] = run;
    return finished;
  }

  return { ...arrays, draw: () => fillRandom(generator, words), advance, throwDice, play };
}
