import { type RollTable, sitsOut, TURN_START } from "../roll-table.ts";
import { RANDOM_BATCH, REJECTED, TURN_BITS } from "./layout.ts";
import { fillRandom } from "./random.ts";
import type { Draws, Runner } from "./runs.ts";

/** The slowest, and for any variant: it plays straight from the roll table. */
export function tableRunner(table: RollTable, { kindOfDraw, shift }: Draws): Runner {
  const { course, kinds, next, rollsAgain, snakes, ladders } = table;
  const words = new Int32Array(RANDOM_BATCH);

  return (generator, runs) => {
    const totals = { rolls: 0, snakes: 0, ladders: 0 };
    let used = words.length;
    function draw(): number {
      if (used === words.length) {
        fillRandom(generator, words);
        used = 0;
      }
      const kind = kindOfDraw[words[used++]! >>> shift]!;
      return kind === REJECTED ? draw() : kind;
    }

    for (let run = 0; run < runs.length; run++) {
      const snakesBefore = totals.snakes;
      let turns = 0;
      let turnStart: number = course.rules.start;
      for (let state = turnStart; state !== course.size; ) {
        const entry = state * kinds.length + draw();
        totals.rolls += Number(!sitsOut(table, state));
        totals.snakes += snakes[entry]!;
        totals.ladders += ladders[entry]!;
        state = next[entry] === TURN_START ? turnStart : next[entry]!;
        if (rollsAgain[entry]) continue;
        turns++;
        turnStart = state;
      }
      runs[run] = turns | (Number(totals.snakes > snakesBefore) << TURN_BITS);
    }
    return totals;
  };
}
