import type { GameRecord, GameUpdate, MoveRecord, Seat } from "../../../db/store.ts";
import { facesOf, isComputerRight } from "../../dice/dice.ts";
import { type Answer, type GameState, isOver, play } from "../../engine/game.ts";
import type { Question } from "../../engine/quiz.ts";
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

/** What comes before the computers' moves: a person's roll, their answer, or their running out of time. */
type Opening = HumanRoll | { isRight: boolean } | "timeout";

export function facesFor(
  { secret }: GameRecord,
  { rules }: Course,
  { moveCount }: GameState,
  entropy: string,
  thrown?: number[],
): number[] {
  const faces = secret === null ? thrown : facesOf(secret, rules, moveCount + 1, entropy);
  if (!faces) throw new Error("Manual dice were not thrown.");
  return faces;
}

/** The seats, with this many turns running missed by the current one. Unchanged, they are the same list. */
export function withTimeouts({ seats, state }: GameRecord, timeouts: number): Seat[] {
  const player = seats[state.seat];
  return player && player.timeouts !== timeouts
    ? seats.with(state.seat, { ...player, timeouts })
    : seats;
}

const answerTo = ({ text, answers, explanation }: Question, right: boolean): Answer => ({
  question: text,
  right,
  solution: answers[0] ?? null,
  explanation: explanation ?? null,
});

/**
 * Makes the opening move, or the rest of a turn that has timed out, and then every roll that falls
 * to a computer, with other requests let in between pages. Then settles the game's status and deadline.
 */
export async function playOn(
  client: Client,
  course: Course,
  game: GameRecord,
  opening?: Opening,
): Promise<GameUpdate> {
  const moves: MoveRecord[] = [];
  if (game.status !== "active" || game.paused) return { game: { ...game, deadline: null }, moves };
  const human: HumanRoll & { isRight?: boolean } = typeof opening === "object" ? opening : {};
  const sentEntropy = game.quiz?.open?.entropy ?? human.entropy ?? "";
  let { state, seats, quiz } = game;
  const roll = (timedOut = false) => {
    const open = quiz?.open;
    const entropy = opening === "timeout" && !open ? "" : sentEntropy;
    const faces = open?.faces ?? facesFor(game, course, state, entropy, human.faces);
    const isComputer = seats[state.seat]?.type === "computer";
    const isRight =
      quiz && isComputer
        ? isComputerRight(game.secret ?? "", state.moveCount + 1, entropy, quiz.accuracy)
        : human.isRight === true;
    const played = play(course, state, faces, isRight);
    state = played.state;
    const move: MoveRecord = Object.assign(played.move, { entropy, timedOut, at: game.updatedAt });
    if (move.seq % CHECKPOINT_MOVES === 0) move.checkpoint = state;
    if (open && !isComputer) move.answer = answerTo(open.question, isRight);
    if (open && quiz) quiz = { ...quiz, asked: quiz.asked + 1, open: null };
    moves.push(move);
    return move;
  };

  if (opening === "timeout") {
    seats = withTimeouts(game, (seats[state.seat]?.timeouts ?? 0) + 1);
    while (roll(true).rollAgain && moves.length < MAX_MOVES_AT_ONCE);
  } else if (opening) {
    seats = withTimeouts(game, 0);
    roll();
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
      return moves.length;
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
  return {
    game: Object.assign({}, game, { state, seats, quiz, status, deadline, endedAt }),
    moves,
  };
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

/** The clock starts again whenever a roll or an answer falls to a human, and at no other change. */
export function deadlineAfter(game: GameRecord, moves: MoveRecord[]): number | null {
  const { turnSeconds, paused, deadline, updatedAt } = game;
  if (turnSeconds === null || paused) return null;
  return moves.length === 0 && deadline !== null ? deadline : updatedAt + turnSeconds * 1000;
}
