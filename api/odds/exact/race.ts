import { type Race, raceFigures } from "../figures.ts";

const NEGLIGIBLE = 1e-15;

/** Pawns are independent, so the one that needs fewest turns wins: on a tie, the one listed first. */
export function runRace(finishTimes: number[][]): { winProbability: number[]; byRound: number[] } {
  const lastRound = Math.min(...finishTimes.map((chances) => chances.length - 1));
  const stillGoing = new Float64Array(finishTimes.length).fill(1);
  const wins = finishTimes.map(() => 0);
  const byRound = [0];
  let undecided = 1;
  for (let round = 1; round <= lastRound && undecided > NEGLIGIBLE; round++) {
    let decided = 0;
    for (let pawn = 0; pawn < wins.length && undecided > 0; pawn++) {
      const finishes = Math.min(finishTimes[pawn]![round]!, stillGoing[pawn]!);
      const othersGoing = undecided / stillGoing[pawn]!;
      wins[pawn]! += finishes * othersGoing;
      decided += finishes * othersGoing;
      stillGoing[pawn]! -= finishes;
      undecided = stillGoing[pawn]! * othersGoing;
    }
    byRound.push(decided);
  }
  const total = wins.reduce((sum, chance) => sum + chance);
  return { winProbability: wins.map((chance) => chance / total), byRound };
}

/** `chances` are a lone pawn's, and so is `mean`, which is given where it is known more exactly. */
export function raceOf(chances: number[], players: number, mean?: number): Race {
  if (players === 1) return raceFigures([1], chances, mean);
  const { winProbability, byRound } = runRace(Array(players).fill(chances));
  return raceFigures(winProbability, byRound);
}
