/* Single rolls, for one pawn. A row is known by the index of its first entry. */
import { RANDOM_BATCH, ROLL, TURN_BITS } from "../layout.ts";
import { addressOf, loop, repeat, update, within } from "./text.ts";

/** A rejected draw is -1, and the next one takes its place. */
const readDraw = (word: number) => `
  (local.set $kind
    (i32.load8_s ${within("kindOfDraw")}
      (i32.shr_u (i32.load ${within("words", 4 * word)} (local.get $at)) (local.get $shift))))
  (i32.store8 ${within("kinds")} (local.get $throws) (local.get $kind))
  ${update("$throws", "i32.add", "(i32.ge_s (local.get $kind) (i32.const 0))")}`;

const THROW_DICE = `
  (func (export "throwDice") (param $shift i32) (result i32)
    (local $at i32) (local $kind i32) (local $throws i32)
    ${loop(16, `(i32.const ${4 * RANDOM_BATCH})`, repeat(4, readDraw))}
    (local.get $throws))`;

const bitsOf = (mask: number) => `(i32.and (local.get $entry) (i32.const ${mask}))`;
const SNAKE_BITS = ROLL.countMask << ROLL.snakesShift;
const LADDER_BITS = ROLL.countMask << ROLL.laddersShift;

const makeMove = `
  (local.set $entry
    (i32.load ${within("table")}
      (i32.shl
        (i32.add (local.get $row) (i32.load8_u ${within("kinds")} (local.get $at)))
        (i32.const 2))))
  (local.set $row (i32.shr_u (local.get $entry) (i32.const ${ROLL.nextShift})))
  (if ${bitsOf(ROLL.undoesTurn)} (then (local.set $row (local.get $turnStart))))
  (local.set $turnStart (select (local.get $row) (local.get $turnStart) ${bitsOf(ROLL.endsTurn)}))
  ${update("$run", "i32.add", bitsOf(ROLL.endsTurn))}
  ${update("$run", "i32.or", `(i32.shl ${bitsOf(SNAKE_BITS)} (i32.const ${TURN_BITS - ROLL.snakesShift}))`)}
  ${update("$rolls", "i32.add", bitsOf(ROLL.isThrown))}
  ${update("$snakes", "i32.add", bitsOf(SNAKE_BITS))}
  ${update("$ladders", "i32.add", bitsOf(LADDER_BITS))}`;

const restartIfHome = `
  (if (i32.eq (local.get $row) (local.get $finish))
    (then
      (i32.store ${within("finishedRuns")}
        (i32.shl (local.get $finished) (i32.const 2))
        (local.get $run))
      ${update("$finished", "i32.add", "(i32.const 1)")}
      (br_if $enough (i32.eq (local.get $finished) (local.get $wanted)))
      (local.set $run (i32.const 0))
      (local.set $row (local.get $start))
      (local.set $turnStart (local.get $start))))`;

/** The counts were summed where they stood in an entry, and are shifted down only now. */
const addToTotal = (name: "rolls" | "snakes" | "ladders", shift: number) => `
  (i32.store (i32.const ${addressOf(name)})
    (i32.add
      (i32.load (i32.const ${addressOf(name)}))
      (i32.shr_u (local.get $${name}) (i32.const ${shift}))))`;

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
  (func (export "play")
    (param $throws i32) (param $start i32) (param $finish i32) (param $wanted i32) (result i32)
    (local $at i32) (local $entry i32) (local $row i32) (local $turnStart i32) (local $run i32)
    (local $finished i32) (local $rolls i32) (local $snakes i32) (local $ladders i32)
    ${resume.join("")}
    (block $enough ${loop(1, "(local.get $throws)", makeMove + restartIfHome)})
    ${keep.join("")}
    ${addToTotal("rolls", Math.log2(ROLL.isThrown))}
    ${addToTotal("snakes", ROLL.snakesShift)}
    ${addToTotal("ladders", ROLL.laddersShift)}
    (local.get $finished))`;

export const SINGLE_ROLLS = THROW_DICE + PLAY;
