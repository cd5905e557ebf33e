import { type RollTable, TURN_START } from "../roll-table.ts";
import { RANDOM_BATCH, REJECTED, TURN_BITS } from "./layout.ts";
import { fillRandom } from "./random.ts";
import { drawsOf, type Runner } from "./runs.ts";

/** One roll per look-up, for any variant. */
export function singleRollRunner(table: RollTable): Runner {
  const { next, rollsAgain, snakes: snakesMet, ladders: laddersMet } = table;
  const { size, rules } = table.course;
  const kindCount = table.kinds.length;
  const { kindOfDraw, shift } = drawsOf(table);
  const { turnStates } = table;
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
        const kind = kindOfDraw[words[used++]! >>> shift]!;
        if (kind === REJECTED) continue;
        const entry = state * kindCount + kind;
        // A turn that is sat out takes a draw, but is no roll.
        if (state < size || state >= turnStates) rolls++;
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
