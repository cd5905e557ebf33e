/*
 * A duel is a race of two pawns that capture each other. Its states are pairs: the pawn that is about
 * to take a turn (the mover), and the one that waits (the rival). A value for every pair is kept at
 * `mover * pawns + rival`, where each is a state of the roll table in which a turn can begin.
 */
import { type Race, raceFigures } from "../figures.ts";
import { type RollTable, sitsOut } from "../roll-table.ts";
import { type Capture, capturesOn } from "./captures.ts";
import type { Chain } from "./chain.ts";
import { FLUSH_BELOW, settledRatio } from "./finish-times.ts";
import type { Turn } from "./turn.ts";

export const MAX_DUEL_SIZE = 200;
/** In multiplications. Counted, not timed, so every server agrees. */
export const DUEL_BUDGET = 20_000_000_000;

const NEGLIGIBLE_TAIL = 1e-15;
/** A pair whose game is less sure than this to end has no figure. */
const SURE_TO_END = 1 - 1e-8;

export interface Duel {
  table: RollTable;
  race: Race;
  /** By pair: the chance that the mover wins. NaN where the game might never end. */
  moverWins: Float64Array;
}

/** One more than the table has: a pawn that was captured while it was still to miss a turn. */
export const pawnStatesOf = ({ turnStates }: RollTable) => turnStates + 1;

/** The state of a rival once it has been captured. */
export const capturedState = (table: RollTable, rival: number) =>
  sitsOut(table, rival) ? table.turnStates : table.course.rules.start;

/** Undefined if the board is too large, the work is over budget, or the game might never end. */
export function solveDuel(chain: Chain): Duel | undefined {
  const { table, course, checkStop } = chain;
  if (course.size > MAX_DUEL_SIZE) return undefined;
  const { stepBack, finishes, workPerTurn, setUpWork } = pairChainOf(chain);
  const opening = course.rules.start * pawnStatesOf(table) + course.rules.start;

  // Each round, these hold the chance of the game ending with the mover's turn, or with the rival's.
  let byMover = finishes;
  let earlier = new Float64Array(finishes.length);
  const byRival = new Float64Array(finishes.length);
  const moverWins = new Float64Array(finishes.length);
  const rivalWins = new Float64Array(finishes.length);
  const byRound = [0];
  function addUp(times: number): void {
    for (let pair = 0; pair < moverWins.length; pair++) {
      moverWins[pair]! += times * byMover[pair]!;
      rivalWins[pair]! += times * byRival[pair]!;
    }
  }

  let ratio: number | undefined;
  for (let work = setUpWork; ratio === undefined; work += 2 * workPerTurn) {
    checkStop();
    if (work > DUEL_BUDGET) return undefined;
    if (byRound.length > 1) {
      [byMover, earlier] = [earlier, byMover];
      stepBack(byRival, byMover);
      ratio = settledRatio(earlier, byMover);
    }
    stepBack(byMover, byRival);
    addUp(1);
    byRound.push(byMover[opening]! + byRival[opening]!);
  }
  // From here on, every chance shrinks by the same ratio each round.
  addUp(ratio / (1 - ratio));
  while (byRound.at(-1)! * ratio > NEGLIGIBLE_TAIL * (1 - ratio))
    byRound.push(byRound.at(-1)! * ratio);

  for (const [pair, wins] of moverWins.entries()) {
    const ends = wins + rivalWins[pair]!;
    moverWins[pair] = ends > SURE_TO_END ? wins / ends : Number.NaN;
  }
  const first = moverWins[opening]!;
  if (Number.isNaN(first)) return undefined;
  const race = { ...raceFigures([first, 1 - first], byRound), standardError: [0, 0] };
  return { table, race, moverWins };
}

/** Fills `sum` with the rows that a turn can end on, each times its chance. This is where the time goes. */
function mixRows(
  { ends, chances }: Pick<Turn, "ends" | "chances">,
  rows: Float64Array,
  sum: Float64Array,
) {
  const width = sum.length;
  sum.fill(0);
  // Four rows at a time, since it is the loads and stores that cost. Past the last, the chance is 0.
  for (let term = 0; term < ends.length; term += 4) {
    const chanceOf = (offset: number) =>
      term + offset < ends.length ? chances[term + offset]! : 0;
    const rowOf = (offset: number) => ends[Math.min(term + offset, ends.length - 1)]! * width;
    const p = chanceOf(0);
    const q = chanceOf(1);
    const r = chanceOf(2);
    const s = chanceOf(3);
    const rowP = rowOf(0);
    const rowQ = rowOf(1);
    const rowR = rowOf(2);
    const rowS = rowOf(3);
    for (let at = 0; at < width; at++)
      sum[at]! +=
        p * rows[rowP + at]! + q * rows[rowQ + at]! + (r * rows[rowR + at]! + s * rows[rowS + at]!);
  }
  for (let at = 0; at < width; at++) if (sum[at]! < FLUSH_BELOW) sum[at] = 0;
}

function pairChainOf(chain: Chain) {
  const { table, course } = chain;
  const pawns = pawnStatesOf(table);
  const sitOut = {
    ends: Int16Array.of(course.rules.start),
    chances: Float64Array.of(1),
    finishes: 0,
  };
  const turns = new Map<number, Pick<Turn, "ends" | "chances" | "finishes">>(chain.turns);
  turns.set(table.turnStates, sitOut);
  const movers = [...turns.keys()];

  const finishes = new Float64Array(pawns * pawns);
  for (const [mover, turn] of turns)
    for (const rival of movers) finishes[mover * pawns + rival] = turn.finishes;

  const effort = { spent: 0, most: DUEL_BUDGET };
  const captures = new Map<number, Capture[]>();
  for (const rival of chain.turns.keys())
    captures.set(rival, capturesOn(chain, table.squareByState[rival]!, effort));

  const gains = new Float64Array(pawns);
  const swapped = new Float64Array(pawns * pawns);

  /** From the chance of the game ending n turns after each pair, gives that of n + 1. */
  function stepBack(later: Float64Array, sooner: Float64Array): void {
    const rowOf = (state: number) => later.subarray(state * pawns, (state + 1) * pawns);
    // After the turn the two change places. First, as if nobody could be captured.
    for (const mover of movers)
      for (const rival of movers) swapped[rival * pawns + mover] = later[mover * pawns + rival]!;
    for (const [mover, turn] of turns)
      mixRows(turn, swapped, sooner.subarray(mover * pawns, (mover + 1) * pawns));

    for (const [rival, ways] of captures) {
      const ifSpared = rowOf(rival);
      const ifCaptured = rowOf(capturedState(table, rival));
      for (let end = 0; end < pawns; end++) gains[end] = ifCaptured[end]! - ifSpared[end]!;
      for (const { captors, rest, undone } of ways) {
        let gain = 0;
        for (let index = 0; index < rest.ends.length; index++)
          gain += rest.chances[index]! * gains[rest.ends[index]!]!;
        for (const { mover, chance } of captors) {
          const pair = mover * pawns + rival;
          sooner[pair] = Math.max(0, sooner[pair]! + chance * (gain + undone * gains[mover]!));
        }
      }
    }
  }

  const terms = [...turns.values()].reduce((sum, { ends }) => sum + ends.length + 4, 0);
  const captureTerms = [...captures.values()]
    .flat()
    .reduce((sum, { captors, rest }) => sum + 3 * captors.length + rest.ends.length, 0);
  return {
    stepBack,
    finishes,
    workPerTurn: terms * pawns + captureTerms,
    setUpWork: effort.spent,
  };
}
