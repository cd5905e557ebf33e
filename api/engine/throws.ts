/** The rules that say how the dice can fall. */
export interface Dice {
  diceCount: number;
  sides: number;
  weights: number[];
  bonusRoll: string;
}

/** All that the rules need to know about how the dice fell. */
export interface Throw {
  total: number;
  earnsBonus: boolean;
  /** An answer is one more thing that is thrown. It matters only if the roll asks a question. */
  isRight?: boolean;
}

export interface ThrowKind extends Throw {
  probability: number;
  /** In how many equally likely ways it can be thrown. */
  ways: number;
}

export const weightOf = ({ weights, sides }: Dice, face: number) =>
  face > sides ? 0 : (weights[face - 1] ?? 1);

export function throwOf(dice: Dice, faces: readonly number[]): Throw {
  const total = faces.reduce((sum, face) => sum + face, 0);
  const earnsBonus =
    (dice.bonusRoll === "highest" && total === dice.diceCount * dice.sides) ||
    (dice.bonusRoll === "doubles" && faces[0] === faces[1]);
  return { total, earnsBonus };
}

/** Every way that the dice can fall. A face of weight 0 never shows. */
export function everyThrow(dice: Dice): number[][] {
  const faces = Array.from({ length: dice.sides }, (_, index) => index + 1).filter(
    (face) => weightOf(dice, face) > 0,
  );
  return dice.diceCount === 1
    ? faces.map((face) => [face])
    : faces.flatMap((first) => faces.map((second) => [first, second]));
}

/** The throws that the rules can tell apart, by total. */
export function throwKinds(dice: Dice): ThrowKind[] {
  const kinds = new Map<number, Throw & { ways: number }>();
  let allWays = 0;
  for (const faces of everyThrow(dice)) {
    const thrown = throwOf(dice, faces);
    const key = thrown.total * 2 + Number(thrown.earnsBonus);
    const ways = faces.reduce((product, face) => product * weightOf(dice, face), 1);
    kinds.set(key, { ...thrown, ways: (kinds.get(key)?.ways ?? 0) + ways });
    allWays += ways;
  }
  return [...kinds]
    .sort(([a], [b]) => a - b)
    .map(([, kind]) => ({ ...kind, probability: kind.ways / allWays }));
}

/** Each kind with a right answer, and with a wrong one if there can be any. */
export const withAnswers = (kinds: ThrowKind[], accuracy: number): ThrowKind[] =>
  kinds.flatMap((kind) =>
    [true, false].flatMap((isRight) => {
      const percent = isRight ? accuracy : 100 - accuracy;
      const probability = (kind.probability * percent) / 100;
      return percent > 0
        ? { ...kind, isRight, probability, ways: kind.ways * Math.round(percent) }
        : [];
    }),
  );

export const possibleTotals = (dice: Dice) => throwKinds(dice).map(({ total }) => total);
