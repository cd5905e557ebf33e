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
  distribution: number[];
  distributionTail: number;
}

export interface Race {
  winProbability: number[];
  meanRounds: number;
}

type Moments = Pick<Solo["turns"], "mean" | "standardDeviation" | "min">;
type Encounters = Pick<Solo, "meanRolls" | "meanSnakes" | "meanLadders" | "snakeFree">;

/** `chances[n]` is the chance of taking exactly n turns, with nothing cut off. */
export function soloOf(chances: number[], moments: Moments, encounters: Encounters): Solo {
  let sum = 0;
  const cumulative = chances.map((chance) => (sum += chance));
  const quantile = (q: number) => cumulative.findIndex((chance) => chance >= q - ROUNDING);
  const peak = chances.reduce((most, chance) => Math.max(most, chance));
  const mode = chances.findIndex((chance) => chance >= peak * (1 - ROUNDING));
  const last = Math.min(quantile(DISTRIBUTION_COVERS), MAX_DISTRIBUTION_ENTRIES - 1);
  return {
    turns: {
      ...moments,
      mode,
      p10: quantile(0.1),
      median: quantile(0.5),
      p90: quantile(0.9),
      p99: quantile(0.99),
    },
    ...encounters,
    distribution: chances.slice(0, last + 1),
    distributionTail: chances.slice(last + 1).reduceRight((tail, chance) => tail + chance, 0),
  };
}
