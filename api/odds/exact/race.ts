import type { Race } from "../figures.ts";

/** Pawns are independent, so the one that needs fewest turns wins: on a tie, the one listed first. */
export function raceOf(finishTimes: number[][]): Race {
  const stillGoing = finishTimes.map(chancesOfNeedingMore);
  const lastRound = Math.min(...finishTimes.map((chances) => chances.length - 1));
  const wins = finishTimes.map(() => 0);
  let meanRounds = 0;
  for (let round = 1; round <= lastRound; round++) {
    for (let pawn = 0; pawn < wins.length; pawn++) {
      let chance = finishTimes[pawn]![round]!;
      for (let rival = 0; rival < wins.length; rival++) {
        if (rival !== pawn) chance *= stillGoing[rival]![rival < pawn ? round : round - 1]!;
      }
      wins[pawn]! += chance;
      meanRounds += chance * round;
    }
  }
  const total = wins.reduce((sum, chance) => sum + chance);
  return { winProbability: wins.map((chance) => chance / total), meanRounds: meanRounds / total };
}

function chancesOfNeedingMore(chances: number[]): Float64Array {
  const more = new Float64Array(chances.length);
  for (let turns = chances.length - 2; turns >= 0; turns--)
    more[turns] = more[turns + 1]! + chances[turns + 1]!;
  return more;
}
