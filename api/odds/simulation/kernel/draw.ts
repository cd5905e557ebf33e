/*
 * `fillRandom` again, for one batch of words. Four copies of the generator each make a quarter of
 * it, side by side. Each copy begins where the one before it will end.
 */
import { RANDOM_BATCH } from "../layout.ts";
import { addressOf, loop, repeat, update, within } from "./text.ts";

export const QUARTER = RANDOM_BATCH / 4;

const lanesOf = (left: string, right: string, lanes: number[]) => {
  const bytes = lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte));
  return `(i8x16.shuffle ${bytes.join(" ")} (local.get ${left}) (local.get ${right}))`;
};

/** Turns four vectors from rows into columns, where they stand. */
const transpose = (a: string, b: string, c: string, d: string) => `
  (local.set $lowAB ${lanesOf(a, b, [0, 4, 1, 5])})
  (local.set $highAB ${lanesOf(a, b, [2, 6, 3, 7])})
  (local.set $lowCD ${lanesOf(c, d, [0, 4, 1, 5])})
  (local.set $highCD ${lanesOf(c, d, [2, 6, 3, 7])})
  (local.set ${a} ${lanesOf("$lowAB", "$lowCD", [0, 1, 4, 5])})
  (local.set ${b} ${lanesOf("$lowAB", "$lowCD", [2, 3, 6, 7])})
  (local.set ${c} ${lanesOf("$highAB", "$highCD", [0, 1, 4, 5])})
  (local.set ${d} ${lanesOf("$highAB", "$highCD", [2, 3, 6, 7])})`;

const addLeapOf = (word: number) =>
  update(
    "$sum",
    "v128.xor",
    `(v128.and
      ${lanesOf("$isSet", "$isSet", [word, word, word, word])}
      (v128.load ${within("leaps", 16 * 32 * word)} (local.get $at)))`,
  );

const addLeapsOfTopBits = `
  (local.set $isSet (i32x4.shr_s (local.get $state) (i32.const 31)))
  ${repeat(4, addLeapOf)}
  ${update("$state", "i32x4.shl", "(i32.const 1)")}`;

/** A state, a quarter of a batch later. */
const LEAP = `
  (func $leap (param $state v128) (result v128)
    (local $at i32) (local $isSet v128) (local $sum v128)
    ${loop(16, `(i32.const ${16 * 32})`, addLeapsOfTopBits)}
    (local.get $sum))`;

const shifted = (value: string, bits: number) =>
  `(i32x4.shl (local.get ${value}) (i32.const ${bits}))`;
const rotate = (value: string, bits: number) =>
  `(local.set ${value}
    (v128.or ${shifted(value, bits)} (i32x4.shr_u (local.get ${value}) (i32.const ${32 - bits}))))`;

const step = (index: number) => `
  (local.set $word${index} (i32x4.add (local.get $b) ${shifted("$b", 2)}))
  ${rotate(`$word${index}`, 7)}
  ${update(`$word${index}`, "i32x4.add", shifted(`$word${index}`, 3))}
  (local.set $shifted ${shifted("$b", 9)})
  ${update("$c", "v128.xor", "(local.get $a)")}
  ${update("$d", "v128.xor", "(local.get $b)")}
  ${update("$b", "v128.xor", "(local.get $c)")}
  ${update("$a", "v128.xor", "(local.get $d)")}
  ${update("$c", "v128.xor", "(local.get $shifted)")}
  ${rotate("$d", 11)}`;

const store = (quarter: number) => `
  (v128.store ${within("words", 4 * QUARTER * quarter)} (local.get $at) (local.get $word${quarter}))`;

const fourSteps = `
  ${repeat(4, step)}
  ${transpose("$word0", "$word1", "$word2", "$word3")}
  ${repeat(4, store)}`;

export const DRAW = `
  ${LEAP}
  (func (export "draw")
    (local $at i32) (local $shifted v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $word0 v128) (local $word1 v128) (local $word2 v128) (local $word3 v128)
    (local $lowAB v128) (local $highAB v128) (local $lowCD v128) (local $highCD v128)
    (local.set $a (v128.load (i32.const ${addressOf("generator")})))
    (local.set $b (call $leap (local.get $a)))
    (local.set $c (call $leap (local.get $b)))
    (local.set $d (call $leap (local.get $c)))
    ${transpose("$a", "$b", "$c", "$d")}
    ${loop(16, `(i32.const ${4 * QUARTER})`, fourSteps)}
    ${transpose("$a", "$b", "$c", "$d")}
    (v128.store (i32.const ${addressOf("generator")}) (local.get $d)))`;
