import type { Race } from "../figures.ts";

const NEGLIGIBLE = 1e-15;

/** Pawns are independent, so the one that needs fewest turns wins: on a tie, the one listed first. */
export function raceOf(finishTimes: number[][]): Race {
  const lastRound = Math.min(...finishTimes.map((chances) => chances.length - 1));
  const stillGoing = new Float64Array(finishTimes.length).fill(1);
  const wins = finishTimes.map(() => 0);
  let undecided = 1;
  let meanRounds = 0;
  for (let round = 1; round <= lastRound && undecided > NEGLIGIBLE; round++) {
    for (let pawn = 0; pawn < wins.length && undecided > 0; pawn++) {
      const finishes = Math.min(finishTimes[pawn]![round]!, stillGoing[pawn]!);
      const othersGoing = undecided / stillGoing[pawn]!;
      wins[pawn]! += finishes * othersGoing;
      meanRounds += finishes * othersGoing * round;
      stillGoing[pawn]! -= finishes;
      undecided = stillGoing[pawn]! * othersGoing;
    }
  }
  const total = wins.reduce((sum, chance) => sum + chance);
  return { winProbability: wins.map((chance) => chance / total), meanRounds: meanRounds / total };
}
