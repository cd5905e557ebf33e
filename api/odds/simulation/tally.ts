import { type Race, type Solo, soloOf } from "../figures.ts";
import { TURNS_MASK } from "./layout.ts";
import type { Totals } from "./runs.ts";

/** Whole numbers only, so the order in which tallies are added cannot change the answer. */
export interface Tally extends Totals {
  games: number;
  rounds: number;
  snakeFree: number;
  wins: number[];
  /** `[n]` is the number of runs that took n turns. */
  turns: number[];
}

export interface SimulatedFigures {
  solo: Solo;
  race: Race;
  standardError: { meanTurns: number; winProbability: number[] };
}

export function emptyTally(players: number): Tally {
  return {
    games: 0,
    rounds: 0,
    snakeFree: 0,
    rolls: 0,
    snakes: 0,
    ladders: 0,
    wins: Array(players).fill(0),
    turns: [],
  };
}

/** Each game is the next `players` runs, in seat order. */
export function tallyOf(runs: Int32Array, players: number, totals: Totals): Tally {
  const wins = new Int32Array(players);
  let histogram = new Int32Array(256);
  let rounds = 0;
  let snakeFree = 0;
  for (let first = 0; first < runs.length; first += players) {
    // Turns above the seat: the least is the winner, the earlier seat on a tie.
    let best = 1 << 29;
    for (let seat = 0; seat < players; seat++) {
      const run = runs[first + seat]!;
      const turns = run & TURNS_MASK;
      if (turns >= histogram.length) {
        const longer = new Int32Array(turns * 2);
        longer.set(histogram);
        histogram = longer;
      }
      histogram[turns]!++;
      // Sign bits stand in for comparisons here, which the processor could not predict.
      snakeFree += (run - turns - 1) >>> 31;
      const lead = ((turns << 3) | seat) - best;
      best += lead & (lead >> 31);
    }
    wins[best & 7]!++;
    rounds += best >>> 3;
  }
  const turns = [...histogram.subarray(0, histogram.findLastIndex((count) => count > 0) + 1)];
  return { ...totals, games: runs.length / players, rounds, snakeFree, wins: [...wins], turns };
}

export function addTally(sum: Tally, part: Tally): void {
  for (const field of ["games", "rounds", "snakeFree", "rolls", "snakes", "ladders"] as const)
    sum[field] += part[field];
  for (const field of ["wins", "turns"] as const) {
    for (const [index, count] of part[field].entries())
      sum[field][index] = (sum[field][index] ?? 0) + count;
  }
}

export function figuresOf(tally: Tally): SimulatedFigures {
  const runs = tally.games * tally.wins.length;
  const mean = tally.turns.reduce((sum, count, turns) => sum + count * turns, 0) / runs;
  const squares = tally.turns.reduce(
    (sum, count, turns) => sum + count * (turns - mean) * (turns - mean),
    0,
  );
  const standardDeviation = Math.sqrt(squares / Math.max(runs - 1, 1));
  const winProbability = tally.wins.map((wins) => wins / tally.games);
  return {
    solo: soloOf(
      tally.turns.map((count) => count / runs),
      { mean, standardDeviation, min: tally.turns.findIndex((count) => count > 0) },
      {
        meanRolls: tally.rolls / runs,
        meanSnakes: tally.snakes / runs,
        meanLadders: tally.ladders / runs,
        snakeFree: tally.snakeFree / runs,
      },
    ),
    race: { winProbability, meanRounds: tally.rounds / tally.games },
    standardError: {
      meanTurns: standardDeviation / Math.sqrt(runs),
      winProbability: winProbability.map((chance) =>
        Math.sqrt((chance * (1 - chance)) / tally.games),
      ),
    },
  };
}
