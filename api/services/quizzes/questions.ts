import type { GameRecord, GameUpdate, QuizInPlay } from "../../../db/store.ts";
import { pawnOf } from "../../engine/game.ts";
import { step } from "../../engine/step.ts";
import { throwOf } from "../../engine/throws.ts";
import { invalid, problem } from "../../problems.ts";
import { mark } from "../../quiz/marking.ts";
import { type Context, revised } from "../commit.ts";
import { type Access, requireInPlay, requireTurn } from "../games/change.ts";
import type { LoadedGame } from "../games/load.ts";
import { moveOnce } from "../games/receipts.ts";
import { deadlineAfter, facesFor, type HumanRoll, playOn, withTimeouts } from "../games/turns.ts";
import { choicesOf, drawQuestion, numberPadOf } from "./drawing.ts";

/** Holds a person's roll until it is answered, if it calls for a question. */
export async function askIfDue(
  context: Context,
  { game, course }: LoadedGame,
  quiz: QuizInPlay,
  { faces: thrown, entropy = "" }: HumanRoll,
): Promise<GameUpdate | undefined> {
  const { state } = game;
  const faces = facesFor(game, course, state, entropy, thrown);
  if (!step(course, pawnOf(state, state.seat), throwOf(course.rules, faces)).asks) return undefined;

  const tableKey = game.secret ?? game.id;
  const whole = await context.quizzes.ofGame(game.quizId ?? "");
  const question = drawQuestion(whole, tableKey, quiz.asked);
  const choices = choicesOf(question, tableKey, quiz.asked);
  const numberPad = choices ? null : numberPadOf(whole);
  const changed = revised(context, game, { seats: withTimeouts(game, 0), deadline: null });
  const open = { faces, entropy, askedAt: changed.updatedAt, question, choices, numberPad };
  const deadline = deadlineAfter(changed, []);
  return { game: { ...changed, deadline, quiz: { ...quiz, open } }, moves: [] };
}

/** The same question is the next one asked. */
export const withdrawn = (context: Context, game: GameRecord, quiz: QuizInPlay): GameUpdate => ({
  game: revised(context, game, { quiz: { ...quiz, open: null } }),
  moves: [],
});

export function answer(
  context: Context,
  access: Access,
  { answer: given, expectedMoveCount }: { answer: string; expectedMoveCount?: number },
  idempotencyKey?: string,
) {
  // With the key, which is not stored, nobody can find what was typed from the receipt's hash.
  const request = ["answer", idempotencyKey, given, expectedMoveCount];
  return moveOnce(context, access, { idempotencyKey, request }, async ({ game, course }, actor) => {
    requireInPlay(game, expectedMoveCount);
    const question = game.quiz?.open?.question;
    if (!question) throw problem("nothing-to-answer");
    requireTurn(game, actor);
    const isRight = mark(question, given);
    if (isRight === undefined) throw invalid("not-a-choice", {}, "#/answer");

    const played = await playOn(access.client, course, revised(context, game), { isRight });
    // Outside a room nobody could ever read it, so it is not kept.
    const memberId = game.seats[game.state.seat]?.memberId;
    if (!memberId) return played;
    const when = { seq: game.state.moveCount + 1, at: played.game.updatedAt };
    return { ...played, answer: { ...when, memberId, question: question.text, given, isRight } };
  });
}
