import type { GameRecord, MoveRecord, OpenQuestion } from "../../../db/store.ts";
import { commitmentTo } from "../../dice/dice.ts";
import { placeOf } from "../../engine/game.ts";
import { colorOf } from "../../engine/seats.ts";
import { memoize } from "../../load/memoize.ts";
import { termsView } from "../quizzes/quizzes.ts";

/** Rolls come in bursts, and a game and its moves share their time. */
let latest = { time: 0, text: new Date(0).toISOString() };

function timeText(time: number): string {
  if (time !== latest.time) latest = { time, text: new Date(time).toISOString() };
  return latest.text;
}

/** Built field by field, so that nothing stored can slip out. */
const questionView = ({ faces, question, choices, numberPad }: OpenQuestion, seat: number) => ({
  seat,
  faces,
  text: question.text,
  choices,
  numberPad: numberPad ?? undefined,
});

export function gameView(game: GameRecord) {
  const { state, secret } = game;
  const active = game.status === "active";
  const open = active && game.quiz?.open;
  return {
    id: game.id,
    variant: game.variantId,
    status: game.status,
    version: game.version,
    players: game.seats.map(({ name, isNamed, type, memberId, start, leftAt, timeouts }, seat) => ({
      seat,
      name,
      unnamed: isNamed ? undefined : true,
      color: colorOf(seat),
      type,
      start,
      position: state.positions[seat] ?? 0,
      place: placeOf(state, seat),
      missesTurn: state.missing.includes(seat),
      memberId,
      leftAfter: leftAt,
      timeouts: timeouts || undefined,
    })),
    quiz: game.quiz && termsView(game.quiz),
    question: open ? questionView(open, state.seat) : null,
    currentSeat: active ? state.seat : null,
    round: state.round,
    bonusRolls: active ? state.bonusRolls : 0,
    winnerSeat: state.finishers[0] ?? null,
    finish: state.finish,
    turnSeconds: game.turnSeconds,
    deadline: game.turnSeconds && game.deadline ? new Date(game.deadline).toISOString() : null,
    roomId: game.roomId,
    table: game.table,
    rematchId: game.rematchId,
    moveCount: state.moveCount,
    dice: {
      mode: game.diceMode,
      commitment: secret && commitmentTo(secret),
      secret: active ? null : secret,
    },
    createdAt: new Date(game.createdAt).toISOString(),
    updatedAt: timeText(game.updatedAt),
    endedAt: game.endedAt === null ? null : timeText(game.endedAt),
  };
}

/** The same object for as long as the store gives the same record, so it is written out once. */
export const sharedGameView = memoize(gameView);

/** The facts. Its sentence is made as it is sent. */
export function moveView(move: MoveRecord) {
  return {
    seq: move.seq,
    round: move.round,
    seat: move.seat,
    faces: move.faces,
    from: move.from,
    path: move.path,
    jumps: move.jumps,
    to: move.to,
    outcome: move.outcome,
    effect: move.effect,
    captured: move.captured,
    skipped: move.skipped,
    rollAgain: move.rollAgain,
    won: move.won,
    place: move.place,
    takesBack: move.takesBack,
    answer: move.answer,
    timedOut: move.timedOut,
    entropy: move.entropy,
    at: timeText(move.at),
  };
}

export function updateView({ game, moves }: { game: GameRecord; moves: MoveRecord[] }) {
  return { game: gameView(game), moves: moves.map(moveView) };
}

export type GameView = ReturnType<typeof gameView>;
export type MoveView = ReturnType<typeof moveView>;
export type UpdateView = ReturnType<typeof updateView>;
export type PlayerView = GameView["players"][number];
