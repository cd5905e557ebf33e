import { type Board, completeBoard } from "../engine/board.ts";
import { pawnsInteract } from "../engine/rules.ts";
import type { Setup } from "../engine/variant.ts";
import { type CheckStop, costOf } from "../odds/exact/chain.ts";
import { finishTimes } from "../odds/exact/finish-times.ts";
import { raceOf } from "../odds/exact/race.ts";
import { playableChain } from "../odds/exact/solve.ts";
import { fillRandom, generatorFor } from "../odds/simulation/random.ts";
import { invalid, Problem, refusal } from "../problems.ts";
import { lengthWithCaptures } from "./captures.ts";
import { place, type Random, slotsFor } from "./layout.ts";
import type { Line } from "./tidy.ts";

const TOLERANCE = 0.019;
/** For three or more pawns that capture, whose length is only simulated. */
const CROWD_TOLERANCE = 0.04;
/** With no length asked for: how far from that of a board with no jumps. */
const SENSIBLE = 0.25;
/** A few seconds, in `costOf`'s units. Counted, not timed, so a seed always gives the same board. */
const BUDGET = 2.5e9;
const LAYOUT_TRIES = 30;
/** Steps with no gain, after which the climb begins again from a new board. */
const PATIENCE = 150;
/** A search that is out by this factor, and has gained less than this one in so many steps, will not get there. */
const HOPELESS = { factor: 1.5, gain: 1.02, steps: 400 };

export interface Order {
  /** With no jumps. */
  setup: Setup;
  ladders: number;
  snakes: number;
  players: number;
  rounds?: number;
  seed: number;
}

interface Candidate {
  lines: Line[];
  board: Board;
  /** Infinite if it is unplayable. */
  meanRounds: number;
}

function randomFrom(seed: number): Random {
  const generator = generatorFor(seed, 0);
  const word = new Int32Array(1);
  return () => {
    fillRandom(generator, word);
    return (word[0]! >>> 0) / 2 ** 32;
  };
}

/**
 * A hill climb: it moves jumps, and keeps each move that brings the length nearer. A length with
 * captures costs far more to find, so it climbs without them, to a target that it corrects as it goes.
 */
