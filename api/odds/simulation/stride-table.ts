import { type RollTable, sitsOut, TURN_START } from "../roll-table.ts";
import {
  COUNTS,
  FINISHED_ROW,
  LADDERS_SHIFT,
  MAX_ROWS,
  ROLLS_SHIFT,
  ROW_LENGTH,
  ROW_SHIFT,
  SNAKES_SHIFT,
} from "./layout.ts";
import { countOfThrows, waysOf } from "./runs.ts";

const MAX_COUNT = 7;

/** Undefined if the variant does not fit. */
export function strideTableOf(table: RollTable): Int32Array | undefined {
  if (countOfThrows(table) > ROW_LENGTH) return undefined;
  const throws = waysOf(table).flatMap((ways, kind) => Array<number>(ways).fill(kind));
  const longestChain = Math.max(1, ...table.course.jumpsFrom.map((jumps) => jumps.length));
  const longestStride = Math.floor(MAX_COUNT / longestChain);
  const rolls = longestStride > 0 && oneRollStrides(table, throws);
  if (!rolls) return undefined;

  const strides = new Int32Array(rolls.length * ROW_LENGTH);
  let filled = 0;
  const addEverySequence = (stride: number, length: number): void => {
    if (length === 0) strides[filled++] = stride;
    else
      for (const roll of rolls[stride >>> ROW_SHIFT]!)
        addEverySequence((stride & COUNTS) + roll, length - 1);
  };
  for (let row = 0; row < rolls.length; row++) {
    // Only whole sets of sequences go in, so the dice stay fair. With six faces, 216 bytes give
    // three rolls, 36 give two, and the other 4 give none.
    for (let length = longestStride; length >= 0; length--) {
      while (filled + throws.length ** length <= (row + 1) * ROW_LENGTH)
        addEverySequence(row << ROW_SHIFT, length);
    }
  }
  return strides;
}

/** Numbers the situations that can be reached, and gives each one's stride for each throw. */
function oneRollStrides(table: RollTable, throws: number[]): number[][] | undefined {
  const { size, rules } = table.course;
  const canUndo = table.next.includes(TURN_START);
  const situations = [{ state: size, turnStart: size }];
  const rowByKey = new Map<number, number>();
  const rowOf = (state: number, turnStart: number): number => {
    if (state === size) return FINISHED_ROW;
    const key = canUndo ? state * table.turnStates + turnStart : state;
    if (!rowByKey.has(key)) rowByKey.set(key, situations.push({ state, turnStart }) - 1);
    return rowByKey.get(key)!;
  };
  rowOf(rules.start, rules.start);

  const rows = [throws.map(() => FINISHED_ROW)];
  while (rows.length < situations.length) {
    const { state, turnStart } = situations[rows.length]!;
    rows.push(
      throws.map((kind) => {
        const entry = state * table.kinds.length + kind;
        const next = table.next[entry] === TURN_START ? turnStart : table.next[entry]!;
        const endsTurn = !table.rollsAgain[entry];
        return (
          (rowOf(next, endsTurn ? next : turnStart) << ROW_SHIFT) |
          (table.ladders[entry]! << LADDERS_SHIFT) |
          (table.snakes[entry]! << SNAKES_SHIFT) |
          (Number(!sitsOut(table, state)) << ROLLS_SHIFT) |
          Number(endsTurn)
        );
      }),
    );
    if (situations.length > MAX_ROWS) return undefined;
  }
  return rows;
}
