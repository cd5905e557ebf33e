/** The 128 bits of a xoshiro128** generator (Blackman and Vigna, 2018). */
export type RandomState = Int32Array;

/** Seeded by SplitMix64, as xoshiro's authors advise, so neighbouring seeds and streams are unrelated. */
export function generatorFor(seed: number, stream: number): RandomState {
  let counter = (BigInt(seed) << 32n) | BigInt(stream);
  const words = [0, 1].flatMap(() => {
    counter = BigInt.asUintN(64, counter + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (counter ^ (counter >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    mixed ^= mixed >> 31n;
    return [Number(mixed & 0xffffffffn), Number(mixed >> 32n)];
  });
  return Int32Array.from(words);
}

/** Words come in batches so that the state stays in registers. */
export function fillRandom(generator: RandomState, words: Int32Array): void {
  let a = generator[0]!;
  let b = generator[1]!;
  let c = generator[2]!;
  let d = generator[3]!;
  for (let index = 0; index < words.length; index++) {
    const scaled = Math.imul(b, 5);
    words[index] = Math.imul((scaled << 7) | (scaled >>> 25), 9);
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = (d << 11) | (d >>> 21);
  }
  generator[0] = a;
  generator[1] = b;
  generator[2] = c;
  generator[3] = d;
}

/**
 * For each bit of a state, top bits first, the state that it alone becomes after so many words.
 * The generator is linear, so a whole state becomes the exclusive or of those of its bits.
 */
export function leapsOf(words: number): Int32Array {
  const leaps = new Int32Array(128 * 4);
  for (let bit = 0; bit < 128; bit++) {
    const generator = leaps.subarray(4 * bit, 4 * bit + 4);
    generator[bit >> 5] = 0x80000000 >>> (bit % 32);
    fillRandom(generator, new Int32Array(words));
  }
  return leaps;
}
