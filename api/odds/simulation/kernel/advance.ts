/* Strides, for four lanes at a time. */
import {
  COUNT_MASK,
  COUNTS,
  LADDERS_SHIFT,
  LANES,
  ROLLS_SHIFT,
  ROW_SHIFT,
  SNAKES_SHIFT,
  TURN_BITS,
} from "../layout.ts";
import { addressOf, fourOf, loop, repeat, update, within } from "./text.ts";

const forEachFourLanes = (body: string) => loop(16, `(i32.const ${4 * LANES})`, body);

const lookUp = (lane: number) => `
  (local.set $strides
    (v128.load32_lane ${within("table")} ${lane}
      (i32x4.extract_lane ${lane} (local.get $addresses))
      (local.get $strides)))`;

/** Four lanes share four random words. For each stride they take one word, a byte each. */
const takeStride = (word: number) =>
  forEachFourLanes(`
    (local.set $pawns (v128.load ${within("pawns")} (local.get $at)))
    (local.set $rows (i32x4.shr_u (local.get $pawns) (i32.const ${ROW_SHIFT})))
    (local.set $bytes
      (i32x4.extend_low_i16x8_u
        (v128.load8x8_u ${within("words", 4 * word)} (i32.add (local.get $from) (local.get $at)))))
    (local.set $addresses
      (i32x4.shl
        (v128.or (i32x4.shl (local.get $rows) (i32.const 8)) (local.get $bytes))
        (i32.const 2)))
    ;; Any fresh value will do. The last look-ups' would make these wait for them.
    (local.set $strides (local.get $addresses))
    ${repeat(4, lookUp)}
    (v128.store ${within("pawns")} (local.get $at)
      (i32x4.add (v128.and (local.get $pawns) (local.get $allCounts)) (local.get $strides)))`);

const countAt = (shift: number) =>
  `(v128.and (i32x4.shr_u (local.get $pawns) (i32.const ${shift})) (local.get $oneCount))`;

/** Empties each pawn's counts, and marks the lanes that have finished. */
const collect = forEachFourLanes(`
  (local.set $pawns (v128.load ${within("pawns")} (local.get $at)))
  (v128.store ${within("pawns")} (local.get $at)
    (v128.andnot (local.get $pawns) (local.get $allCounts)))
  (local.set $snakesMet ${countAt(SNAKES_SHIFT)})
  (v128.store ${within("progress")} (local.get $at)
    (v128.or
      (i32x4.add (v128.load ${within("progress")} (local.get $at)) ${countAt(0)})
      (i32x4.shl (local.get $snakesMet) (i32.const ${TURN_BITS}))))
  ${update("$snakes", "i32x4.add", "(local.get $snakesMet)")}
  ${update("$rolls", "i32x4.add", countAt(ROLLS_SHIFT))}
  ${update("$ladders", "i32x4.add", countAt(LADDERS_SHIFT))}

  ;; Only in the finished row, which is 0, is a pawn nothing but its counts.
  (local.set $finished
    (i32x4.bitmask
      (i32x4.eq (local.get $pawns) (v128.and (local.get $pawns) (local.get $allCounts)))))
  ;; New bits go in at the top, so a word of 32 lanes is whole the eighth time that it is stored.
  ${update("$home", "i32.shr_u", "(i32.const 4)")}
  ${update("$home", "i32.or", "(i32.shl (local.get $finished) (i32.const 28))")}
  (i32.store ${within("home")}
    (i32.shl (i32.shr_u (local.get $at) (i32.const 7)) (i32.const 2))
    (local.get $home))`);

const addToTotal = (name: "rolls" | "snakes" | "ladders") => `
  (v128.store (i32.const ${addressOf(name)})
    (i32x4.add (v128.load (i32.const ${addressOf(name)})) (local.get $${name})))`;

export const ADVANCE = `
  (func (export "advance") (param $firstWord i32)
    (local $from i32) (local $at i32) (local $finished i32) (local $home i32)
    (local $pawns v128) (local $rows v128) (local $bytes v128) (local $addresses v128)
    (local $strides v128) (local $allCounts v128) (local $oneCount v128) (local $snakesMet v128)
    (local $rolls v128) (local $snakes v128) (local $ladders v128)
    (local.set $from (i32.shl (local.get $firstWord) (i32.const 2)))
    (local.set $allCounts ${fourOf(COUNTS)})
    (local.set $oneCount ${fourOf(COUNT_MASK)})
    ${repeat(4, takeStride)}
    ${collect}
    ${addToTotal("rolls")}
    ${addToTotal("snakes")}
    ${addToTotal("ladders")})`;
