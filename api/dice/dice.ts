import { createHmac, hash } from "node:crypto";

/** Never lengthen it: HMAC hashes a key of over 64 bytes, which would make the commitment the key. */
export const SECRET_BYTES = 32;

export const commitmentTo = (secret: string): string => hash("sha256", secret);

export const secretFromSeed = (seed: string): string => hash("sha256", seed);

/** The faces of move `seq`, which anyone can work out again once the secret is shown. */
export function facesOf(
  secret: string,
  { diceCount, sides, weights = [] }: { diceCount: number; sides: number; weights?: number[] },
  seq: number,
  entropy: string,
): number[] {
  const shares = weights.length > 0 ? weights.reduce((sum, weight) => sum + weight) : sides;
  // Bytes from here up would favour the low faces.
  const limit = 256 - (256 % shares);
  const faces: number[] = [];
  for (let die = 0; die < diceCount; die++) {
    let byte = limit;
    for (let block = 0; byte >= limit; block++) {
      // As text, a character to a byte, which is quicker to make than a buffer.
      const digest = createHmac("sha256", secret)
        .update(`${seq}:${die}:${block}:${entropy}`)
        .digest("binary");
      for (let at = 0; at < digest.length && byte >= limit; at++) byte = digest.charCodeAt(at);
    }
    faces.push(faceAt(byte % shares, weights));
  }
  return faces;
}

/** A computer's answer is a third die, of 100 sides, so that anyone can check it too. */
export function isComputerRight(secret: string, seq: number, entropy: string, accuracy: number) {
  const [, , draw = 0] = facesOf(secret, { diceCount: 3, sides: 100 }, seq, entropy);
  return draw <= accuracy;
}

/** The first face whose running sum of weights exceeds `share`. */
function faceAt(share: number, weights: number[]): number {
  let face = 0;
  for (let sum = 0; sum <= share; face++) sum += weights[face] ?? 1;
  return face;
}
