import { hash } from "node:crypto";
import type { QuizTerms, Store } from "../../../db/store.ts";
import { type Ask, DEFAULT_ASKING } from "../../engine/asking.ts";
import type { Question, Quiz } from "../../engine/quiz.ts";
import { fault } from "../../faults.ts";
import { createCache } from "../../load/cache.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_BYTES } from "../../load/limits.ts";
import { invalid, problem, refusal } from "../../problems.ts";
import { isSameChoice } from "../../quiz/marking.ts";
import { isId } from "../commit.ts";
import { REFRESH_MS } from "../variants/variants.ts";

export interface QuizDraft {
  name?: string;
  questions: Question[];
}

export interface QuizRequest {
  id?: string;
  ask?: Ask;
  accuracy?: number;
}

export function quizOf({ name = "Quiz", questions: drafts }: QuizDraft): Quiz {
  const questions = drafts.map(({ text, answers, wrong = [], explanation }) => ({
    text,
    answers,
    ...(wrong.length > 0 && { wrong }),
    ...(explanation && { explanation }),
  }));
  const faults = questions.flatMap(({ answers, wrong = [] }, question) =>
    wrong.flatMap((choice, index) =>
      answers.some((answer) => isSameChoice(answer, choice))
        ? fault("choice-in-both", {}, `#/questions/${question}/wrong/${index}`)
        : [],
    ),
  );
  if (faults.length > 0) throw refusal("invalid-request", faults);
  return { id: hash("sha256", JSON.stringify([name, questions])).slice(0, 32), name, questions };
}

export function createQuizzes(store: Store, clock: () => number) {
  const inPlay = createCache<Quiz>(CACHE_BYTES.quizzes, (quiz) => 3 * JSON.stringify(quiz).length);

  async function find(id: string): Promise<Quiz | undefined> {
    const stored = isId(id) ? await store.getQuiz(id) : undefined;
    // Reading must go on while the disk is full; the use is then noted next time.
    if (stored && clock() - stored.usedAt >= REFRESH_MS)
      await store.saveQuiz(stored.quiz, clock()).catch(() => {});
    return stored?.quiz;
  }

  async function get(id: string): Promise<Quiz> {
    const quiz = await find(id);
    if (!quiz) throw problem("not-found.quiz");
    return quiz;
  }

  return {
    get,

    /** A game keeps its quiz from being deleted, so a copy in memory is never stale. */
    ofGame: (id: string) => inPlay(id, () => get(id)),

    /** The quiz that a request names. With no id, it is the one that the room has. */
    async chosen(request: QuizRequest, pointer: string, kept?: QuizRequest) {
      const wanted = request.id === undefined ? { ...kept, ...request } : request;
      const { id, ask = DEFAULT_ASKING.ask, accuracy = DEFAULT_ASKING.accuracy } = wanted;
      if (id === undefined) throw invalid("unknown-quiz.kept", {}, `${pointer}/id`);
      const quiz = await find(id);
      if (!quiz) throw invalid("unknown-quiz", {}, `${pointer}/id`);
      return { quiz, terms: { id, name: quiz.name, ask, accuracy } };
    },

    async create(client: Client, draft: QuizDraft): Promise<Quiz> {
      const quiz = quizOf(draft);
      client.pay?.(Buffer.byteLength(JSON.stringify(quiz)));
      await store.saveQuiz(quiz, clock());
      return quiz;
    },
  };
}

export type Quizzes = ReturnType<typeof createQuizzes>;

/** Built field by field, so that neither an id nor an open question's answer can slip out. */
export const termsView = ({ name, ask, accuracy }: QuizTerms) => ({ name, ask, accuracy });
