import type { ExactOdds } from "../api/types.ts";
import { decimal, percent } from "./format.ts";
import { tiles } from "./markup.ts";

export function headlines({ solo, race, players }: ExactOdds) {
  return tiles([
    [decimal(race.meanRounds, 1), `rounds in an average game of ${players}`],
    [percent(race.winProbability[0] ?? 0), "chance of a win for whoever starts"],
    [decimal(solo.turns.mean, 1), "turns for one pawn playing alone"],
    [decimal(solo.meanSnakes, 1), `snakes on its way, and ${decimal(solo.meanLadders, 1)} ladders`],
  ]);
}
