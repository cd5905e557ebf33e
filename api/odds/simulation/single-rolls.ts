import { type RollTable, sitsOut, TURN_START } from "../roll-table.ts";
import { withKernel } from "./kernel/kernel.ts";
import { LENGTHS } from "./kernel/text.ts";
import { BYTE_OF, ENTRY_BYTES, FINISH, UNDO_TURN } from "./layout.ts";
import type { Draws, Runner } from "./runs.ts";

function rowOf({ course, kinds }: RollTable, state: number): number {
  if (state === course.size) return FINISH;
  return state === TURN_START ? UNDO_TURN : state * kinds.length * ENTRY_BYTES;
}

function entriesOf(table: RollTable): Int32Array {
  const entries = new Int32Array(2 * table.next.length);
  for (const [entry, next] of table.next.entries()) {
    // A turn that is sat out takes a draw, but is no roll.
    const isThrown = !sitsOut(table, Math.floor(entry / table.kinds.length));
    entries[2 * entry] = rowOf(table, next);
    entries[2 * entry + 1] =
      (Number(!table.rollsAgain[entry]) << (8 * BYTE_OF.turns)) |
      (Number(isThrown) << (8 * BYTE_OF.rolls)) |
      (table.snakes[entry]! << (8 * BYTE_OF.snakes)) |
      (table.ladders[entry]! << (8 * BYTE_OF.ladders));
  }
  return entries;
}

const MOST_KINDS = 128;

/** One roll per look-up. Undefined if a quiz's answers make the variant too large for the kernel. */
export function singleRollRunner(table: RollTable, draws: Draws): Runner | undefined {
  const fits =
    table.kinds.length <= MOST_KINDS &&
    draws.kindOfDraw.length <= 4 * LENGTHS.kindOfDraw &&
    2 * table.next.length <= LENGTHS.table;
  if (!fits) return undefined;
  const entries = entriesOf(table);
  const startRow = rowOf(table, table.course.rules.start);
  const { shift } = draws;
  const kindOfDraw = Int8Array.from(draws.kindOfDraw);

  return (generator, runs) =>
    withKernel(entries, generator, (kernel) => {
      kernel.kindOfDraw.set(new Int32Array(kindOfDraw.buffer));
      kernel.pawns.fill(startRow);
      for (let done = 0; done < runs.length; ) {
        kernel.draw();
        const finished = kernel.play(kernel.throwDice(shift), startRow, runs.length - done);
        runs.set(kernel.finishedRuns.subarray(0, finished), done);
        done += finished;
      }
    });
}
