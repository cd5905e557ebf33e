import { signal } from "@preact/signals";
import { QUIZ_LIMITS } from "../../../api/engine/quiz.ts";
import { answerOf, api, upload } from "../api/client.ts";
import type { Question } from "../api/types.ts";
import { t } from "../language.ts";
import { rememberedSignal } from "../remembered-signal.ts";
import { myQuizzes, type SavedQuiz } from "./my-quizzes.ts";

interface Draft {
  name: string;
  questions: Question[];
  /** The stored quiz that this is, or that it is a change to. */
  from?: string;
  isSaved?: boolean;
}

const EMPTY: Draft = { name: "", questions: [] };

const keyOf = ({ text, answers, wrong }: Question) => JSON.stringify([text, answers, wrong]);

export const readQuestions = (content: string | Blob) =>
  answerOf(api.POST("/v1/quizzes/parse", upload(content)));

/** The quiz on the page, and this browser's list of them. */
export class QuizEditor {
  readonly draft = rememberedSignal("snakes-and-ladders.quiz", EMPTY);
  readonly saved = signal(myQuizzes.all());
  /** The questions before the latest change to them. */
  readonly before = signal<Question[] | undefined>(undefined);

  get savedId(): string | undefined {
    const { from, isSaved } = this.draft.value;
    return isSaved ? from : undefined;
  }

  get hasUnsavedWork(): boolean {
    return this.draft.value.questions.length > 0 && !this.savedId;
  }

  rename(name: string): void {
    this.draft.value = { ...this.draft.value, name, isSaved: false };
  }

  /** Leaves out those that it has, so that a sheet may be read twice. Says what became of them, in words. */
  add(questions: Question[]): string {
    const present = this.draft.value.questions;
    const all = new Map([...present, ...questions].map((question) => [keyOf(question), question]));
    for (const question of present) all.delete(keyOf(question));
    const fresh = [...all.values()];
    const fitting = fresh.slice(0, QUIZ_LIMITS.questions - present.length);
    if (fitting.length > 0) this.#change([...present, ...fitting]);
    const repeated = questions.length - fresh.length;
    return [
      t("quiz.added", { count: fitting.length }),
      repeated > 0 && t("quiz.repeated", { count: repeated }),
      fitting.length < fresh.length && t("quiz.full", { most: QUIZ_LIMITS.questions }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** Just past the end, it adds the question. With none, it deletes. */
  put(index: number, question?: Question): void {
    const { questions } = this.draft.value;
    const middle = question ? [question] : [];
    this.#change([...questions.slice(0, index), ...middle, ...questions.slice(index + 1)]);
  }

  undo(): void {
    const { before } = this;
    if (before.value) this.#change(before.value);
    before.value = undefined;
  }

  clear(): void {
    this.#show(EMPTY);
  }

  async open(quizId: string): Promise<void> {
    const params = { path: { quizId } };
    const { id, name, questions } = await answerOf(api.GET("/v1/quizzes/{quizId}", { params }));
    this.#show({ name, questions, from: id, isSaved: true });
    this.#list({ id, name, questionCount: questions.length });
  }

  /** It is sent even if it was saved before, since a server may have dropped it. */
  async save(): Promise<string> {
    const draft = this.draft.value;
    const { questions, from = "" } = draft;
    const body = { name: draft.name.trim() || t("quiz.defaultName"), questions };
    const { id, name } = await answerOf(api.POST("/v1/quizzes", { body }));
    // Under a new name it is another quiz, and both are kept.
    if (myQuizzes.get(from)?.name === name) myQuizzes.remove(from);
    this.#list({ id, name, questionCount: questions.length });
    const latest = this.draft.value;
    this.draft.value = { ...latest, from: id, isSaved: latest === draft };
    return id;
  }

  forget(id: string): void {
    myQuizzes.remove(id);
    this.saved.value = myQuizzes.all();
  }

  #list(quiz: SavedQuiz): void {
    myQuizzes.put(quiz.id, quiz);
    this.saved.value = myQuizzes.all();
  }

  #show(draft: Draft): void {
    this.draft.value = draft;
    this.before.value = undefined;
  }

  #change(questions: Question[]): void {
    this.before.value = this.draft.value.questions;
    this.draft.value = { ...this.draft.value, questions, isSaved: false };
  }
}
