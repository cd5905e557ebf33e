/* Single rolls, for one pawn. A row is known by its offset in the table, in bytes. */
import { BYTE_OF, ENTRY_BYTES, FINISH, RANDOM_BATCH, TURN_BITS } from "../layout.ts";
import { addressOf, fourOf, loop, repeat, update, within } from "./text.ts";

const DRAWS_AT_ONCE = 16;

/** A rejected draw is -1, which steps back so that the next one takes its place. */
const readDraw = (word: number) => `
  (local.set $kind
    (i32.load8_s ${within("kindOfDraw")}
      (i32.shr_u (i32.load ${within("words", 4 * word)} (local.get $at)) (local.get $shift))))
  (i32.store8 offset=${word} (local.get $end) (local.get $kind))
  ${update("$end", "i32.add", "(i32.shr_s (local.get $kind) (i32.const 7))")}`;

const readDraws =
  repeat(DRAWS_AT_ONCE, readDraw) + update("$end", "i32.add", `(i32.const ${DRAWS_AT_ONCE})`);

const THROW_DICE = `
  (func (export "throwDice") (param $shift i32) (result i32)
    (local $at i32) (local $kind i32) (local $end i32)
    (local.set $end (i32.const ${addressOf("kinds")}))
    ${loop(4 * DRAWS_AT_ONCE, `(i32.const ${4 * RANDOM_BATCH})`, readDraws)}
    (i32.sub (local.get $end) (i32.const ${addressOf("kinds")})))`;

const makeMove = `
  (local.set $entry
    (i32.add (local.get $row)
      (i32.mul (i32.load8_u ${within("kinds")} (local.get $at)) (i32.const ${ENTRY_BYTES}))))
  (local.set $row (i32.load ${within("table")} (local.get $entry)))
  ${update("$counts", "i16x8.add", `(v128.load8x8_u ${within("table", 4)} (local.get $entry))`)}`;

const countOf = (name: keyof typeof BYTE_OF) =>
  `(i16x8.extract_lane_u ${BYTE_OF[name]} (local.get $counts))`;

const addToTotal = (name: "rolls" | "snakes" | "ladders") => `
  (i32.store (i32.const ${addressOf(name)})
    (i32.add (i32.load (i32.const ${addressOf(name)})) ${countOf(name)}))`;

const metSnake = `(i32.ne ${countOf("snakes")} (i32.const 0))`;

/** Empties the counts into the run and the totals. */
const collect = `
  ${update("$run", "i32.add", countOf("turns"))}
  ${update("$run", "i32.or", `(i32.shl ${metSnake} (i32.const ${TURN_BITS}))`)}
  ${addToTotal("rolls")}
  ${addToTotal("snakes")}
  ${addToTotal("ladders")}
  (local.set $counts ${fourOf(0)})`;

const restart = `
  ${collect}
  (i32.store ${within("finishedRuns")}
    (i32.shl (local.get $finished) (i32.const 2))
    (local.get $run))
  ${update("$finished", "i32.add", "(i32.const 1)")}
  (br_if $enough (i32.eq (local.get $finished) (local.get $wanted)))
  (local.set $run (i32.const 0))
  (local.set $turnStart (local.get $start))`;

const endsTurn = `(i32.load8_u ${within("table", 4 + BYTE_OF.turns)} (local.get $entry))`;

/** What is rare stays out of the inner loop, which then keeps to its registers. */
const playThrows = `
  (loop $restarted
    (block $leftTable
      (loop $again
        (br_if $enough (i32.eq (local.get $at) (local.get $throws)))
        ${makeMove}
        ${update("$at", "i32.add", "(i32.const 1)")}
        (br_if $leftTable (i32.lt_s (local.get $row) (i32.const 0)))
        (local.set $turnStart (select (local.get $row) (local.get $turnStart) ${endsTurn}))
        (br $again)))
    (if (i32.eq (local.get $row) (i32.const ${FINISH})) (then ${restart}))
    ;; A new run and an undone turn both go on from where the turn begins.
    (local.set $row (local.get $turnStart))
    (br $restarted))`;

/** Between calls, the run in progress is kept in the first lanes. */
const KEPT = {
  $row: addressOf("pawns"),
  $turnStart: addressOf("pawns") + 4,
  $run: addressOf("progress"),
};
const resume = Object.entries(KEPT).map(
  ([name, address]) => `(local.set ${name} (i32.load (i32.const ${address})))`,
);
const keep = Object.entries(KEPT).map(
  ([name, address]) => `(i32.store (i32.const ${address}) (local.get ${name}))`,
);

const PLAY = `
  (func (export "play") (param $throws i32) (param $start i32) (param $wanted i32) (result i32)
    (local $at i32) (local $entry i32) (local $row i32) (local $turnStart i32) (local $run i32)
    (local $finished i32) (local $counts v128)
    ${resume.join("")}
    (block $enough ${playThrows})
    ${collect}
    ${keep.join("")}
    (local.get $finished))`;

export const SINGLE_ROLLS = THROW_DICE + PLAY;
