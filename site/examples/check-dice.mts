import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";

const read = (name: string) => JSON.parse(readFileSync(name, "utf8"));
const { dice, moveCount } = read("game.json");
const { moves } = read("moves.json");
const { diceCount, sides } = read("variant.json").rules;

function faceOf(seq: number, die: number, entropy: string): number {
  for (let block = 0; ; block++) {
    const digest = createHmac("sha256", dice.secret).update(`${seq}:${die}:${block}:${entropy}`);
    const byte = digest.digest().find((candidate) => candidate < 256 - (256 % sides));
    if (byte !== undefined) return (byte % sides) + 1;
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
