/** 1,000 squares, with jumps scattered by a fixed generator. `downhill` is the share that are snakes. */
export function scatteredBoard(jumps, downhill, seed = 1, size = 1000) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * limit);
  };
  const ends = new Map();
  while (ends.size < jumps) {
    const from = 2 + below(size - 4);
    ends.set(
      from,
      below(1000) < downhill * 1000 ? 1 + below(from - 1) : from + 1 + below(size - 1 - from),
    );
  }
  const spans = [...ends].map(([from, to]) => ({ from, to }));
  return {
    size,
    ladders: spans.filter(({ from, to }) => to > from),
    snakes: spans.filter(({ from, to }) => to < from),
  };
}

const D100 = { sides: 100, bonusRoll: "highest" };
const TWO_D20 = { diceCount: 2, sides: 20, bonusRoll: "doubles", overshoot: "bounce" };

export const HARDEST = {
  "a 100-sided die with undo-turn": {
    board: scatteredBoard(360, 1),
    rules: { ...D100, thirdBonus: "undo-turn" },
  },
  "two 20-sided dice with undo-turn": {
    board: scatteredBoard(115, 1),
    rules: { ...TWO_D20, thirdBonus: "undo-turn" },
  },
  "two 20-sided dice, unlimited doubles": { board: scatteredBoard(115, 1), rules: TWO_D20 },
};

export const OVER_BUDGET = {
  board: scatteredBoard(100, 1),
  rules: { ...TWO_D20, overshoot: "win", entry: [3], thirdBonus: "undo-turn" },
};

/** Its human wins with the first roll, and its computers then make 8,598 more. */
export const LONGEST_GAME = {
  variant: {
    board: { size: 1000, ladders: [{ from: 1, to: 1000 }], snakes: [{ from: 999, to: 3 }] },
    rules: { sides: 2, overshoot: "win" },
  },
  players: [{}, ...Array(7).fill({ type: "computer" })],
  finish: "all",
  dice: { mode: "seeded", seed: "s3" },
};

/** Too long to finish within any test. */
export const LONG_BOARD = { board: { size: 1000 }, rules: { sides: 2 } };
