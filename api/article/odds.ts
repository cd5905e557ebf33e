import { percentIn } from "../languages/numbers.ts";
import type { Words } from "../languages/words.ts";
import type { Race, Solo } from "../odds/figures.ts";
import type { Draft, Sentences } from "./section.ts";

/** A race is missing where captures would keep it from ending. */
export interface Figures {
  solo: Solo;
  ofTwo?: Race;
  ofFour?: Race;
}

/** On a short board one turn can hold many runs, so that no number of turns parts off a half or a tenth. */
const isNear = (chance: number, share: number) => Math.abs(chance - share) < 0.04;

/** As in prose: 40, 4.2 and 0.04. */
const rounded = (value: number) =>
  value >= 10 ? Math.round(value) : Number(value.toPrecision(value >= 1 ? 2 : 1));

function lengthInWords(t: Words, { turns, distribution }: Solo): Sentences {
  const { mean, median, p10, p90 } = turns;
  if (turns.standardDeviation < 1e-9) return [t("article.always", { median })];
  const within = (last: number) =>
    distribution.slice(0, last + 1).reduce((sum, chance) => sum + chance, 0);
  const isSmooth = isNear(within(p10), 0.1) && isNear(within(p90), 0.9);
  const share = percentIn(t, within(median), 0);
  return [
    t("article.mean", { mean: rounded(mean) }),
    isNear(within(median), 0.5)
      ? t("article.median", { median })
      : t("article.share", { median, share }),
    isSmooth && t("article.tenths", { fast: p10, slow: p90 }),
    !isSmooth && p90 > median && t("article.slowest", { slow: p90 }),
  ];
}

function jumpsInWords(t: Words, { meanLadders, meanSnakes, snakeFree }: Solo): Sentences {
  const met = { ladders: rounded(meanLadders), snakes: rounded(meanSnakes) };
  if (meanSnakes === 0) return [meanLadders > 0 && t("article.met.ladders", met)];
  return [
    t(meanLadders > 0 ? "article.met.both" : "article.met.snakes", met),
    snakeFree > 0
      ? t("article.snakeFree", { chance: percentIn(t, snakeFree) })
      : t("article.neverSnakeFree"),
  ];
}

export function theOdds(t: Words, figures: Figures | undefined): Draft {
  if (!figures) return { paragraphs: [[t("article.noOdds")]] };
  const { solo, ofTwo, ofFour } = figures;
  const shareOf = (race: Race | undefined, seat: number) => {
    const chance = race?.winProbability[seat];
    return chance === undefined ? "–" : percentIn(t, chance, Number.isInteger(chance) ? 0 : 1);
  };
  const races = [ofTwo, ofFour].flatMap((race) => race ?? []);
  const playersOf = ({ winProbability }: Race) => winProbability.length;
  const simulated = races.filter(({ method }) => method !== "exact").map(playersOf);
  const seats = Array.from({ length: Math.max(0, ...races.map(playersOf)) }, (_, seat) => seat);
  const heads = races.map((race) => t("odds.seatsOf", { players: playersOf(race) }));
  const rows = seats.map((seat) => [
    t("odds.seat", { place: seat + 1 }),
    ...races.map((race) => shareOf(race, seat)),
  ]);
  return {
    paragraphs: [
      lengthInWords(t, solo),
      jumpsInWords(t, solo),
      [
        ofTwo && t("article.two", { first: shareOf(ofTwo, 0) }),
        ofFour && t("article.four", { first: shareOf(ofFour, 0), last: shareOf(ofFour, 3) }),
        races.length < 2 && t("article.endless", { players: ofTwo ? 4 : 2 }),
      ],
      [
        simulated.length > 0
          ? t("article.simulated", { players: t.allOf(simulated) })
          : t("article.exact"),
      ],
    ],
    table: rows.length > 0 ? { columns: [t("article.order"), ...heads], rows } : undefined,
  };
}
