import { withKernel } from "./kernel/kernel.ts";
import type { Kernel } from "./kernel/text.ts";
import { LANES, RANDOM_BATCH, ROW_SHIFT, START_ROW } from "./layout.ts";
import { fillRandom } from "./random.ts";
import type { Runner } from "./runs.ts";

/** Several rolls per look-up, for many runs side by side, each in a lane of its own. */
export function strideRunner(strides: Int32Array): Runner {
  return (generator, runs) =>
    withKernel(strides, generator, (kernel) => {
      kernel.pawns.fill(START_ROW << ROW_SHIFT, 0, runs.length);
      // A run is given its place when it starts. Placing runs as they end would favour short ones.
      const places = Int32Array.from({ length: LANES }, (_, lane) => lane);
      const beforeBatch = generator.slice();
      let used = 0;
      for (let finished = 0; finished < runs.length; ) {
        beforeBatch.set(kernel.generator);
        kernel.draw();
        for (used = 0; used < RANDOM_BATCH && finished < runs.length; used += LANES) {
          kernel.advance(used);
          finished = restart(kernel, places, runs, finished);
        }
      }
      // Whole games go on from the first word that was not used.
      kernel.generator.set(beforeBatch);
      fillRandom(kernel.generator, kernel.words.subarray(0, used));
    });
}

/** Files the finished runs, and starts new ones while there are places to fill. Gives their new count. */
function restart(
  { pawns, progress, home }: Kernel,
  places: Int32Array,
  runs: Int32Array,
  finishedBefore: number,
): number {
  let finished = finishedBefore;
  for (let word = 0; word < home.length; word++) {
    for (let bits = home[word]!; bits !== 0; bits &= bits - 1) {
      const lowestBit = 31 - Math.clz32(bits & -bits);
      const lane = 32 * word + lowestBit;
      if (places[lane]! >= runs.length) continue;
      runs[places[lane]!] = progress[lane]!;
      const place = LANES + finished++;
      places[lane] = place;
      progress[lane] = 0;
      if (place < runs.length) pawns[lane] = START_ROW << ROW_SHIFT;
    }
  }
  return finished;
}
