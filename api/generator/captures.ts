import { startingState } from "../engine/game.ts";
import { courseOf } from "../engine/step.ts";
import type { Setup } from "../engine/variant.ts";
import { simulatedCaptureRace } from "../odds/capture-race.ts";
import { type CheckStop, chainOf } from "../odds/exact/chain.ts";
import { solveDuel } from "../odds/exact/duel.ts";
import { tryTable } from "../odds/simulation/whole-games.ts";
import { isUnplayable, refusal } from "../problems.ts";

/** Roughly, in `costOf`'s units, for each roll of a mean game. Solving a duel costs about the same. */
const COST_PER_ROLL = 500_000;

/** A game's mean rounds, just as the board's odds will give them, and what finding that cost. */
export function lengthWithCaptures(setup: Setup, players: number, checkStop: CheckStop) {
  const chain = chainOf(courseOf(setup), checkStop);
  try {
    const { meanRolls } = tryTable(chain.table, startingState(chain.course, players), checkStop);
    const duel = players === 2 ? solveDuel(chain) : undefined;
    const { meanRounds } = duel?.race ?? simulatedCaptureRace(chain, players);
    return { meanRounds, cost: meanRolls * COST_PER_ROLL };
  } catch (error) {
    throw isUnplayable(error) ? refusal("invalid-request", error.faults) : error;
  }
}
