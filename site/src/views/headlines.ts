import type { ExactOdds } from "../api/types.ts";
import { decimal, percent } from "./format.ts";
import { tiles } from "./markup.ts";

export function headlines({ solo, race, players }: ExactOdds) {
  return tiles([
    [decimal(solo.turns.mean, 1), "turns for a pawn to finish"],
    [decimal(solo.meanSnakes, 1), "snakes met on the way"],
    [decimal(solo.meanLadders, 1), "ladders climbed"],
    [percent(race.winProbability[0] ?? 0), `chance for the first of ${players} players`],
  ]);
}
