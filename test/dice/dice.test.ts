import { expect, test } from "vitest";
import { commitmentTo, facesOf, secretFromSeed } from "../../api/dice/dice.ts";
import cases from "../cases/dice.json";

test.each(cases)("die $die of $sides sides, with entropy $entropy", (known) => {
  const { seed, secret, commitment, sides, entropy, die, facesOfMoves1To40 } = known;
  expect(secretFromSeed(seed)).toBe(secret);
  expect(commitmentTo(secret)).toBe(commitment);
  const faces = facesOfMoves1To40.map(
    (_, index) => facesOf(secret, { diceCount: 2, sides }, index + 1, entropy)[die],
  );
  expect(faces).toEqual(facesOfMoves1To40);
});
