import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Move, Rules } from "../api/types.ts";
import { counted } from "../views/format.ts";

// This shares no code with the server's dice, so that it is a real check. It uses a library
// because a page served over plain HTTP has no Web Crypto.

function faceOf(secret: string, { seq, entropy }: Move, die: number, sides: number): number {
  for (let block = 0; ; block++) {
    const message = utf8ToBytes(`${seq}:${die}:${block}:${entropy}`);
    const digest = hmac(sha256, utf8ToBytes(secret), message);
    const byte = digest.find((candidate) => candidate < 256 - (256 % sides));
    if (byte !== undefined) return (byte % sides) + 1;
  }
}

export function checkDice(secret: string, commitment: string, rules: Rules, moves: Move[]): string {
  if (bytesToHex(sha256(utf8ToBytes(secret))) !== commitment)
    return "The check failed: the server's secret is not the one it promised.";
  const dice = Array.from({ length: rules.diceCount }, (_, die) => die);
  const wrong = moves.find(
    (move) =>
      move.faces.join() !== dice.map((die) => faceOf(secret, move, die, rules.sides)).join(),
  );
  return wrong
    ? `The check failed: roll ${wrong.seq} does not follow from the server's secret.`
    : `The dice check out. Your browser worked out ${counted(moves.length, "roll")} again from the secret that the server promised, and found no difference.`;
}
