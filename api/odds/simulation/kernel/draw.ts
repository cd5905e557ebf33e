/* `fillRandom` again, with its scrambling done four words at a time. */
import { addressOf, fourOf, loop, repeat, update, within } from "./text.ts";

const STATE = ["$a", "$b", "$c", "$d"];
const stateAddress = (index: number) => `(i32.const ${addressOf("generator") + 4 * index})`;
const loadState = (index: number) =>
  `(local.set ${STATE[index]} (i32.load ${stateAddress(index)}))`;
const storeState = (index: number) =>
  `(i32.store ${stateAddress(index)} (local.get ${STATE[index]}))`;

const step = (word: number) => `
  (i32.store ${within("words", 4 * word)} (local.get $at) (local.get $b))
  (local.set $shifted (i32.shl (local.get $b) (i32.const 9)))
  ${update("$c", "i32.xor", "(local.get $a)")}
  ${update("$d", "i32.xor", "(local.get $b)")}
  ${update("$b", "i32.xor", "(local.get $c)")}
  ${update("$a", "i32.xor", "(local.get $d)")}
  ${update("$c", "i32.xor", "(local.get $shifted)")}
  ${update("$d", "i32.rotl", "(i32.const 11)")}`;

const scramble = `
  (local.set $scaled (i32x4.mul (v128.load ${within("words")} (local.get $at)) (local.get $five)))
  (v128.store ${within("words")} (local.get $at)
    (i32x4.mul
      (v128.or
        (i32x4.shl (local.get $scaled) (i32.const 7))
        (i32x4.shr_u (local.get $scaled) (i32.const 25)))
      (local.get $nine)))`;

export const DRAW = `
  (func (export "draw") (param $count i32)
    (local $at i32) (local $end i32) (local $shifted i32)
    (local $a i32) (local $b i32) (local $c i32) (local $d i32)
    (local $scaled v128) (local $five v128) (local $nine v128)
    (local.set $end (i32.shl (local.get $count) (i32.const 2)))
    (local.set $five ${fourOf(5)})
    (local.set $nine ${fourOf(9)})
    ${repeat(4, loadState)}
    ${loop(16, "(local.get $end)", repeat(4, step))}
    ${repeat(4, storeState)}
    ${loop(16, "(local.get $end)", scramble)})`;
