import type { GameRecord, GameUpdate, MoveRecord, Seat } from "../../../db/store.ts";
import { facesOf } from "../../dice/dice.ts";
import { isOver, play } from "../../engine/game.ts";
import { MAX_TIMEOUTS } from "../../engine/seats.ts";
import type { Course } from "../../engine/step.ts";
import type { Client } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { asLongPlay, takeTurn } from "../../load/turns.ts";
import { CHECKPOINT_MOVES } from "./log.ts";

/** Far more than any table that was accepted should need. Computers that get this far are stuck. */
const MAX_MOVES_AT_ONCE = 100_000;

export interface HumanRoll {
  faces?: number[];
  entropy?: string;
}

/**
 * Makes the human's roll, or the rest of a turn that has timed out, and then every roll that falls
 * to a computer, with other requests let in between pages. Then settles the game's status and deadline.
 */
export async function playOn(
  client: Client,
  course: Course,
  game: GameRecord,
  opening?: HumanRoll | "timeout",
): Promise<GameUpdate> {
  const moves: MoveRecord[] = [];
  if (game.status !== "active" || game.paused) return { game: { ...game, deadline: null }, moves };
  const { faces: thrown, entropy = "" } = typeof opening === "object" ? opening : {};
  let { state, seats } = game;
  const roll = (timedOut = false) => {
    const faces =
      game.secret === null
        ? thrown
        : facesOf(game.secret, course.rules, state.moveCount + 1, entropy);
    if (!faces) throw new Error("Manual dice were not thrown.");
    const played = play(course, state, faces);
    state = played.state;
    const move: MoveRecord = Object.assign(played.move, { entropy, timedOut, at: game.updatedAt });
    if (move.seq % CHECKPOINT_MOVES === 0) move.checkpoint = state;
    moves.push(move);
    return move;
  };

  const player = seats[state.seat];
  if (opening && player) {
    const timeouts = opening === "timeout" ? player.timeouts + 1 : 0;
    if (timeouts !== player.timeouts) seats = seats.with(state.seat, { ...player, timeouts });
    if (opening === "timeout") while (roll(true).rollAgain && moves.length < MAX_MOVES_AT_ONCE);
    else roll();
  }
  const isStuck = () => moves.length >= MAX_MOVES_AT_ONCE;
  const isComputersTurn = () =>
    !isOver(state) && seats[state.seat]?.type === "computer" && !isStuck();
  const playPage = () => {
    for (let made = 0; made < PAGE.moves && isComputersTurn(); made++) roll();
  };
  playPage();
  if (isComputersTurn())
    await asLongPlay(client, async () => {
      while (isComputersTurn()) {
        await takeTurn(client);
        playPage();
      }
    });

  const isPresent = ({ type, timeouts }: Seat, seat: number) =>
    type === "human" && timeouts < MAX_TIMEOUTS && !state.finishers.includes(seat);
  const isAttended = seats.some(isPresent);
  // Someone alone with the computer holds nobody up, and can come back through their room.
  const mayWait = game.roomId !== null && seats.filter(({ type }) => type === "human").length === 1;
  const goesOn = (isAttended || mayWait) && !isStuck();
  const status = isOver(state) ? "finished" : goesOn ? "active" : "abandoned";
  const deadline = status === "active" && isAttended ? deadlineAfter(game, moves) : null;
  const endedAt = status === "active" ? null : game.updatedAt;
  return { game: Object.assign({}, game, { state, seats, status, deadline, endedAt }), moves };
}

export const abandoned = (game: GameRecord): GameRecord => ({
  ...game,
  status: "abandoned",
  deadline: null,
  endedAt: game.updatedAt,
});

/** Between calls, this is so only where a player left during a pause. */
export const awaitsComputer = ({ seats, state }: GameRecord) =>
  seats[state.seat]?.type === "computer";

/** The clock starts again whenever a roll falls to a human, and at no other change. */
export function deadlineAfter(game: GameRecord, moves: MoveRecord[]): number | null {
  const { turnSeconds, paused, deadline, updatedAt } = game;
  if (turnSeconds === null || paused) return null;
  return moves.length === 0 && deadline !== null ? deadline : updatedAt + turnSeconds * 1000;
}
