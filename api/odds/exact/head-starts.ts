import type { Chain } from "./chain.ts";
import { stepBackwards } from "./finish-times.ts";

const NEGLIGIBLE = 1e-15;

export interface HeadStart {
  square: number;
  winProbability: number;
}

/** One seat's chance from each square where a turn can begin, with the other pawns at the start. */
export function headStarts(chain: Chain, players: number, seat: number): HeadStart[] {
  const { size, rules } = chain.course;
  const squares = [...chain.turns.keys()].filter((state) => state < size).sort((a, b) => a - b);
  const wins = new Float64Array(size);
  let rivalGoing = 1;

  /** The chance that no rival has won before the seat's next turn, if each finishes so in theirs. */
  function noRivalFirst(finishes: number): number {
    const before = rivalGoing;
    rivalGoing = Math.max(0, before - finishes);
    return rivalGoing ** seat * before ** (players - 1 - seat);
  }

  let latest = new Float64Array();
  const ratio = stepBackwards(chain, (finishes) => {
    latest = finishes.slice();
    const open = noRivalFirst(finishes[rules.start]!);
    for (const square of squares) wins[square]! += finishes[square]! * open;
    return open > NEGLIGIBLE;
  });
  // From here on, every square's chance of finishing shrinks by the same ratio each turn.
  let tail = 0;
  for (let shrunk = ratio; shrunk > NEGLIGIBLE; shrunk *= ratio)
    tail += shrunk * noRivalFirst(latest[rules.start]! * shrunk);
  return squares.map((square) => ({
    square,
    winProbability: Math.min(1, wins[square]! + latest[square]! * tail),
  }));
}
