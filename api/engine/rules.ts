export const OVERSHOOTS = ["stay", "bounce", "win"] as const;
export const BONUS_ROLLS = ["none", "highest", "doubles"] as const;
export const THIRD_BONUSES = ["none", "undo-turn", "end-turn", "restart"] as const;
export const MAX_SIDES = { 1: 100, 2: 20 } as const;

export interface Rules {
  diceCount: 1 | 2;
  sides: number;
  start: 0 | 1;
  entry: number[];
  overshoot: (typeof OVERSHOOTS)[number];
  bonusRoll: (typeof BONUS_ROLLS)[number];
  thirdBonus: (typeof THIRD_BONUSES)[number];
  chainJumps: boolean;
}

export const DEFAULT_RULES: Rules = {
  diceCount: 1,
  sides: 6,
  start: 0,
  entry: [],
  overshoot: "stay",
  bonusRoll: "none",
  thirdBonus: "none",
  chainJumps: false,
};

export function completeRules(draft: Partial<Rules>): Rules {
  const entry = [...new Set(draft.entry)].sort((a, b) => a - b);
  return { ...DEFAULT_RULES, ...draft, entry };
}

/** All that the rules need to know about how the dice fell. */
export interface Throw {
  total: number;
  earnsBonus: boolean;
}

export interface ThrowKind extends Throw {
  probability: number;
}

export function throwOf(rules: Rules, faces: readonly number[]): Throw {
  const total = faces.reduce((sum, face) => sum + face, 0);
  const earnsBonus =
    (rules.bonusRoll === "highest" && total === rules.diceCount * rules.sides) ||
    (rules.bonusRoll === "doubles" && faces[0] === faces[1]);
  return { total, earnsBonus };
}

/** Every way the dice can fall, all equally likely. */
export function everyThrow(rules: Rules): Throw[] {
  const faces = Array.from({ length: rules.sides }, (_, index) => index + 1);
  return rules.diceCount === 1
    ? faces.map((face) => throwOf(rules, [face]))
    : faces.flatMap((first) => faces.map((second) => throwOf(rules, [first, second])));
}

/** The throws that the rules can tell apart, by total. */
export function throwKinds(rules: Rules): ThrowKind[] {
  const throws = everyThrow(rules);
  const kinds = new Map<number, { thrown: Throw; ways: number }>();
  for (const thrown of throws) {
    const key = thrown.total * 2 + Number(thrown.earnsBonus);
    kinds.set(key, { thrown, ways: (kinds.get(key)?.ways ?? 0) + 1 });
  }
  return [...kinds]
    .sort(([a], [b]) => a - b)
    .map(([, { thrown, ways }]) => ({ ...thrown, probability: ways / throws.length }));
}