export function generate(
  order: Order,
  checkStop: CheckStop = () => {},
): { board: Board; meanRounds: number } {
  const {
    setup: { board: grid, rules, asking },
    players,
  } = order;
  const random = randomFrom(order.seed);
  const slots = [...slotsFor("ladder", order.ladders), ...slotsFor("snake", order.snakes)];
  const total = slots.length;
  let spent = 0;
  let lastCost = grid.size ** 2 * 100;
  let lastRefusal: Problem | undefined;

  function judge(lines: Line[]): Candidate {
    const ladders = lines.slice(0, order.ladders);
    const snakes = lines.slice(order.ladders);
    const board = completeBoard({ ...grid, ladders, snakes });
    let meanRounds = Number.POSITIVE_INFINITY;
    try {
      const { chain } = playableChain({ board, rules, asking }, checkStop);
      const [chances = []] = finishTimes(chain, [chain.turns.get(rules.start)!]);
      meanRounds = raceOf(chances, players).meanRounds;
      lastCost = 3 * costOf(chain) + 300 * chances.length * players;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      lastRefusal = error;
    }
    spent += lastCost;
    return { lines, board, meanRounds };
  }

  /** `lengthen` over 1 favours a longer game: long snakes, and short ladders. */
  function placed(index: number, others: Line[], lengthen: number) {
    const slot = slots[index]!;
    checkStop();
    spent += 30 * others.length ** 2;
    return place(grid, slot, others, {
      total,
      random,
      stretch: slot.type === "snake" ? lengthen : 1 / lengthen,
    });
  }

  function freshLayout(): Line[] | undefined {
    for (let tries = 0; tries < LAYOUT_TRIES && spent < BUDGET; tries++) {
      const lines: Line[] = [];
      const turns = slots
        .map((_, index) => ({ index, draw: random() }))
        .sort((a, b) => a.draw - b.draw);
      const fits = turns.every(({ index }) => {
        const line = placed(index, lines.filter(Boolean), 1);
        if (line) lines[index] = line;
        return line;
      });
      if (fits) return lines;
    }
    return undefined;
  }

  /** Far from its target, a large board has several jumps moved at once. */
  function moved({ lines, meanRounds }: Candidate, target: number): Line[] {
    const next = [...lines];
    const miss = Math.min(1, Math.abs(Math.log(meanRounds / target)));
    for (let moves = 1 + Math.floor((random() * miss * total) / 1.5); moves > 0; moves--) {
      const index = Math.floor(random() * total);
      const lengthen = (1 + 6 * miss * random()) ** Math.sign(target - meanRounds);
      next[index] = placed(index, next.toSpliced(index, 1), lengthen) ?? next[index]!;
    }
    return next;
  }

  let target = order.rounds ?? judge([]).meanRounds;
  function missOf({ meanRounds }: Candidate): number {
    if (!Number.isFinite(meanRounds)) return Number.POSITIVE_INFINITY;
    // If the board is unplayable with no jumps, any that is playable will do.
    return Number.isFinite(target) ? Math.abs(meanRounds / target - 1) : 0;
  }
  const hasCaptures = pawnsInteract(rules, players);
  const closeness = hasCaptures && players > 2 ? CROWD_TOLERANCE : TOLERANCE;
  const tolerance = order.rounds === undefined ? SENSIBLE : closeness;

  const first = freshLayout();
  if (!first) {
    throw invalid(
      "too-many-jumps",
      { ladders: order.ladders, snakes: order.snakes, size: grid.size },
      "#/snakes",
    );
  }

  function climbFrom(start: Candidate): Candidate {
    let current = start;
    let best = start;
    let [steps, earlierFactor] = [0, Number.POSITIVE_INFINITY];
    for (let idle = 0; missOf(best) > tolerance && spent < BUDGET && total > 0; idle++) {
      if (steps++ % HOPELESS.steps === 0) {
        const factor = Math.max(best.meanRounds / target, target / best.meanRounds);
        if (factor > Math.max(HOPELESS.factor, earlierFactor / HOPELESS.gain)) spent = BUDGET;
        earlierFactor = factor;
      }
      const isStuck = idle > PATIENCE || !Number.isFinite(current.meanRounds);
      const candidate = judge((isStuck && freshLayout()) || moved(current, target));
      if (isStuck || missOf(candidate) < missOf(current)) [current, idle] = [candidate, 0];
      if (missOf(current) < missOf(best)) best = current;
    }
    if (!Number.isFinite(best.meanRounds))
      throw refusal("invalid-request", lastRefusal?.faults ?? []);
    return best;
  }

  function trueLengthOf({ board, meanRounds }: Candidate): number {
    if (!hasCaptures) return meanRounds;
    const measured = lengthWithCaptures({ board, rules, asking }, players, checkStop);
    spent += measured.cost;
    return measured.meanRounds;
  }

  let best = climbFrom(judge(first));
  let meanRounds = trueLengthOf(best);
  const { rounds = meanRounds } = order;
  const isNearEnough = () => Math.abs(meanRounds / rounds - 1) <= tolerance;
  while (hasCaptures && !isNearEnough() && spent < BUDGET && total > 0) {
    target = (best.meanRounds * rounds) / meanRounds;
    best = climbFrom(judge(moved(best, target)));
    meanRounds = trueLengthOf(best);
  }

  if (isNearEnough()) return { board: best.board, meanRounds };
  throw invalid(
    meanRounds < rounds ? "length-too-long" : "length-too-short",
    { rounds, nearest: Number(meanRounds.toFixed(1)) },
    "#/rounds",
  );
}
