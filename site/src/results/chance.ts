import { sum } from "../../../api/engine/sum.ts";
import type { ExactOdds } from "../api/types.ts";

/** Chance alone keeps a figure within its usual range at least 19 times in 20. */
const EACH_TAIL = 0.025;
const LENGTH_BANDS = 4;

/** Something that happened `count` times in `tries`, and had this chance each time. */
export interface Tally {
  count: number;
  tries: number;
  chance: number;
}

/** The fewest and the most times that chance usually gives, by the binomial distribution. */
export function usualRange({
  tries,
  chance,
}: Omit<Tally, "count">): [fewest: number, most: number] {
  if (chance <= 0) return [0, 0];
  if (chance >= 1) return [tries, tries];
  let fewest: number | undefined;
  let upTo = 0;
  // In logarithms, since the first terms of a long run are too small for a number.
  let logTerm = tries * Math.log1p(-chance);
  for (let count = 0; count < tries; count++) {
    upTo += Math.exp(logTerm);
    if (upTo > EACH_TAIL) fewest ??= count;
    if (upTo >= 1 - EACH_TAIL) return [fewest ?? count, count];
    logTerm += Math.log(((tries - count) * chance) / ((count + 1) * (1 - chance)));
  }
  return [fewest ?? tries, tries];
}

/** Splits games by length into a few bands that are about as likely as each other. The last has no end. */
export function lengthBands({ rounds }: ExactOdds["race"], gamesByRound: number[]) {
  const tries = sum(gamesByRound);
  const gamesIn = (from: number, to?: number) =>
    sum(gamesByRound.slice(from, to === undefined ? undefined : to + 1));
  const bands: (Tally & { from: number; to?: number })[] = [];
  let from = 1;
  let before = 0;
  let upTo = 0;
  for (const [round, chance] of rounds.distribution.entries()) {
    upTo += chance;
    const isCut = Math.floor(upTo * LENGTH_BANDS) > Math.floor(before * LENGTH_BANDS);
    if (!isCut || upTo > 1 - EACH_TAIL) continue;
    bands.push({ from, to: round, count: gamesIn(from, round), tries, chance: upTo - before });
    [from, before] = [round + 1, upTo];
  }
  return [...bands, { from, count: gamesIn(from), tries, chance: 1 - before }];
}
