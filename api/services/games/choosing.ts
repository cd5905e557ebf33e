import type { Context } from "../commit.ts";
import { isId } from "../commit.ts";
import type { QuizRequest } from "../quizzes/quizzes.ts";
import { withQuiz } from "../variants/variants.ts";

/** The board and the quiz that a request names, at `pointer`. A room may have a quiz `kept`. */
export async function chooseGame(
  { variants, quizzes, clock }: Context,
  wanted: { variant?: string; quiz?: QuizRequest | null },
  pointer = "#",
  kept?: QuizRequest,
) {
  const plain = await variants.named(wanted.variant, `${pointer}/variant`);
  const chosen = wanted.quiz && (await quizzes.chosen(wanted.quiz, `${pointer}/quiz`, kept));
  const usedAt = clock();
  return {
    playable: withQuiz(plain, chosen?.terms),
    quiz: chosen?.terms,
    /** Part of the change that uses them, which must never be left without them. */
    stored: {
      variant: isId(plain.variant.id) ? { variant: plain.variant, usedAt } : undefined,
      quiz: chosen ? { quiz: chosen.quiz, usedAt } : undefined,
    },
  };
}
