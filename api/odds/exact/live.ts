import type { Jump } from "../../engine/board.ts";
import { type GameState, pawnOf } from "../../engine/game.ts";
import type { ThrowKind } from "../../engine/rules.ts";
import { type Outcome, step } from "../../engine/step.ts";
import type { Chain } from "./chain.ts";
import { finishTimes } from "./finish-times.ts";
import { raceOf } from "./race.ts";

export interface LiveOdds {
  moveCount: number;
  winProbability: number[];
  next: (ThrowKind & { to: number; jumps: Jump[]; outcome: Outcome })[];
}

/** Each seat's exact chance from this moment on, also in the middle of a turn. */
export function liveOdds(chain: Chain, state: GameState): LiveOdds {
  const { positions, seat: current, moveCount } = state;
  if (state.won) {
    return {
      moveCount,
      winProbability: positions.map((_, seat) => Number(seat === current)),
      next: [],
    };
  }
  // The race is run from the current seat round the table.
  const order = positions.map((_, place) => (current + place) % positions.length);
  const nextTurns = order.map((seat) => chain.explorer.turnOf(pawnOf(state, seat)));
  const { winProbability } = raceOf(finishTimes(chain, nextTurns));
  return {
    moveCount,
    winProbability: positions.map((_, seat) => winProbability[order.indexOf(seat)]!),
    next: chain.table.kinds.map((kind) => {
      const { to, jumps, outcome } = step(chain.course, pawnOf(state, current), kind);
      return { ...kind, to, jumps, outcome };
    }),
  };
}
