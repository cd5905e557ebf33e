/* For rules under which pawns affect each other, so that a race has to be played out. */
import { type GameState, pawnOf } from "../../engine/game.ts";
import { fault } from "../../faults.ts";
import { refusal } from "../../problems.ts";
import type { CheckStop } from "../exact/chain.ts";
import { NOWHERE, type RollTable, stateOf, TURN_START } from "../roll-table.ts";
import { RANDOM_BATCH, REJECTED } from "./layout.ts";
import { fillRandom, generatorFor, type RandomState } from "./random.ts";
import { drawsOf } from "./runs.ts";
import type { RaceTally } from "./tally.ts";

/** The most rolls that a game may take on average, for its table to count as playable. */
export const MAX_TABLE_ROLLS = 6000;

/** A game this long is taken to be stuck. */
const MAX_GAME_ROLLS = 50 * MAX_TABLE_ROLLS;
const TRIAL_GAMES = 1000;
const FIXED_SEED = 1;

const endless = (players: number) =>
  refusal("unplayable-variant", [fault("endless-captures", { players }, "#/rules/capture")]);

export type WholeGames = (
  from: GameState,
  games: number,
  generator: RandomState,
  mostRolls?: number,
) => RaceTally & { rolls: number };

/** Plays each game from a state to its first finish. */
export function wholeGames(table: RollTable, checkStop: CheckStop = () => {}): WholeGames {
  const { course, next, rollsAgain, captures, squareByState } = table;
  const {
    size,
    rules: { start },
  } = course;
  const kindCount = table.kinds.length;
  const { kindOfDraw, shift } = drawsOf(table);
  const words = new Int32Array(RANDOM_BATCH);

  return (from, games, generator, mostRolls = 2 * MAX_TABLE_ROLLS * games + MAX_GAME_ROLLS) => {
    const players = from.positions.length;
    const opening = stateOf(table, pawnOf(from, from.seat));
    const firstSquares = new Int16Array(from.positions);
    const firstMissing = from.missing.reduce((bits, seat) => bits | (1 << seat), 0);
    const squares = new Int16Array(players);
    const tally = { games, rolls: 0, wins: Array<number>(players).fill(0), rounds: [0] };
    let used = words.length;

    for (let game = 0; game < games; game++) {
      squares.set(firstSquares);
      let missing = firstMissing;
      let seat = from.seat;
      let state = opening;
      let turnStart = from.turnStart;
      let round = 1;
      let rolls = 0;
      for (;;) {
        if (used === words.length) {
          checkStop();
          if (rolls > MAX_GAME_ROLLS || tally.rolls + rolls > mostRolls) throw endless(players);
          fillRandom(generator, words);
          used = 0;
        }
        const kind = kindOfDraw[words[used++]! >>> shift]!;
        if (kind === REJECTED) continue;
        rolls++;
        const entry = state * kindCount + kind;
        const taken = captures[entry]!;
        // The mover's own square is written afresh when its turn ends.
        if (taken !== NOWHERE)
          for (let other = 0; other < players; other++)
            if (squares[other] === taken) squares[other] = start;
        state = next[entry] === TURN_START ? turnStart : next[entry]!;
        if (rollsAgain[entry]) continue;
        if (state === size) break;
        if (state > size) missing |= 1 << seat;
        squares[seat] = squareByState[state]!;
        for (;;) {
          if (++seat === players) {
            seat = 0;
            round++;
          }
          if ((missing & (1 << seat)) === 0) break;
          missing ^= 1 << seat;
        }
        state = turnStart = squares[seat]!;
      }
      tally.rolls += rolls;
      tally.wins[seat]!++;
      while (tally.rounds.length <= round) tally.rounds.push(0);
      tally.rounds[round]!++;
    }
    return tally;
  };
}

/** Refuses a table whose games take too long. Every server plays the same trial, and so agrees. */
export function tryTable(
  table: RollTable,
  from: GameState,
  checkStop?: CheckStop,
): { meanRolls: number } {
  const generator = generatorFor(FIXED_SEED, 0);
  const { rolls } = wholeGames(table, checkStop)(
    from,
    TRIAL_GAMES,
    generator,
    MAX_TABLE_ROLLS * TRIAL_GAMES,
  );
  return { meanRolls: rolls / TRIAL_GAMES };
}

/** Enough games that no seat's standard error is over `standardError`. The seed is fixed. */
export function playOut(
  table: RollTable,
  from: GameState,
  standardError: number,
  checkStop?: CheckStop,
): RaceTally {
  const games = Math.ceil((0.5 / standardError) ** 2) + 1;
  return wholeGames(table, checkStop)(from, games, generatorFor(FIXED_SEED, 1));
}
