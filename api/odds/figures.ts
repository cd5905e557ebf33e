export const MAX_DISTRIBUTION_ENTRIES = 5000;

const DISTRIBUTION_COVERS = 0.9999;
/** Rounding must not decide a quantile that falls exactly on a boundary, or a tie for the mode. */
const ROUNDING = 1e-12;

/** One pawn's run to the finish. */
export interface Solo {
  turns: {
    mean: number;
    standardDeviation: number;
    min: number;
    mode: number;
    p10: number;
    median: number;
    p90: number;
    p99: number;
  };
  meanRolls: number;
  meanSnakes: number;
  meanLadders: number;
  snakeFree: number;
  /** Only with a quiz. */
  meanQuestions?: number;
  distribution: number[];
  distributionTail: number;
}

export interface Race {
  method: "exact" | "simulation";
  winProbability: number[];
  /** Only where pawns capture, or from a simulation. */
  standardError?: number[];
  meanRounds: number;
  meanTurns: number;
  rounds: Pick<Solo["turns"], "p10" | "median" | "p90"> &
    Pick<Solo, "distribution" | "distributionTail">;
}

type Moments = Pick<Solo["turns"], "mean" | "standardDeviation" | "min">;
type Encounters = Pick<
  Solo,
  "meanRolls" | "meanSnakes" | "meanLadders" | "snakeFree" | "meanQuestions"
>;

/** `chances[n]` is the chance of taking exactly n turns or rounds, with nothing cut off. */
function spreadOf(chances: number[]) {
  let sum = 0;
  const cumulative = chances.map((chance) => (sum += chance));
  const quantile = (q: number) => cumulative.findIndex((chance) => chance >= q - ROUNDING);
  const last = Math.min(quantile(DISTRIBUTION_COVERS), MAX_DISTRIBUTION_ENTRIES - 1);
  return {
    p10: quantile(0.1),
    median: quantile(0.5),
    p90: quantile(0.9),
    p99: quantile(0.99),
    distribution: chances.slice(0, last + 1),
    distributionTail: chances.slice(last + 1).reduceRight((tail, chance) => tail + chance, 0),
  };
}

export function soloOf(chances: number[], moments: Moments, encounters: Encounters): Solo {
  const { distribution, distributionTail, ...quantiles } = spreadOf(chances);
  const peak = chances.reduce((most, chance) => Math.max(most, chance));
  const mode = chances.findIndex((chance) => chance >= peak * (1 - ROUNDING));
  return {
    turns: { ...moments, mode, ...quantiles },
    ...encounters,
    distribution,
    distributionTail,
  };
}

export function raceFigures(
  winProbability: number[],
  byRound: number[],
  meanRounds = byRound.reduce((sum, chance, round) => sum + chance * round, 0),
): Race {
  const { p99: _, ...rounds } = spreadOf(byRound);
  // Every seat has a turn in each round but the last, which stops at the winner.
  const inLastRound = winProbability.reduce((sum, chance, seat) => sum + chance * (seat + 1), 0);
  const meanTurns = (meanRounds - 1) * winProbability.length + inLastRound;
  return { method: "exact", winProbability, meanRounds, meanTurns, rounds };
}
