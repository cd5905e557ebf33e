import type { ExactOdds, Game, Solo } from "../api/types.ts";
import { ANSWER_SECONDS, USUAL_TURN_SECONDS } from "../components/pace.ts";

export interface Pace {
  finish?: Game["finish"];
  turnSeconds?: number;
  /** How many of the players take time to think. Default: all. */
  people?: number;
}

export const questionsATurn = ({ meanQuestions = 0, turns }: Solo) => meanQuestions / turns.mean;

/** Everyone plays their whole run, but for the last, who stops when the last but one finishes. */
function turnsForPlaces({ distribution, turns }: Solo, players: number): number {
  let finished = 0;
  let playedAlone = 0;
  for (const chance of distribution) {
    finished += chance;
    playedAlone += players * finished ** (players - 1) * (1 - finished);
  }
  return players * turns.mean - playedAlone;
}

/** From the odds of a game with questions. It takes them to come evenly along a pawn's run. */
export function lessonLength({ solo, race, players }: ExactOdds, pace: Pace) {
  const { finish, turnSeconds = USUAL_TURN_SECONDS, people = players } = pace;
  const turns = finish === "all" && players > 1 ? turnsForPlaces(solo, players) : race.meanTurns;
  const turnsEach = turns / players;
  const questionsEach = turnsEach * questionsATurn(solo);
  const seconds = people * (turnsEach * turnSeconds + questionsEach * ANSWER_SECONDS);
  return { minutes: seconds / 60, questionsEach };
}
