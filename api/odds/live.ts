import type { Jump } from "../engine/board.ts";
import { type GameState, isOver, pawnOf } from "../engine/game.ts";
import { pawnsInteract } from "../engine/rules.ts";
import { type Course, type Outcome, type Pawn, step } from "../engine/step.ts";
import { type Throw, type ThrowKind, throwKinds, withAnswers } from "../engine/throws.ts";
import type { Chain } from "./exact/chain.ts";
import { afterTurn, finishTimes, stepBackwards, withGeometricTail } from "./exact/finish-times.ts";
import { runRace } from "./exact/race.ts";
import { turnExplorer } from "./exact/turn.ts";
import type { Race } from "./figures.ts";
import { type RollTable, stateOf } from "./roll-table.ts";
import { simulatedRace } from "./simulation/tally.ts";
import { playOut } from "./simulation/whole-games.ts";

const STANDARD_ERROR = 0.005;
/** 40 MB. */
const MAX_OUTLOOK_ENTRIES = 5_000_000;
/** A race goes on only while two pawns do, so the chance that is left out is this squared. */
const STILL_GOING = 5e-6;

type Chances = Pick<Race, "method" | "winProbability" | "standardError">;

export interface LiveOdds extends Chances {
  moveCount: number;
  next: Prospect[];
}

/** What one kind of throw would do. One that asks a question has a prospect for each answer. */
interface Prospect extends Omit<Throw, "isRight"> {
  right?: boolean;
  probability: number;
  to: number;
  jumps: Jump[];
  outcome: Outcome;
}

export function prospectsOf(course: Course, pawn: Pawn, kinds: ThrowKind[]): Prospect[] {
  const accuracy = Math.round(course.asking?.accuracy ?? 100);
  return kinds
    .flatMap((kind) => (step(course, pawn, kind).asks ? withAnswers([kind], accuracy) : kind))
    .map((kind) => {
      const { total, earnsBonus, isRight: right, probability } = kind;
      const { to, jumps, outcome } = step(course, pawn, kind);
      return { total, earnsBonus, right, probability, to, jumps, outcome };
    });
}

/** All that a variant's live odds need, in any position. */
export interface LiveTable {
  table: RollTable;
  /**
   * `[(n − 1) × turnStates + state]` is the chance of finishing in exactly n turns from that state.
   * Undefined if it would be too large to keep: each position is then stepped for itself.
   */
  transferable: Float64Array | undefined;
  /** By which the chances shrink after that. */
  ratio: number;
}

export function liveTableOf(chain: Chain): LiveTable {
  const { table } = chain;
  const stillGoing = new Map([...chain.turns.keys()].map((square) => [square, 1]));
  const rows: Float64Array[] = [];
  const fits = () => rows.length * table.turnStates <= MAX_OUTLOOK_ENTRIES;
  const ratio = stepBackwards(chain, (chances) => {
    rows.push(chances.slice());
    for (const [square, chance] of stillGoing) {
      if (chance > STILL_GOING) stillGoing.set(square, chance - chances[square]!);
      else stillGoing.delete(square);
    }
    return stillGoing.size > 0 && fits();
  });
  if (!fits()) return { table, transferable: undefined, ratio };
  const transferable = new Float64Array(rows.length * table.turnStates);
  for (const [index, row] of rows.entries()) transferable.set(row, index * table.turnStates);
  return { table, transferable, ratio };
}

/** Each seat's exact chance from this moment on, also in the middle of a turn. */
export function liveOddsFrom({ table, transferable = new Float64Array(), ratio }: LiveTable) {
  const size = table.turnStates;
  const explorer = turnExplorer(table);

  function finishTimesOf(pawn: Pawn): number[] {
    const chances = [0];
    const state = stateOf(table, pawn);
    if (state < size && pawn.turnStart === pawn.square) {
      for (let entry = state; entry < transferable.length; entry += size)
        chances.push(transferable[entry]!);
    } else {
      const turn = explorer.turnOf(state, pawn);
      chances.push(turn.finishes);
      for (let row = 0; row < transferable.length; row += size)
        chances.push(afterTurn(turn, transferable.subarray(row, row + size)));
    }
    return withGeometricTail(chances, ratio);
  }

  return (state: GameState) =>
    liveOdds(table, state, () => exactChances(state, (pawns) => pawns.map(finishTimesOf)));
}

/** With no liveTable: at the cost of a whole solve or, if pawns affect each other, of playing on. */
export function liveOddsAfresh(chain: Chain, state: GameState): LiveOdds {
  const { table, explorer, course, checkStop } = chain;
  return liveOdds(table, state, () => {
    if (pawnsInteract(course.rules, state.positions.length)) {
      const { method, winProbability, standardError } = simulatedRace(
        playOut(table, state, STANDARD_ERROR, checkStop),
      );
      return { method, winProbability, standardError };
    }
    const nextTurn = (pawn: Pawn) => explorer.turnOf(stateOf(table, pawn), pawn);
    return exactChances(state, (pawns) => finishTimes(chain, pawns.map(nextTurn)));
  });
}

function exactChances(state: GameState, finishTimesOf: (pawns: Pawn[]) => number[][]): Chances {
  const { positions, seat: current } = state;
  // The race is run from the current seat round the table.
  const order = positions.map((_, place) => (current + place) % positions.length);
  const { winProbability } = runRace(finishTimesOf(order.map((seat) => pawnOf(state, seat))));
  return {
    method: "exact",
    winProbability: positions.map((_, seat) => winProbability[order.indexOf(seat)]!),
  };
}

export function liveOdds(
  { course, kinds }: RollTable,
  state: GameState,
  race: () => Chances,
): LiveOdds {
  const { positions, seat: current, moveCount, finishers } = state;
  const [winner] = finishers;
  const thrown = course.asking ? throwKinds(course.rules) : kinds;
  const certain: Chances = {
    method: "exact",
    winProbability: positions.map((_, seat) => Number(seat === winner)),
  };
  return {
    moveCount,
    ...(winner === undefined ? race() : certain),
    next: isOver(state) ? [] : prospectsOf(course, pawnOf(state, current), thrown),
  };
}
