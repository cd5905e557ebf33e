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
