import { type RollTable, sitsOut, TURN_START } from "../roll-table.ts";
import { withKernel } from "./kernel/kernel.ts";
import { ROLL } from "./layout.ts";
import { drawsOf, type Runner } from "./runs.ts";

function entriesOf(table: RollTable): Int32Array {
  const kindCount = table.kinds.length;
  return Int32Array.from(
    table.next,
    (next, entry) =>
      (next === TURN_START ? ROLL.undoesTurn : (next * kindCount) << ROLL.nextShift) |
      (table.ladders[entry]! << ROLL.laddersShift) |
      (table.snakes[entry]! << ROLL.snakesShift) |
      (sitsOut(table, Math.floor(entry / kindCount)) ? 0 : ROLL.isThrown) |
      (table.rollsAgain[entry] ? 0 : ROLL.endsTurn),
  );
}

/** One roll per look-up, for any variant. */
export function singleRollRunner(table: RollTable): Runner {
  const entries = entriesOf(table);
  const startRow = table.course.rules.start * table.kinds.length;
  const finishRow = table.course.size * table.kinds.length;
  const { kindOfDraw, shift } = drawsOf(table);

  return (generator, runs) =>
    withKernel(entries, generator, (kernel) => {
      kernel.kindOfDraw.set(new Int32Array(kindOfDraw.buffer));
      kernel.pawns.fill(startRow);
      for (let done = 0; done < runs.length; ) {
        kernel.draw();
        const finished = kernel.play(
          kernel.throwDice(shift),
          startRow,
          finishRow,
          runs.length - done,
        );
        runs.set(kernel.finishedRuns.subarray(0, finished), done);
        done += finished;
      }
    });
}
