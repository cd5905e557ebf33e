import type { GameRecord, GameResult, MoveRecord, NewGame, Store } from "../../../db/store.ts";
import { facesOf } from "../../dice/dice.ts";
import { play } from "../../engine/game.ts";
import type { Course } from "../../engine/step.ts";
import { pagesOfLog } from "./log.ts";

export interface HumanRoll {
  faces?: number[];
  entropy?: string;
}

/** Makes the human's roll, if there is one, and then every roll that falls to a computer. */
export function playOn(course: Course, game: GameRecord, human?: HumanRoll): NewGame {
  const entropy = human?.entropy ?? "";
  const moves: MoveRecord[] = [];
  let { state } = game;
  const roll = (thrown?: number[]) => {
    const faces =
      game.secret === null
        ? thrown
        : facesOf(game.secret, course.rules, state.moveCount + 1, entropy);
    if (!faces) throw new Error("Manual dice were not thrown.");
    const played = play(course, state, faces);
    moves.push(Object.assign(played.move, { entropy, at: game.updatedAt }));
    state = played.state;
  };
  if (game.status !== "active") return { game, moves };
  if (human) roll(human.faces);
  while (!state.won && game.seats[state.seat]?.type === "computer") roll();
  return { game: { ...game, state, status: state.won ? "finished" : "active" }, moves };
}

/** If these moves finish a fair game, adds what it counts for in the statistics. */
export async function withResult(store: Store, played: NewGame): Promise<NewGame> {
  const { game, moves } = played;
  if (!moves.at(-1)?.won || game.diceMode !== "fair") return played;
  const counts = new Map<number, number>();
  const count = (page: MoveRecord[]) => {
    for (const face of page.flatMap((move) => move.faces))
      counts.set(face, (counts.get(face) ?? 0) + 1);
  };
  for await (const page of pagesOfLog(store, game, 0, game.state.moveCount - moves.length))
    count(page);
  count(moves);
  const result: GameResult = {
    players: game.seats.length,
    winnerSeat: game.state.seat,
    rounds: game.state.round,
    faces: [...counts].map(([face, count]) => ({ face, count })),
  };
  return { ...played, result };
}
