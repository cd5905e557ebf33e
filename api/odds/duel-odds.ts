import { type GameState, pawnOf } from "../engine/game.ts";
import { capturedState, type Duel, pawnStatesOf } from "./exact/duel.ts";
import type { HeadStart } from "./exact/head-starts.ts";
import { type LiveOdds, liveOdds } from "./live.ts";
import { stateOf, TURN_START } from "./roll-table.ts";

const NEGLIGIBLE = 1e-17;

/** Undefined in a position from which the game might never end. */
export function duelOddsFrom(duel: Duel, state: GameState): LiveOdds | undefined {
  const wins = state.finishers.length > 0 ? 0 : moverWinsIn(duel, state);
  if (Number.isNaN(wins)) return undefined;
  return liveOdds(duel.table, state, () => ({
    method: "exact",
    winProbability: state.seat === 0 ? [wins, 1 - wins] : [1 - wins, wins],
    standardError: [0, 0],
  }));
}

function moverWinsIn(duel: Duel, state: GameState): number {
  const { table, moverWins } = duel;
  const pawn = pawnOf(state, state.seat);
  const waiting = pawnOf(state, 1 - state.seat);
  const isSentBack = waiting.missesTurn && waiting.square === table.course.rules.start;
  const rival = isSentBack ? table.turnStates : stateOf(table, waiting);
  const mover = stateOf(table, pawn);
  const beginsTurn = mover < table.turnStates && pawn.turnStart === pawn.square;
  const known = beginsTurn ? moverWins[mover * pawnStatesOf(table) + rival]! : Number.NaN;
  return Number.isNaN(known) ? afterRestOfTurn(duel, mover, rival, pawn.turnStart) : known;
}

/** Plays out the rest of a turn roll by roll, to pairs whose chances are known. */
function afterRestOfTurn(
  { table, moverWins }: Duel,
  first: number,
  rival: number,
  turnStart: number,
) {
  const { course, kinds, next, rollsAgain, captures, squareByState } = table;
  const pawns = pawnStatesOf(table);
  let wins = 0;
  // By twice the mover's state, plus 1 once it has captured.
  let rolling = new Map([[2 * first, 1]]);
  while (rolling.size > 0) {
    const rollingAgain = new Map<number, number>();
    for (const [key, chance] of rolling) {
      for (const [kind, { probability }] of kinds.entries()) {
        const entry = (key >> 1) * kinds.length + kind;
        const hasCaptured = key % 2 === 1 || captures[entry] === squareByState[rival];
        const reached = next[entry] === TURN_START ? turnStart : next[entry]!;
        const share = chance * probability;
        const nextMover = hasCaptured ? capturedState(table, rival) : rival;
        if (reached === course.size) wins += share;
        else if (!rollsAgain[entry]) wins += share * (1 - moverWins[nextMover * pawns + reached]!);
        else if (share > NEGLIGIBLE) {
          const nextKey = 2 * reached + Number(hasCaptured);
          rollingAgain.set(nextKey, (rollingAgain.get(nextKey) ?? 0) + share);
        }
      }
    }
    rolling = rollingAgain;
  }
  return Math.min(1, wins);
}

export function duelHeadStarts({ table, moverWins }: Duel, seat: number): HeadStart[] {
  const { size, rules } = table.course;
  const pawns = pawnStatesOf(table);
  const chanceFrom = (square: number) =>
    seat === 0
      ? moverWins[square * pawns + rules.start]!
      : 1 - moverWins[rules.start * pawns + square]!;
  return Array.from({ length: size }, (_, square) => ({
    square,
    winProbability: chanceFrom(square),
  })).filter(({ winProbability }) => !Number.isNaN(winProbability));
}
