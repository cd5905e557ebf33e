import { type Race, raceFigures, type Solo, soloOf } from "../figures.ts";
import { TURNS_MASK } from "./layout.ts";
import type { Totals } from "./runs.ts";

/** Whole numbers only, so the order in which tallies are added cannot change the answer. */
export interface RaceTally {
  games: number;
  wins: number[];
  /** `[n]` is the number of games that took n rounds. */
  rounds: number[];
}

export interface Tally extends Totals, RaceTally {
  snakeFree: number;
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
    rounds: [],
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
  let byRound = new Int32Array(256);
  let snakeFree = 0;
  for (let first = 0; first < runs.length; first += players) {
    // Turns above the seat: the least is the winner, the earlier seat on a tie.
    let best = 1 << 29;
    for (let seat = 0; seat < players; seat++) {
      const run = runs[first + seat]!;
      const turns = run & TURNS_MASK;
      if (turns >= histogram.length) {
        histogram = lengthened(histogram, turns * 2);
        byRound = lengthened(byRound, turns * 2);
      }
      histogram[turns]!++;
      // Sign bits stand in for comparisons here, which the processor could not predict.
      snakeFree += (run - turns - 1) >>> 31;
      const lead = ((turns << 3) | seat) - best;
      best += lead & (lead >> 31);
    }
    wins[best & 7]!++;
    byRound[best >>> 3]!++;
  }
  const turns = trimmed(histogram);
  const rounds = trimmed(byRound);
  return { ...totals, games: runs.length / players, rounds, snakeFree, wins: [...wins], turns };
}

function lengthened(counts: Int32Array, length: number) {
  const longer = new Int32Array(length);
  longer.set(counts);
  return longer;
}

const trimmed = (counts: Int32Array) => [
  ...counts.subarray(0, counts.findLastIndex((count) => count > 0) + 1),
];

export function simulatedRace({
  games,
  wins,
  rounds,
}: RaceTally): Race & { standardError: number[] } {
  const shareOf = (count: number) => count / games;
  const race = raceFigures(wins.map(shareOf), rounds.map(shareOf));
  const standardError = race.winProbability.map((chance) =>
    Math.sqrt((chance * (1 - chance)) / games),
  );
  return { ...race, method: "simulation", standardError };
}

export function addTally(sum: Tally, part: Tally): void {
  for (const field of ["games", "snakeFree", "rolls", "snakes", "ladders"] as const)
    sum[field] += part[field];
  if (part.questions !== undefined) sum.questions = (sum.questions ?? 0) + part.questions;
  for (const field of ["wins", "turns", "rounds"] as const) {
    for (const [index, count] of part[field].entries())
      sum[field][index] = (sum[field][index] ?? 0) + count;
  }
}

export function figuresOf(tally: Tally): SimulatedFigures {
  const runs = tally.turns.reduce((sum, count) => sum + count, 0);
  const mean = tally.turns.reduce((sum, count, turns) => sum + count * turns, 0) / runs;
  const squares = tally.turns.reduce(
    (sum, count, turns) => sum + count * (turns - mean) * (turns - mean),
    0,
  );
  const standardDeviation = Math.sqrt(squares / Math.max(runs - 1, 1));
  const race = simulatedRace(tally);
  return {
    solo: soloOf(
      tally.turns.map((count) => count / runs),
      { mean, standardDeviation, min: tally.turns.findIndex((count) => count > 0) },
      {
        meanRolls: tally.rolls / runs,
        meanSnakes: tally.snakes / runs,
        meanLadders: tally.ladders / runs,
        snakeFree: tally.snakeFree / runs,
        ...(tally.questions !== undefined && { meanQuestions: tally.questions / runs }),
      },
    ),
    race,
    standardError: {
      meanTurns: standardDeviation / Math.sqrt(runs),
      winProbability: race.standardError,
    },
  };
}
