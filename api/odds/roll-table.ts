import { type ThrowKind, throwKinds } from "../engine/rules.ts";
import { type Course, FREE_BONUS_ROLLS, type Pawn, step } from "../engine/step.ts";

/** Stands for the square on which the turn began, so that one table serves every turn. */
export const TURN_START = -1;
export const NO_LANDING = -1;

/**
 * The engine's answer to every kind of throw in every state. A state is a square, and the bonus
 * rolls earned so far where the rules count them. Entries are at `state * kinds.length + kind`.
 */
export interface RollTable {
  course: Course;
  kinds: ThrowKind[];
  states: number;
  /** The next state if the pawn rolls again; otherwise the square on which its turn ends. */
  next: Int16Array;
  rollsAgain: Uint8Array;
  landing: Int16Array;
  snakes: Uint8Array;
  ladders: Uint8Array;
}

/** A pawn that begins a turn is in the state numbered as its square. */
export function stateOf(
  { size, rules }: Course,
  { square, bonusRolls }: Omit<Pawn, "turnStart">,
): number {
  return rules.thirdBonus === "none" ? square : bonusRolls * (size + 1) + square;
}

export function rollTableOf(course: Course): RollTable {
  const kinds = throwKinds(course.rules);
  const squares = course.size + 1;
  const states = stateOf(course, { square: course.size, bonusRolls: FREE_BONUS_ROLLS }) + 1;
  const entries = states * kinds.length;
  const table: RollTable = {
    course,
    kinds,
    states,
    next: new Int16Array(entries),
    rollsAgain: new Uint8Array(entries),
    landing: new Int16Array(entries),
    snakes: new Uint8Array(entries),
    ladders: new Uint8Array(entries),
  };
  for (let state = 0; state < states; state++) {
    const pawn = {
      square: state % squares,
      bonusRolls: Math.floor(state / squares),
      turnStart: TURN_START,
    };
    if (pawn.square === course.size) continue;
    let entry = state * kinds.length;
    for (const kind of kinds) {
      const { to, rollAgain, landing, jumps } = step(course, pawn, kind);
      let snakes = 0;
      for (const jump of jumps) if (jump.type === "snake") snakes++;
      table.next[entry] = rollAgain
        ? stateOf(course, { square: to, bonusRolls: pawn.bonusRolls + 1 })
        : to;
      table.rollsAgain[entry] = Number(rollAgain);
      table.landing[entry] = landing ?? NO_LANDING;
      table.snakes[entry] = snakes;
      table.ladders[entry] = jumps.length - snakes;
      entry++;
    }
  }
  return table;
}
