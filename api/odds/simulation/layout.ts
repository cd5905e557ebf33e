// This file imports nothing, which lets the bundler inline its constants into the hot loops.

/*
 * A stride is the few rolls that one random byte decides. The table has a row of 256 strides for
 * each situation a pawn can be in, the first square of its turn included. A stride is one word:
 *
 *   row (12 bits) | ladders (5) | snakes (5) | rolls (5) | turns (5)
 *
 * No count is over 7, so four strides can be added together without a carry between counts.
 */
export const ROLLS_SHIFT = 5;
export const SNAKES_SHIFT = 10;
export const LADDERS_SHIFT = 15;
export const ROW_SHIFT = 20;
export const COUNT_MASK = 31;
export const COUNTS = 0xfffff;

export const ROW_LENGTH = 256;
export const MAX_ROWS = 4096;

/** A finished pawn stays in this row, and nothing more is counted. */
export const FINISHED_ROW = 0;
export const START_ROW = 1;

/*
 * A variant that has too many throws or situations for strides is played from a table of single
 * rolls, with a row for each state and an entry for each kind of throw. An entry is two words:
 * where the next row begins, and then these counts, a byte each.
 */
export const BYTE_OF = { turns: 0, rolls: 1, snakes: 2, ladders: 3 } as const;
export const ENTRY_BYTES = 8;
/** These stand in place of a row, and are below zero so that one test finds both. */
export const UNDO_TURN = -1;
export const FINISH = -2;

/** A finished run is one word: its turns, and above them some bit set if it met a snake. */
export const TURN_BITS = 25;
export const TURNS_MASK = 0x1ffffff;

export const LANES = 256;
/** A batch of single rolls is counted in 16 bits, and one roll can meet ten snakes. */
export const RANDOM_BATCH = 2048;
export const DRAW_BITS = 12;
export const REJECTED = -1;
