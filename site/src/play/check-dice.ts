import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Move, Rules } from "../api/types.ts";
import { t } from "../language.ts";
import { ranges } from "../views/format.ts";
import type { DiceRecord } from "./dice-record.ts";

// This shares no code with the server's dice, so that it is a real check. It uses a library
// because a page served over plain HTTP has no Web Crypto.

function faceOf(
  secret: string,
  { seq, entropy }: Move,
  die: number,
  { sides, weights }: Rules,
): number {
  // Each face, as many times as its weight.
  const faces = Array.from({ length: sides }, (_, index) =>
    Array<number>(weights[index] ?? 1).fill(index + 1),
  ).flat();
  for (let block = 0; ; block++) {
    const message = utf8ToBytes(`${seq}:${die}:${block}:${entropy}`);
    const digest = hmac(sha256, utf8ToBytes(secret), message);
    const byte = digest.find((candidate) => candidate < 256 - (256 % faces.length));
    if (byte !== undefined) return faces[byte % faces.length] ?? 0;
  }
}

export function checkDice(
  secret: string,
  { commitment, sent }: DiceRecord,
  rules: Rules,
  moves: Move[],
): string {
  if (bytesToHex(sha256(utf8ToBytes(secret))) !== commitment) return t("play.check.wrongSecret");
  const dice = Array.from({ length: rules.diceCount }, (_, die) => die);
  const wrong = moves.find(
    (move) => move.faces.join() !== dice.map((die) => faceOf(secret, move, die, rules)).join(),
  );
  if (wrong) return t("play.check.wrongRoll", { seq: wrong.seq });

  // The log's own entropy proves nothing: only what this browser sent was out of the server's hands.
  const vouched: number[] = [];
  for (const [first, { entropy, moveCount }] of Object.entries(sent)) {
    let seq = Number(first);
    while (moves[seq - 1]?.entropy === entropy) vouched.push(seq++);
    if (seq < Number(first) + moveCount) return t("play.check.wrongNumber", { seq });
  }
  const count = moves.length;
  if (vouched.length === count) return t("play.check.all", { count });
  const reach =
    vouched.length > 0
      ? t("play.check.some", { count: vouched.length, numbers: ranges(vouched) })
      : t("play.check.none");
  return `${t("play.check.noDifference", { count })} ${reach}`;
}
