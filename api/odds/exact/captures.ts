import type { Chain } from "./chain.ts";
import type { Turn } from "./turn.ts";

const NEGLIGIBLE = 1e-18;

/** One way for a turn to come to rest on a rival for the first time. After that, it is safe at the start. */
export interface Capture {
  /** The states whose turns can do so, and the chance of each. */
  captors: { mover: number; chance: number }[];
  /** How the turn ends from there. */
  rest: Pick<Turn, "ends" | "chances">;
  /** The chance that a penalty then undoes the turn, though not its capture. */
  undone: number;
}

/** The multiplications used so far. Past `most`, answers are cut short and must not be used. */
export interface Effort {
  spent: number;
  most: number;
}

/** A capturing roll leads to one of a few states, and does or does not end the turn. */
export function capturesOn(chain: Chain, square: number, effort: Effort): Capture[] {
  const { table, explorer, turns, course } = chain;
  const rollsByResult = new Map<number, number[]>();
  table.captures.forEach((captured, entry) => {
    if (captured !== square) return;
    const result = 2 * table.next[entry]! + table.rollsAgain[entry]!;
    if (!rollsByResult.has(result)) rollsByResult.set(result, []);
    rollsByResult.get(result)!.push(entry);
  });

  return [...rollsByResult.values()].map((entries) => {
    const chances = chancesOfReaching(chain, entries, square, effort);
    const captors = [...turns.keys()]
      .map((mover) => ({ mover, chance: chances[mover]! }))
      .filter(({ chance }) => chance > NEGLIGIBLE);
    const state = table.next[entries[0]!]!;
    if (!table.rollsAgain[entries[0]!])
      return {
        captors,
        rest: { ends: Int16Array.of(state), chances: Float64Array.of(1) },
        undone: 0,
      };
    // With the finish standing in for where the turn began, an undone turn is told apart by subtraction.
    const rest = explorer.turnOf(state, { turnStart: course.size });
    const undone = rest.finishes - explorer.turnOf(state, { turnStart: square }).finishes;
    return { captors, rest, undone };
  });
}

/** By state: the chance that the turn makes one of these rolls, with no capture on `square` before it. */
function chancesOfReaching(
  { table, checkStop }: Chain,
  entries: number[],
  square: number,
  effort: Effort,
) {
  const { kinds, states, next, rollsAgain, captures } = table;
  const stateOf = (entry: number) => Math.floor(entry / kinds.length);
  const probabilityOf = (entry: number) => kinds[entry % kinds.length]!.probability;
  const extraRolls: { from: number; to: number; probability: number }[] = [];
  for (let entry = 0; entry < next.length; entry++)
    if (rollsAgain[entry] && captures[entry] !== square)
      extraRolls.push({
        from: stateOf(entry),
        to: next[entry]!,
        probability: probabilityOf(entry),
      });

  const chances = new Float64Array(states);
  // The chance of making it with the first roll, then with the second, and so on.
  let byThisRoll = new Float64Array(states);
  for (const entry of entries) byThisRoll[stateOf(entry)]! += probabilityOf(entry);
  while (byThisRoll.some((chance) => chance > NEGLIGIBLE) && effort.spent <= effort.most) {
    checkStop();
    const byNextRoll = new Float64Array(states);
    for (let state = 0; state < states; state++) chances[state]! += byThisRoll[state]!;
    for (const { from, to, probability } of extraRolls)
      byNextRoll[from]! += probability * byThisRoll[to]!;
    byThisRoll = byNextRoll;
    effort.spent += 3 * (extraRolls.length + states);
  }
  return chances;
}
