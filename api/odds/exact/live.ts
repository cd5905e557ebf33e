import type { Jump } from "../../engine/board.ts";
import { type GameState, isOver, pawnOf } from "../../engine/game.ts";
import type { ThrowKind } from "../../engine/rules.ts";
import { type Outcome, type Pawn, step } from "../../engine/step.ts";
import type { RollTable } from "../roll-table.ts";
import type { Chain } from "./chain.ts";
import { afterTurn, finishTimes, stepBackwards, withGeometricTail } from "./finish-times.ts";
import { raceOf } from "./race.ts";
import { turnExplorer } from "./turn.ts";

/** 40 MB. */
const MAX_OUTLOOK_ENTRIES = 5_000_000;
/** A race goes on only while two pawns do, so the chance that is left out is this squared. */
const STILL_GOING = 5e-6;

export interface LiveOdds {
  moveCount: number;
  winProbability: number[];
  next: (ThrowKind & { to: number; jumps: Jump[]; outcome: Outcome })[];
}

/** All that a variant's live odds need, in any position. */
export interface Outlook {
  table: RollTable;
  /**
   * `[(n − 1) × size + square]` is the chance of finishing in exactly n turns from that square.
   * Undefined if it would be too large to keep: each position is then stepped for itself.
   */
  bulk: Float64Array | undefined;
  /** By which the chances shrink after that. */
  ratio: number;
}

export function outlookOf(chain: Chain): Outlook {
  const { table, course } = chain;
  const stillGoing = new Map([...chain.turns.keys()].map((square) => [square, 1]));
  const rows: Float64Array[] = [];
  const fits = () => rows.length * course.size <= MAX_OUTLOOK_ENTRIES;
  const ratio = stepBackwards(chain, (chances) => {
    rows.push(chances.slice());
    for (const [square, chance] of stillGoing) {
      if (chance > STILL_GOING) stillGoing.set(square, chance - chances[square]!);
      else stillGoing.delete(square);
    }
    return stillGoing.size > 0 && fits();
  });
  if (!fits()) return { table, bulk: undefined, ratio };
  const bulk = new Float64Array(rows.length * course.size);
  for (const [index, row] of rows.entries()) bulk.set(row, index * course.size);
  return { table, bulk, ratio };
}

/** Each seat's exact chance from this moment on, also in the middle of a turn. */
export function liveOddsFrom({ table, bulk = new Float64Array(), ratio }: Outlook) {
  const { size } = table.course;
  const explorer = turnExplorer(table);

  function finishTimesOf(pawn: Pawn): number[] {
    const chances = [0];
    if (pawn.bonusRolls === 0) {
      for (let entry = pawn.square; entry < bulk.length; entry += size) chances.push(bulk[entry]!);
    } else {
      const turn = explorer.turnOf(pawn);
      chances.push(turn.finishes);
      for (let row = 0; row < bulk.length; row += size)
        chances.push(afterTurn(turn, bulk.subarray(row, row + size)));
    }
    return withGeometricTail(chances, ratio);
  }

  return (state: GameState) => liveOdds(table, state, (pawns) => pawns.map(finishTimesOf));
}

/** The same answer with no outlook, at the cost of a whole solve. */
export function liveOddsByStepping(chain: Chain, state: GameState): LiveOdds {
  return liveOdds(chain.table, state, (pawns) =>
    finishTimes(
      chain,
      pawns.map((pawn) => chain.explorer.turnOf(pawn)),
    ),
  );
}

function liveOdds(
  { course, kinds }: RollTable,
  state: GameState,
  finishTimesOf: (pawns: Pawn[]) => number[][],
): LiveOdds {
  const { positions, seat: current, moveCount, finishers } = state;
  const [winner] = finishers;
  // The race is run from the current seat round the table.
  const order = positions.map((_, place) => (current + place) % positions.length);
  const chances =
    winner === undefined
      ? raceOf(finishTimesOf(order.map((seat) => pawnOf(state, seat)))).winProbability
      : order.map((seat) => Number(seat === winner));
  return {
    moveCount,
    winProbability: positions.map((_, seat) => chances[order.indexOf(seat)]!),
    next: (isOver(state) ? [] : kinds).map((kind) => {
      const { to, jumps, outcome } = step(course, pawnOf(state, current), kind);
      return { ...kind, to, jumps, outcome };
    }),
  };
}
