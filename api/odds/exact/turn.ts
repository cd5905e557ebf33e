import type { Pawn } from "../../engine/step.ts";
import { type RollTable, stateOf, TURN_START } from "../roll-table.ts";

/** A run of bonus rolls this unlikely is not followed round again. */
const NEGLIGIBLE = 1e-17;
/** Keeps a possible path from underflowing into an impossible one. */
const FAINTEST = 1e-100;

/** How one whole turn, bonus rolls included, can go. */
export interface Turn {
  /** The squares on which it can end, short of the finish, and the chance of each. */
  ends: Int16Array;
  chances: Float64Array;
  finishes: number;
  /** The chance that it was cut short by `stopAtSnakes`. */
  stopped: number;
  meanRolls: number;
}

/** A turn followed only so far: until a bonus roll leaves the pawn as if beginning a turn elsewhere. */
export interface PartTurn extends Turn {
  handovers: { square: number; chance: number }[];
}

export interface TurnExplorer {
  turnOf(pawn: Pawn, handsOver?: (state: number) => boolean): PartTurn;
  /** Mean rolls made in each state, given how many turns begin on each square. */
  rollsByState(turnsBySquare: Float64Array): Float64Array;
}

export function turnExplorer(table: RollTable, { stopAtSnakes = false } = {}): TurnExplorer {
  const { course, kinds, next, rollsAgain, snakes } = table;
  const probabilities = Float64Array.from(kinds, (kind) => kind.probability);
  const bonusKinds = kinds.flatMap((kind, index) => (kind.earnsBonus ? [index] : []));
  // Shared between calls, since a large board explores a thousand turns.
  const rolls = new Float64Array(table.states);
  const endings = new Float64Array(course.size + 1);
  const entering = new Float64Array(table.states);
  const spare = new Float64Array(table.states);
  // By state and bonus throw, packed close: this is the innermost loop on boards with doubles.
  const bonusChances = Float64Array.from(bonusKinds, (kind) => probabilities[kind]!);
  const bonusTargets = new Int16Array(table.states * bonusKinds.length).map((_, index) => {
    const entry =
      Math.floor(index / bonusKinds.length) * kinds.length + bonusKinds[index % bonusKinds.length]!;
    return rollsAgain[entry] && !(stopAtSnakes && snakes[entry]) ? next[entry]! : -1;
  });

  /** Follows bonus rolls from the states loaded into `entering`, filling `rolls`. */
  function followBonusRolls(first: number[], handsOver?: (state: number) => boolean): number[] {
    const reached: number[] = [];
    let [current, upcoming] = [entering, spare];
    rolls.fill(0);
    for (let frontier = first; frontier.length > 0; ) {
      const following: number[] = [];
      for (const state of frontier) {
        const chance = current[state]!;
        const isNew = rolls[state] === 0;
        current[state] = 0;
        rolls[state]! += chance;
        if (isNew) reached.push(state);
        else if (chance < NEGLIGIBLE) continue;
        if (handsOver?.(state)) continue;
        spread(
          chance + FAINTEST,
          bonusChances,
          bonusTargets,
          state * bonusChances.length,
          upcoming,
          following,
        );
      }
      [current, upcoming, frontier] = [upcoming, current, following];
    }
    return reached;
  }

  return {
    turnOf(pawn, handsOver) {
      const first = stateOf(course, pawn);
      let stopped = 0;
      let meanRolls = 0;
      entering[first] = 1;
      endings.fill(0);
      const handovers: PartTurn["handovers"] = [];
      for (const state of followBonusRolls([first], handsOver)) {
        if (handsOver?.(state)) {
          handovers.push({ square: state, chance: rolls[state]! });
          continue;
        }
        meanRolls += rolls[state]!;
        for (let kind = 0, entry = state * kinds.length; kind < kinds.length; kind++, entry++) {
          const chance = rolls[state]! * probabilities[kind]!;
          if (stopAtSnakes && snakes[entry]) stopped += chance;
          else if (!rollsAgain[entry])
            endings[next[entry] === TURN_START ? pawn.turnStart : next[entry]!]! += chance;
        }
      }
      const ends: number[] = [];
      for (let square = 0; square < course.size; square++)
        if (endings[square]! > 0) ends.push(square);
      const chances = new Float64Array(ends.map((square) => endings[square]!));
      return {
        ends: new Int16Array(ends),
        chances,
        finishes: endings[course.size]!,
        stopped,
        meanRolls,
        handovers,
      };
    },

    rollsByState(turnsBySquare) {
      entering.set(turnsBySquare);
      followBonusRolls([...turnsBySquare.keys()].filter((square) => turnsBySquare[square]! > 0));
      return rolls.slice();
    },
  };
}

function spread(
  chance: number,
  shares: Float64Array,
  targets: Int16Array,
  offset: number,
  into: Float64Array,
  newlyReached: number[],
): void {
  for (let index = 0; index < shares.length; index++) {
    const target = targets[offset + index]!;
    if (target < 0) continue;
    const before = into[target]!;
    if (before === 0) newlyReached.push(target);
    into[target] = before + chance * shares[index]!;
  }
}
