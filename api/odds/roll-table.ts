import {
  type Course,
  type Pawn,
  pawnAfter,
  situationOf,
  step,
  turnBeginnings,
} from "../engine/step.ts";
import { type ThrowKind, throwKinds, withAnswers } from "../engine/throws.ts";

/** Stands for the square on which the turn began, so that one table serves every turn. */
export const TURN_START = -1;
export const NOWHERE = -1;

/**
 * The engine's answer to every kind of throw in every state that it leads to. Entries are at
 * `state * kinds.length + kind`.
 *
 * A pawn that begins a turn is in the state numbered as its square, and `size` is the finish. Next,
 * up to `turnStates`, come those in which it sits a turn out; then those within a turn.
 */
export interface RollTable {
  course: Course;
  kinds: ThrowKind[];
  states: number;
  turnStates: number;
  stateBySituation: Map<number, number>;
  squareByState: Int16Array;
  next: Int16Array;
  rollsAgain: Uint8Array;
  landing: Int16Array;
  /** Where it would send other pawns back from. */
  captures: Int16Array;
  snakes: Uint8Array;
  ladders: Uint8Array;
  questions: Uint8Array;
}

export const stateOf = ({ course, stateBySituation }: RollTable, pawn: Pawn): number =>
  stateBySituation.get(situationOf(course, pawn))!;

export const sitsOut = ({ course, turnStates }: RollTable, state: number) =>
  state > course.size && state < turnStates;

export function rollTableOf(course: Course): RollTable {
  const thrown = throwKinds(course.rules);
  const kinds = course.asking ? withAnswers(thrown, course.asking.accuracy) : thrown;
  const pawns: Pawn[] = [];
  const stateBySituation = new Map<number, number>();
  const numbered = (pawn: Pawn): number => {
    const situation = situationOf(course, pawn);
    const known = stateBySituation.get(situation);
    if (known !== undefined) return known;
    stateBySituation.set(situation, pawns.length);
    return pawns.push({ ...pawn, turnStart: TURN_START }) - 1;
  };
  const turnStates = turnBeginnings(course).map(numbered).length;

  const next: number[] = [];
  const rollsAgain: number[] = [];
  const landing: number[] = [];
  const captures: number[] = [];
  const snakes: number[] = [];
  const ladders: number[] = [];
  const questions: number[] = [];
  // The list grows as the engine leads to states that it does not have yet.
  for (const pawn of pawns) {
    for (const kind of kinds) {
      const rolled =
        pawn.missesTurn || pawn.square === course.size ? undefined : step(course, pawn, kind);
      let snakesMet = 0;
      for (const jump of rolled?.jumps ?? []) if (jump.type === "snake") snakesMet++;
      if (!rolled) next.push(pawn.square);
      else next.push(rolled.to === TURN_START ? TURN_START : numbered(pawnAfter(pawn, rolled)));
      rollsAgain.push(rolled?.rollAgain ? 1 : 0);
      landing.push(rolled?.landing ?? NOWHERE);
      captures.push(rolled?.captures ? rolled.to : NOWHERE);
      snakes.push(snakesMet);
      ladders.push((rolled?.jumps.length ?? 0) - snakesMet);
      questions.push(rolled?.asks ? 1 : 0);
    }
  }
  return {
    course,
    kinds,
    states: pawns.length,
    turnStates,
    stateBySituation,
    squareByState: new Int16Array(pawns.map(({ square }) => square)),
    next: new Int16Array(next),
    rollsAgain: new Uint8Array(rollsAgain),
    landing: new Int16Array(landing),
    captures: new Int16Array(captures),
    snakes: new Uint8Array(snakes),
    ladders: new Uint8Array(ladders),
    questions: new Uint8Array(questions),
  };
}
