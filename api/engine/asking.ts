/** When a quiz's questions come. What an answer does is in `step`. */
export const ASKS = ["jumps", "rolls"] as const;

export type Ask = (typeof ASKS)[number];

export interface Asking {
  ask: Ask;
  /** How many answers in a hundred are right. */
  accuracy: number;
  /** Where seats differ: each one's. `accuracy` is then the first seat's. */
  bySeat?: number[];
}

export const DEFAULT_ASKING: Asking = { ask: "jumps", accuracy: 70 };

/** Undefined if neither is given. */
export function askingOf({ ask, accuracy }: Partial<Asking>): Asking | undefined {
  if (ask === undefined && accuracy === undefined) return undefined;
  return { ask: ask ?? DEFAULT_ASKING.ask, accuracy: accuracy ?? DEFAULT_ASKING.accuracy };
}

/** Too small to change a figure. */
const SLIP = 1e-11;

/** People can be wrong whatever `accuracy` says, so a game's odds must reach wherever that leads. */
export const withSlips = ({ ask, accuracy }: Asking): Asking => ({
  ask,
  accuracy: Math.min(accuracy, 100 - SLIP),
});
