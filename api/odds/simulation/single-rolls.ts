import { type RollTable, TURN_START } from "../roll-table.ts";
import { DRAW_BITS, RANDOM_BATCH, REJECTED, TURN_BITS } from "./layout.ts";
import { fillRandom } from "./random.ts";
import { kindsOfThrows, type Runner } from "./runs.ts";

/** One roll per look-up, for any variant. */
export function singleRollRunner(table: RollTable): Runner {
  const { next, rollsAgain, snakes: snakesMet, ladders: laddersMet } = table;
  const { size, rules } = table.course;
  const kindCount = table.kinds.length;
  const throws = kindsOfThrows(table);
  // Draws past the last whole set of throws are rejected, so that no throw is favoured.
  const accepted = 2 ** DRAW_BITS - (2 ** DRAW_BITS % throws.length);
  const kindOfDraw = Int8Array.from({ length: 2 ** DRAW_BITS }, (_, draw) =>
    draw < accepted ? throws[draw % throws.length]! : REJECTED,
  );
  const words = new Int32Array(RANDOM_BATCH);

  return (generator, runs) => {
    let rolls = 0;
    let snakes = 0;
    let ladders = 0;
    let used = words.length;
    for (let run = 0; run < runs.length; run++) {
      const snakesBefore = snakes;
      let state: number = rules.start;
      let turnStart = state;
      let turns = 0;
      while (turnStart !== size) {
        if (used === words.length) {
          fillRandom(generator, words);
          used = 0;
        }
        const kind = kindOfDraw[words[used++]! >>> (32 - DRAW_BITS)]!;
        if (kind === REJECTED) continue;
        const entry = state * kindCount + kind;
        rolls++;
        snakes += snakesMet[entry]!;
        ladders += laddersMet[entry]!;
        state = next[entry] === TURN_START ? turnStart : next[entry]!;
        if (rollsAgain[entry]) continue;
        turnStart = state;
        turns++;
      }
      runs[run] = turns | (Number(snakes > snakesBefore) << TURN_BITS);
    }
    return { rolls, snakes, ladders };
  };
}
