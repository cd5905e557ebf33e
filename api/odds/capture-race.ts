import { startingState } from "../engine/game.ts";
import type { Chain } from "./exact/chain.ts";
import type { Race } from "./figures.ts";
import { simulatedRace } from "./simulation/tally.ts";
import { playOut } from "./simulation/whole-games.ts";

const STANDARD_ERROR = 0.002;

/** For pawns that capture, where no exact figure can be had. The seed is fixed. */
export function simulatedCaptureRace(
  { table, checkStop }: Pick<Chain, "table" | "checkStop">,
  players: number,
): Race {
  return simulatedRace(
    playOut(table, startingState(table.course, players), STANDARD_ERROR, checkStop),
  );
}
