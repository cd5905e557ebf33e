import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";

const read = (name: string) => JSON.parse(readFileSync(name, "utf8"));
const { dice, moveCount } = read("game.json");
const { moves } = read("moves.json");
const { diceCount, sides, weights = [] } = read("variant.json").rules;
// Each face, as many times as its weight.
const shares = Array.from({ length: sides }, (_, index) =>
  Array(weights[index] ?? 1).fill(index + 1),
).flat();

function faceOf(seq: number, die: number, entropy: string): number {
  for (let block = 0; ; block++) {
    const digest = createHmac("sha256", dice.secret).update(`${seq}:${die}:${block}:${entropy}`);
    const byte = digest.digest().find((candidate) => candidate < 256 - (256 % shares.length));
    if (byte !== undefined) return shares[byte % shares.length];
  }
}

assert.ok(dice.secret, "The game is not over, or its dice were thrown by hand.");
assert.equal(moves.length, moveCount, "Some moves are missing.");
const commitment = createHash("sha256").update(dice.secret).digest("hex");
assert.equal(commitment, dice.commitment, "The secret is not the one that was promised.");
for (const { seq, faces, entropy } of moves) {
  const expected = Array.from({ length: diceCount }, (_, die) => faceOf(seq, die, entropy));
  assert.deepEqual(faces, expected, `Roll ${seq} does not follow from the secret.`);
}
console.log(`All ${moves.length} rolls check out.`);
