import { type GameState, pawnOf, play } from "../../engine/game.ts";
import { throwOf } from "../../engine/throws.ts";
import type { Client } from "../../load/client.ts";
import { type LiveOdds, prospectsOf } from "../../odds/live.ts";
import type { Playable } from "../variants/variants.ts";
import type { Odds } from "./odds.ts";

/** The chances in a game. While a question is open, its `faces` are thrown, and only the answer is left to chance. */
export async function oddsInPlay(
  odds: Odds,
  client: Client,
  { variant, course }: Playable,
  state: GameState,
  faces?: number[],
): Promise<LiveOdds> {
  if (!faces || !course.asking) return odds.live(client, variant, state);
  const after = (isRight: boolean) =>
    odds.live(client, variant, play(course, state, faces, isRight).state);
  const [ifRight, ifWrong] = await Promise.all([after(true), after(false)]);
  const share = course.asking.accuracy / 100;
  const mixed = (right: number[], wrong: number[] = []) =>
    right.map((value, seat) => share * value + (1 - share) * (wrong[seat] ?? 0));
  const thrown = { ...throwOf(course.rules, faces), probability: 1, ways: 1 };
  return {
    moveCount: state.moveCount,
    method: ifRight.method === "exact" ? ifWrong.method : ifRight.method,
    winProbability: mixed(ifRight.winProbability, ifWrong.winProbability),
    standardError: ifRight.standardError && mixed(ifRight.standardError, ifWrong.standardError),
    next: prospectsOf(course, pawnOf(state, state.seat), [thrown]),
  };
}
