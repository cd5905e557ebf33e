import { type RollTable, sitsOut, TURN_START } from "../roll-table.ts";
import { overBudget } from "./budget.ts";

/** A run of extra rolls this unlikely is not followed round again. */
const NEGLIGIBLE = 1e-17;
/** Keeps a possible path from underflowing into an impossible one. */
const FAINTEST = 1e-100;
/** With fair dice and plain squares, a run is negligible by now. Only longer ones are budgeted. */
const USUAL_DEPTH = 60;

/** How one whole turn, extra rolls included, can go. */
export interface Turn {
  /** The states in which the next can begin, short of the finish, and the chance of each. */
  ends: Int16Array;
  chances: Float64Array;
  finishes: number;
  /** The chance that it was cut short by `stopAtSnakes`. */
  stopped: number;
  meanRolls: number;
  /** Where it was not followed further, because of `handsOver`. */
  handovers: { square: number; chance: number }[];
}

export interface TurnExplorer {
  turnOf(
    state: number,
    options?: { turnStart?: number; handsOver?(state: number): boolean; budget?: number },
  ): Turn;
  /** Mean rolls made in each state, given how many turns begin in each. */
  rollsByState(turnsByState: Float64Array): Float64Array;
}

/** By state, the throws that keep the turn going, packed close: they are the innermost loop. */
function extraRolls({ kinds, states, next, rollsAgain, snakes }: RollTable, stopAtSnakes: boolean) {
  const offsets = new Int32Array(states + 1);
  const targets: number[] = [];
  const shares: number[] = [];
  for (let state = 0, entry = 0; state < states; state++) {
    for (let kind = 0; kind < kinds.length; kind++, entry++) {
      if (!rollsAgain[entry] || (stopAtSnakes && snakes[entry])) continue;
      targets.push(next[entry]!);
      shares.push(kinds[kind]!.probability);
    }
    offsets[state + 1] = targets.length;
  }
  return { offsets, targets: new Int16Array(targets), shares: new Float64Array(shares) };
}

export function turnExplorer(table: RollTable, { stopAtSnakes = false } = {}): TurnExplorer {
  const { course, kinds, next, rollsAgain, snakes } = table;
  const probabilities = Float64Array.from(kinds, (kind) => kind.probability);
  const extras = extraRolls(table, stopAtSnakes);
  // Shared between calls, since a large board explores a thousand turns.
  const rolls = new Float64Array(table.states);
  const endings = new Float64Array(table.turnStates);
  const entering = new Float64Array(table.states);
  const spare = new Float64Array(table.states);

  /** Follows extra rolls from the states loaded into `entering`, filling `rolls`. */
  function followExtraRolls(
    first: number[],
    handsOver?: (state: number) => boolean,
    budget = Number.POSITIVE_INFINITY,
  ): number[] {
    const reached: number[] = [];
    let current = entering;
    let upcoming = spare;
    let work = 0;
    rolls.fill(0);
    for (let frontier = first, depth = 0; frontier.length > 0; depth++) {
      const following: number[] = [];
      for (const state of frontier) {
        const chance = current[state]!;
        const isNew = rolls[state] === 0;
        current[state] = 0;
        rolls[state]! += chance;
        if (isNew) reached.push(state);
        else if (chance < NEGLIGIBLE) continue;
        else if (depth > USUAL_DEPTH)
          work += 1 + extras.offsets[state + 1]! - extras.offsets[state]!;
        if (!handsOver?.(state)) spread(chance + FAINTEST, extras, state, upcoming, following);
      }
      if (work > budget) throw overBudget();
      [current, upcoming, frontier] = [upcoming, current, following];
    }
    return reached;
  }

  return {
    turnOf(first, { turnStart = first, handsOver, budget } = {}) {
      let stopped = 0;
      let meanRolls = 0;
      entering[first] = 1;
      endings.fill(0);
      const handovers: Turn["handovers"] = [];
      for (const state of followExtraRolls([first], handsOver, budget)) {
        if (handsOver?.(state)) {
          handovers.push({ square: state, chance: rolls[state]! });
          continue;
        }
        if (!sitsOut(table, state)) meanRolls += rolls[state]!;
        for (let kind = 0, entry = state * kinds.length; kind < kinds.length; kind++, entry++) {
          const chance = rolls[state]! * probabilities[kind]!;
          if (stopAtSnakes && snakes[entry]) stopped += chance;
          else if (!rollsAgain[entry])
            endings[next[entry] === TURN_START ? turnStart : next[entry]!]! += chance;
        }
      }
      const ends: number[] = [];
      for (let state = 0; state < endings.length; state++)
        if (endings[state]! > 0 && state !== course.size) ends.push(state);
      const chances = new Float64Array(ends.map((state) => endings[state]!));
      const finishes = endings[course.size]!;
      return { ends: new Int16Array(ends), chances, finishes, stopped, meanRolls, handovers };
    },

    rollsByState(turnsByState) {
      entering.set(turnsByState);
      followExtraRolls([...turnsByState.keys()].filter((state) => turnsByState[state]! > 0));
      return rolls.slice();
    },
  };
}

function spread(
  chance: number,
  { offsets, targets, shares }: ReturnType<typeof extraRolls>,
  state: number,
  into: Float64Array,
  newlyReached: number[],
): void {
  for (let index = offsets[state]!, end = offsets[state + 1]!; index < end; index++) {
    const target = targets[index]!;
    const before = into[target]!;
    if (before === 0) newlyReached.push(target);
    into[target] = before + chance * shares[index]!;
  }
}
